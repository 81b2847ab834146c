// A byte for the variant, then a FEN or SFEN.
#include "samples.h"

// A setup takes any well-formed text, and has faults just if the game refuses it.
static void check_setup(const vc_variant *variant, const char *fen, vc_status verdict) {
    vc_setup *setup;
    REQUIRE(vc_setup_new(variant, &setup, NULL) == VC_OK);
    if (vc_setup_read_fen(setup, fen, NULL) == VC_OK)
        REQUIRE((vc_setup_faults(setup, NULL, 0) == 0) == (verdict == VC_OK));
    else
        REQUIRE(verdict != VC_OK);
    vc_setup_free(setup);
}

static bool run(const uint8_t *data, size_t size) {
    if (size == 0)
        return false;
    char *fen = text_of(data + 1, size - 1);
    vc_game *game = NULL;
    vc_error error;
    vc_status status = vc_game_from_fen(variant_for(data[0]), fen, &game, &error);
    if (succeeded(status, &error))
        exercise(game, size);
    if (status != VC_ERROR_FEN)
        check_setup(variant_for(data[0]), fen, status);
    vc_game_free(game);
    free(fen);
    return status == VC_OK;
}

// Later positions of shogi have promoted pieces and hands.
static void make_seeds(seed_sink *sink) {
    for (int i = 0; i < SAMPLE_VARIANTS + 8; i++) {
        char text[4096] = {(char)(i < SAMPLE_VARIANTS ? i : choice_of("shogi"))};
        uint64_t random = (uint64_t)i;
        vc_game *game;
        REQUIRE(vc_game_new(variant_for((uint8_t)text[0]), 0, &game, NULL) == VC_OK);
        for (int ply = 0; ply < 4 * i; ply++)
            play_at_random(game, &random);
        int32_t length =
            (i < SAMPLE_VARIANTS ? vc_game_fen : vc_game_sfen)(game, text + 1, sizeof text - 1);
        struct blob seed = {0};
        blob_add(&seed, text, (size_t)length + 1);
        sink(seed);
        vc_game_free(game);
    }
}

const struct target fen_target = {"fen", run, make_seeds};
