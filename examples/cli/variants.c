#include <stdlib.h>
#include <string.h>

#include "output.h"
#include "position.h"
#include "query.h"

// In both, `variant` is null for a game that was refused.
static void print_json(const char *name, int line, const vc_variant *variant,
                       const vc_error *error) {
    fputs("{\"name\": ", stdout);
    print_json_string(name);
    if (line)
        printf(", \"line\": %d", line);
    if (variant) {
        print_json_field("title", vc_variant_title(variant));
        printf(", \"files\": %d, \"ranks\": %d, \"seats\": %d, \"starts\": %d",
               vc_variant_get(variant, VC_VARIANT_FILES), vc_variant_get(variant, VC_VARIANT_RANKS),
               vc_variant_get(variant, VC_VARIANT_SEATS),
               vc_variant_get(variant, VC_VARIANT_STARTS));
    } else {
        print_json_field("error", "variant");
        print_json_field("message", error->message);
    }
    puts("}");
}

static void print_text(const char *name, int line, const vc_variant *variant,
                       const vc_error *error) {
    print_harmless(stdout, name);
    printf("%*s", strlen(name) < 20 ? 20 - (int)strlen(name) : 1, "");
    if (!variant) {
        fputs("refused: ", stdout);
        print_harmless(stdout, error->message);
        putchar('\n');
        return;
    }
    printf("%s%2dx%-3d ", line ? "loads    " : "", vc_variant_get(variant, VC_VARIANT_FILES),
           vc_variant_get(variant, VC_VARIANT_RANKS));
    print_harmless(stdout, title_of(variant));
    if (vc_variant_get(variant, VC_VARIANT_SEATS) > 2)
        printf(", %d players", vc_variant_get(variant, VC_VARIANT_SEATS));
    if (vc_variant_get(variant, VC_VARIANT_STARTS) > 1)
        printf(", %d starts", vc_variant_get(variant, VC_VARIANT_STARTS));
    putchar('\n');
}

static int list_games(const vc_catalog *catalog, bool is_check, bool is_json) {
    int loaded = 0, refused = 0;
    for (int i = 0; i < vc_catalog_count(catalog); i++) {
        int line = vc_catalog_line(catalog, i);
        if (is_check && line == 0)
            continue;
        const char *name = vc_catalog_name(catalog, i);
        vc_error error;
        vc_variant *variant = NULL;
        if (vc_catalog_variant(catalog, name, &variant, &error) < 0)
            refused++;
        else
            loaded++;
        (is_json ? print_json : print_text)(name, line, variant, &error);
        vc_variant_free(variant);
    }
    if (is_check && loaded + refused == 0)
        refuse("variant", "no game is defined; each begins with a line such as [mygame:chess]");
    if (is_check && !is_json)
        printf("\n%d loaded, %d refused\n", loaded, refused);
    return refused ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

static int print_definition(const vc_catalog *catalog, const char *name) {
    vc_variant *variant = open_variant(catalog, name);
    int32_t capacity = require(vc_variant_definition(variant, NULL, 0), NULL) + 1;
    char *text = allocate((size_t)capacity, 1);
    require(vc_variant_definition(variant, text, capacity), NULL);
    fputs(text, stdout);
    free(text);
    vc_variant_free(variant);
    return EXIT_SUCCESS;
}

static int run(const struct arguments *arguments) {
    options_exclude(arguments, "print", "json");
    vc_catalog *catalog = open_catalog(arguments);
    const char *name = option_text(arguments, "print");
    int status = name ? print_definition(catalog, name)
                      : list_games(catalog, option_given(arguments, "definitions"),
                                   option_given(arguments, "json"));
    vc_catalog_free(catalog);
    return status;
}

static const struct option options[] = {
    {"print", "NAME", "print a game's definition, to start your own from"},
    {"json", NULL, "print one JSON object a game"},
    {0},
};

const struct command variants_command = {
    .name = "variants",
    .usage = "[OPTION...]",
    .summary = "list the games, or check a file of definitions",
    .details = "With --definitions, says of each game in the file that it loads, or why not.\n",
    .options = {options, catalog_options},
    .run = run,
};
