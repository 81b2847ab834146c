// Definitions, of which the last is played.
#include "samples.h"

vc_game *last_defined_game(const uint8_t *data, size_t size, uint64_t seed) {
    vc_catalog *catalog;
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    vc_error error;
    REQUIRE(vc_catalog_new(NULL, &catalog, NULL) == VC_OK);
    bool is_good =
        succeeded(vc_catalog_define(catalog, (const char *)data, size, &error), &error) &&
        vc_catalog_line(catalog, vc_catalog_count(catalog) - 1) > 0;
    const char *name = vc_catalog_name(catalog, vc_catalog_count(catalog) - 1);
    if (is_good && succeeded(vc_catalog_variant(catalog, name, &variant, &error), &error))
        succeeded(vc_game_new(variant, seed, &game, &error), &error);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return game;
}

static bool run(const uint8_t *data, size_t size) {
    vc_game *game = last_defined_game(data, size, size);
    if (!game)
        return false;
    exercise(game, size);
    REQUIRE(vc_variant_warnings(vc_game_variant(game), NULL, 0) >= 0);
    vc_game_free(game);
    return true;
}

// These have no parent, so each key of theirs can be mutated.
static void make_seeds(seed_sink *sink) {
    for (int i = 0; i < SAMPLE_VARIANTS; i++) {
        char text[1 << 13];
        struct blob seed = {0};
        blob_add(&seed, text,
                 (size_t)vc_variant_definition(variant_for((uint8_t)i), text, sizeof text));
        sink(seed);
    }
}

const struct target definitions_target = {"definitions", run, make_seeds};
