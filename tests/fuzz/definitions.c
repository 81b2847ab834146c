// Definitions, of which the last is played.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    vc_catalog *catalog;
    vc_variant *variant = NULL;
    vc_game *game = NULL;
    vc_error error;
    REQUIRE(vc_catalog_new(NULL, &catalog, NULL) == VC_OK);
    if (succeeded(vc_catalog_define(catalog, (const char *)data, size, &error), &error)) {
        const char *name = vc_catalog_name(catalog, vc_catalog_count(catalog) - 1);
        if (succeeded(vc_catalog_variant(catalog, name, &variant, &error), &error) &&
            succeeded(vc_game_new(variant, size, &game, &error), &error))
            exercise(game, size);
    }
    vc_game_free(game);
    vc_variant_free(variant);
    vc_catalog_free(catalog);
    return 0;
}
