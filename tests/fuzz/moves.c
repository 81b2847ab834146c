// A byte for the variant, then a move on each line.
#include "samples.h"

static bool run(const uint8_t *data, size_t size) {
    if (size == 0)
        return false;
    char *text = text_of(data + 1, size - 1);
    vc_game *game;
    REQUIRE(vc_game_new(variant_for(data[0]), 0, &game, NULL) == VC_OK);
    int32_t played = 0;
    for (const char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        vc_error error;
        vc_move move;
        int notation = (int)(size % (VC_NOTATION_LAN + 1));
        if (succeeded(vc_game_parse_move_as(game, line, notation, &move, &error), &error))
            REQUIRE(vc_game_move_flags(game, move) >= 0);
        played += succeeded(vc_game_play_text(game, line, &error), &error);
    }
    REQUIRE(vc_game_history(game, NULL, 0) == played);
    if (played > 0)
        exercise(game, size);
    vc_game_free(game);
    free(text);
    return played > 0;
}

// Each game opens in each of its notations.
static void make_seeds(seed_sink *sink) {
    for (int i = 0; i < SAMPLE_VARIANTS; i++) {
        vc_game *game;
        uint64_t random = 0;
        vc_move moves[16];
        REQUIRE(vc_game_new(variant_for((uint8_t)i), 0, &game, NULL) == VC_OK);
        for (int ply = 0; ply < COUNT(moves); ply++)
            play_at_random(game, &random);
        int count = vc_game_history(game, moves, COUNT(moves));
        while (vc_game_undo(game, NULL) == VC_OK) {
        }
        for (int notation = 0; vc_notation_name(notation); notation++) {
            bool is_from_0 = notation == VC_NOTATION_ICCS || notation == VC_NOTATION_XBOARD;
            if (is_from_0 || vc_game_move_text(game, moves[0], notation, NULL, 0) < 0)
                continue;
            struct blob seed = {0};
            blob_add(&seed, &(uint8_t){(uint8_t)i}, 1);
            for (int ply = 0; ply < count; ply++) {
                char text[40];
                blob_add(&seed, text,
                         (size_t)vc_game_move_text(game, moves[ply], notation, text, sizeof text));
                blob_add(&seed, "\n", 1);
                REQUIRE(vc_game_play(game, moves[ply], NULL) == VC_OK);
            }
            sink(seed);
            for (int ply = 0; ply < count; ply++)
                REQUIRE(vc_game_undo(game, NULL) == VC_OK);
        }
        vc_game_free(game);
    }
}

const struct target moves_target = {"moves", run, make_seeds};
