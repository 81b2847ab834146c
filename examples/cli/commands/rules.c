#include <stdlib.h>

#include "common/json.h"
#include "common/position.h"
#include "terminal/output.h"
#include "terminal/rulebook.h"

static void print_json(const vc_variant *variant, const vc_variant *base) {
    static const char *const topics[] = {"overview", "winning", "drawing",
                                         "piece",    "special", "absent"};
    vc_rulebook *book = open_rulebook(variant, base);
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "variant", vc_variant_name(variant));
    json_add_text(json, "title", vc_variant_title(variant));
    json_add_text(json, "against", base ? vc_variant_name(base) : NULL);
    cJSON *paragraphs = cJSON_AddArrayToObject(json, "paragraphs");
    for (int32_t i = 0; i < vc_rulebook_count(book); i++) {
        int32_t topic = vc_rulebook_topic(book, i), type = vc_rulebook_piece_type(book, i);
        cJSON *paragraph = cJSON_CreateObject();
        json_add_text(paragraph, "topic", topic < COUNT_OF(topics) ? topics[topic] : NULL);
        json_add_text(paragraph, "title", vc_rulebook_title(book, i));
        json_add_text(paragraph, "piece", type ? vc_variant_piece_symbol(variant, type) : NULL);
        json_add_text(paragraph, "text", vc_rulebook_text(book, i));
        cJSON_AddItemToArray(paragraphs, paragraph);
    }
    json_print(json);
    vc_rulebook_free(book);
}

static int run(const struct arguments *arguments) {
    options_exclude(arguments, "short", "against");
    options_exclude(arguments, "json", "diagrams");
    vc_catalog *catalog = open_catalog(arguments);
    vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
    const char *other = option_given(arguments, "short") ? vc_variant_parent(variant)
                                                         : option_text(arguments, "against");
    vc_variant *base = other && *other ? open_variant(catalog, other) : NULL;
    if (option_given(arguments, "json"))
        print_json(variant, base);
    else
        print_rules(variant, base, option_given(arguments, "diagrams"));
    vc_variant_free(base);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return EXIT_SUCCESS;
}

static const struct command_option options[] = {
    {"variant", "NAME", "the game; chess by default"},
    {"short", NULL, "only what differs from the game that it inherits from"},
    {"against", "NAME", "only what differs from this game"},
    {"diagrams", NULL, "draw the start, and each piece's moves"},
    {"json", NULL, "print one JSON object"},
    {0},
};

const struct command rules_command = {
    .name = "rules",
    .usage = "[OPTION...]",
    .summary = "explain a game's rules in words",
    .options = {options, catalog_options},
    .run = run,
};
