// A byte for the variant, then a FEN or SFEN.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    char *fen = text_of(data + 1, size - 1);
    vc_game *game = NULL;
    vc_error error;
    if (succeeded(vc_game_from_fen(variant_for(data[0]), fen, &game, &error), &error))
        exercise(game, size);
    vc_game_free(game);
    free(fen);
    return 0;
}
