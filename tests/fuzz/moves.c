// A byte for the variant, then a move on each line.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    char *text = text_of(data + 1, size - 1);
    vc_game *game;
    REQUIRE(vc_game_new(variant_for(data[0]), 0, &game, NULL) == VC_OK);
    int32_t played = 0;
    for (const char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        vc_error error;
        played += succeeded(vc_game_play_text(game, line, &error), &error);
    }
    REQUIRE(vc_game_history(game, NULL, 0) == played);
    exercise(game, size);
    vc_game_free(game);
    free(text);
    return 0;
}
