#include "common/position.h"

#include <stdlib.h>
#include <time.h>

#include "common/whole_files.h"
#include "common/words.h"
#include "platform/system.h"
#include "terminal/output.h"

const struct command_option catalog_options[] = {
    {"definitions", "FILE", "add the games of a variants.ini file; may be repeated"},
    {"portable", NULL, "ignore this CPU's extra instructions"},
    {"grid", NULL, "play 8x8 games on the general board"},
    {0},
};

const struct command_option position_options[] = {
    {"variant", "NAME", "the game (chess); 'variantchess variants' lists them"},
    {"fen", "FEN", "start from this FEN or SFEN"},
    {"start", "N|random", "start from a numbered array of a shuffled game"},
    {"seed", "N", "make random choices repeatable"},
    {0},
};

static void define_from_file(vc_catalog *catalog, const char *path) {
    struct buffer file = read_whole_file(path);
    vc_error error;
    if (vc_catalog_define(catalog, file.text, file.length, &error) < 0)
        refuse(error_kind(error.status), "%s: %s", path, error.message);
    free(file.text);
}

vc_catalog *open_catalog(const struct arguments *arguments) {
    vc_error error;
    vc_catalog *catalog;
    require(vc_catalog_new(NULL, &catalog, &error), &error);
    bool is_portable = option_given(arguments, "portable");
    require(vc_catalog_set(catalog, VC_CATALOG_PORTABLE, is_portable, &error), &error);
    bool is_grid = option_given(arguments, "grid");
    require(vc_catalog_set(catalog, VC_CATALOG_GRID, is_grid, &error), &error);
    for (int i = 0; i < arguments->option_count; i++)
        if (same_text(arguments->options[i].name, "definitions"))
            define_from_file(catalog, arguments->options[i].value);
    return catalog;
}

vc_variant *open_variant(const vc_catalog *catalog, const char *name) {
    vc_error error;
    vc_variant *variant;
    if (vc_catalog_variant(catalog, name ? name : "chess", &variant, &error) < 0)
        refuse("variant", "%s", error.message);
    return variant;
}

int definition_warnings(const vc_variant *variant, vc_error warnings[MAX_DEFINITION_WARNINGS]) {
    int count = require(vc_variant_warnings(variant, warnings, MAX_DEFINITION_WARNINGS), NULL);
    int listed = 0;
    for (int i = 0; i < count && i < MAX_DEFINITION_WARNINGS; i++)
        if (warnings[i].line > 0) // a built-in game means what it says
            warnings[listed++] = warnings[i];
    return listed;
}

void warn_of_definition(const struct arguments *arguments, const vc_variant *variant) {
    vc_error warnings[MAX_DEFINITION_WARNINGS];
    int count = option_given(arguments, "definitions") ? definition_warnings(variant, warnings) : 0;
    for (int i = 0; i < count; i++)
        warn_user("warning: %s", warnings[i].message);
}

uint64_t choose_seed(const struct arguments *arguments) {
    int64_t fresh = (time(NULL) * INT64_C(1000003) + microseconds_now()) & INT32_MAX;
    return (uint64_t)option_number(arguments, "seed", 0, INT64_MAX, fresh);
}

// SplitMix64.
int64_t random_below(uint64_t *state, int64_t limit) {
    uint64_t bits = *state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (int64_t)((bits ^ bits >> 31) % (uint64_t)limit);
}

vc_game *start_game(const struct arguments *arguments, const vc_variant *variant,
                    bool is_shuffled) {
    options_exclude(arguments, "fen", "start");
    const char *fen = option_text(arguments, "fen");
    const char *start = option_text(arguments, "start");
    uint64_t seed = choose_seed(arguments);
    vc_error error;
    vc_game *game;
    if (fen) {
        if (vc_game_from_fen(variant, fen, &game, &error) < 0)
            refuse("fen", "%s", error.message);
    } else if (start ? same_text(start, "random") : is_shuffled) {
        require(vc_game_new(variant, seed, &game, &error), &error);
    } else {
        int64_t number = vc_variant_get(variant, VC_VARIANT_DEFAULT_START);
        if (start && !parse_integer(start, INT32_MIN, INT32_MAX, &number))
            refuse_usage("--start takes a number or 'random', not '%s'", start);
        if (vc_game_from_start(variant, (int32_t)number, &game, &error) < 0)
            refuse("start", "%s", error.message);
    }
    return game;
}

vc_game *open_game(const struct arguments *arguments, int first_move) {
    vc_catalog *catalog = open_catalog(arguments);
    vc_variant *variant = open_variant(catalog, option_text(arguments, "variant"));
    vc_game *game = start_game(arguments, variant, false);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    vc_error error;
    for (int i = first_move; i < arguments->word_count; i++)
        if (vc_game_play_text(game, arguments->words[i], &error) < 0)
            refuse("move", "move %d: %s", i - first_move + 1, error.message);
    return game;
}
