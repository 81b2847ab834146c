#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/json.h"
#include "common/position.h"
#include "common/query.h"
#include "terminal/output.h"

struct entry {
    const char *name, *family, *aliases;
    int line;
};

static int warnings_of(const struct entry *entry, const vc_variant *variant,
                       vc_error warnings[MAX_DEFINITION_WARNINGS]) {
    return entry->line && variant ? definition_warnings(variant, warnings) : 0;
}

// In both, `variant` is null for a game that was refused.
static void print_json(const struct entry *entry, const vc_variant *variant,
                       const vc_error *error) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "name", entry->name);
    if (entry->line)
        json_add_integer(json, "line", entry->line);
    if (entry->family[0])
        json_add_text(json, "family", entry->family);
    if (variant) {
        json_add_text(json, "title", vc_variant_title(variant));
        if (*vc_variant_description(variant))
            json_add_text(json, "description", vc_variant_description(variant));
        json_add_integer(json, "files", vc_variant_get(variant, VC_VARIANT_FILES));
        json_add_integer(json, "ranks", vc_variant_get(variant, VC_VARIANT_RANKS));
        json_add_integer(json, "seats", vc_variant_get(variant, VC_VARIANT_SEATS));
        json_add_integer(json, "starts", vc_variant_get(variant, VC_VARIANT_STARTS));
    } else {
        json_add_text(json, "error", "variant");
        json_add_text(json, "message", error->message);
    }
    vc_error warnings[MAX_DEFINITION_WARNINGS];
    int count = warnings_of(entry, variant, warnings);
    cJSON *messages = count ? cJSON_AddArrayToObject(json, "warnings") : NULL;
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(messages, cJSON_CreateString(warnings[i].message));
    json_print(json);
}

static void print_text(const struct entry *entry, const vc_variant *variant,
                       const vc_error *error) {
    const char *name = entry->name;
    print_harmless(stdout, name);
    printf("%*s", strlen(name) < 20 ? 20 - (int)strlen(name) : 1, "");
    if (!variant) {
        fputs("refused: ", stdout);
        print_harmless(stdout, error->message);
        putchar('\n');
        return;
    }
    printf("%s%2dx%-3d ", entry->line ? "loads    " : "", vc_variant_get(variant, VC_VARIANT_FILES),
           vc_variant_get(variant, VC_VARIANT_RANKS));
    print_harmless(stdout, title_of(variant));
    if (vc_variant_get(variant, VC_VARIANT_SEATS) > 2)
        printf(", %d players", vc_variant_get(variant, VC_VARIANT_SEATS));
    if (vc_variant_get(variant, VC_VARIANT_STARTS) > 1)
        printf(", %d starts", vc_variant_get(variant, VC_VARIANT_STARTS));
    putchar('\n');
    vc_error warnings[MAX_DEFINITION_WARNINGS];
    for (int i = 0, count = warnings_of(entry, variant, warnings); i < count; i++)
        tell("  warning: line %lld: %s", (long long)warnings[i].line, warnings[i].message);
}

// Case, spaces, hyphens and underscores do not count, as in the library's names.
static bool contains(const char *text, const char *word) {
    for (; *text; text++) {
        const char *at = text, *wanted = word + strspn(word, " -_");
        while (*wanted && tolower((unsigned char)*at) == tolower((unsigned char)*wanted)) {
            at += 1 + strspn(at + 1, " -_");
            wanted += 1 + strspn(wanted + 1, " -_");
        }
        if (!*wanted)
            return true;
    }
    return false;
}

static bool has_words(const struct entry *entry, const vc_variant *variant,
                      const struct arguments *arguments) {
    for (int i = 0; i < arguments->word_count; i++) {
        const char *word = arguments->words[i];
        if (!contains(entry->name, word) && !contains(entry->family, word) &&
            !contains(entry->aliases, word) && !(variant && contains(title_of(variant), word)))
            return false;
    }
    return true;
}

static struct entry *read_entries(const vc_catalog *catalog, int count) {
    struct entry *entries = allocate((size_t)count, sizeof *entries);
    for (int i = 0; i < count; i++)
        entries[i] = (struct entry){vc_catalog_name(catalog, i), vc_catalog_family(catalog, i),
                                    vc_catalog_aliases(catalog, i), vc_catalog_line(catalog, i)};
    return entries;
}

// Moves each game up to the earlier ones of its family.
static void group_by_family(struct entry *entries, int count) {
    for (int next = 1; next < count; next++) {
        int kin = next;
        while (kin < count && strcmp(entries[kin].family, entries[next - 1].family) != 0)
            kin++;
        if (kin == count)
            continue;
        struct entry entry = entries[kin];
        memmove(&entries[next + 1], &entries[next], (size_t)(kin - next) * sizeof entry);
        entries[next] = entry;
    }
}

static int list_games(const vc_catalog *catalog, const struct arguments *arguments) {
    bool is_check = option_given(arguments, "definitions");
    bool is_json = option_given(arguments, "json");
    bool is_grouped = !is_check && !is_json;
    int count = vc_catalog_count(catalog), loaded = 0, refused = 0;
    struct entry *entries = read_entries(catalog, count);
    if (is_grouped)
        group_by_family(entries, count);
    const char *heading = "";
    for (const struct entry *entry = entries; entry < entries + count; entry++) {
        if (is_check && entry->line == 0)
            continue;
        vc_error error;
        vc_variant *variant = NULL;
        vc_status status = vc_catalog_variant(catalog, entry->name, &variant, &error);
        if (has_words(entry, variant, arguments)) {
            if (is_grouped && strcmp(heading, entry->family) != 0)
                printf("%s%s family:\n", heading[0] ? "\n" : "", entry->family);
            heading = entry->family;
            ++*(status < 0 ? &refused : &loaded);
            (is_json ? print_json : print_text)(entry, variant, &error);
        }
        vc_variant_free(variant);
    }
    free(entries);
    if (loaded + refused == 0 && arguments->word_count > 0)
        refuse("variant", "no game has that in its name, title, aliases or family");
    if (loaded + refused == 0)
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
    const char *name = option_text(arguments, "print");
    if (name && arguments->word_count > 0)
        refuse_usage("--print takes one name, and no words to search for");
    vc_catalog *catalog = open_catalog(arguments);
    int status = name ? print_definition(catalog, name) : list_games(catalog, arguments);
    vc_catalog_free(catalog);
    return status;
}

static const struct command_option options[] = {
    {"print", "NAME", "print a game's definition, to start your own from"},
    {"json", NULL, "print one JSON object a game"},
    {0},
};

const struct command variants_command = {
    .name = "variants",
    .usage = "[OPTION...] [WORD...]",
    .summary = "list the games, or check a file of definitions",
    .details = "Words keep the games that have them all in their name, title, aliases or family.\n"
               "With --definitions, says of each game in the file that it loads, or why not.\n",
    .options = {options, catalog_options},
    .max_words = ANY_NUMBER,
    .run = run,
};
