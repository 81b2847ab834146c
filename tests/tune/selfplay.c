// Plays a variant against itself, and prints its calm positions for fit.c, one to a line: the
// game's number, White's expected result, and the FEN.
//
//     tune-selfplay VARIANT SEED POSITIONS NODES
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "tune/tool.h"

enum {
    MAX_GAME_PLIES = 320,
    MAX_MOVES = 1 << 14,
    OPENING_PLIES = 7, // at random; and up to three more
    WHIM_ODDS = 64,    // of a random move later on, for the sake of uneven material
    DECIDED_SCORE = 1200,
    DRAWN_SCORE = 8,
};

// How much of a position's label comes from the label of the next. A game's result says little
// about its early moves, and a shallow search says little that the evaluation did not know.
static const double FORESIGHT = 0.88;

struct sample {
    double expectation; // White's, by the search
    bool is_calm, is_followed_by_whim;
};

static void play_at_random(vc_game *game, uint64_t *random) {
    static vc_move moves[MAX_MOVES];
    int count = vc_game_legal_moves(game, moves, MAX_MOVES);
    if (count > 0 && count <= MAX_MOVES)
        REQUIRE(vc_game_play(game, moves[random_below(random, count)], &error));
}

static bool is_calm(const vc_game *game, const vc_search_result *result) {
    vc_effect effects[8];
    int count = vc_game_move_effects(game, result->move, effects, 8);
    for (int i = 0; i < count; i++)
        if (effects[i].kind == VC_EFFECT_REMOVE || effects[i].kind == VC_EFFECT_CHANGE)
            return false;
    return abs(result->score) < DECIDED_SCORE && vc_game_checked_kings(game, NULL, 0) == 0;
}

static int result_of(const vc_game *game) {
    vc_outcome outcome = {.size = sizeof outcome};
    vc_game_outcome(game, &outcome);
    return outcome.result;
}

// Returns the number of plies.
static int play_game(vc_searcher *searcher, vc_game *game, uint64_t *random,
                     struct sample *samples) {
    int plies = 0, decided = 0, drawn = 0;
    while (plies < MAX_GAME_PLIES && decided < 4 && drawn < 24 && !result_of(game)) {
        vc_search_result result = {.size = sizeof result};
        REQUIRE(vc_searcher_run(searcher, game, &result, &error));
        bool is_whim = random_below(random, WHIM_ODDS) == 0;
        int score = vc_game_turn(game) % 2 ? -result.score : result.score;
        samples[plies++] = (struct sample){expectation_of(score), is_calm(game, &result), is_whim};
        decided = abs(score) >= DECIDED_SCORE ? decided + 1 : 0;
        drawn = abs(score) <= DRAWN_SCORE ? drawn + 1 : 0;
        if (is_whim)
            play_at_random(game, random);
        else
            REQUIRE(vc_game_play(game, result.move, &error));
    }
    return plies;
}

// Takes the game back as it goes. Returns the number of positions printed.
static int print_game(vc_game *game, int number, const struct sample *samples, int plies) {
    static const double results[] = {[VC_RESULT_WHITE_WINS] = 1, [VC_RESULT_DRAW] = 0.5};
    static char fen[1 << 14];
    int printed = 0;
    double label =
        plies > 0 && !result_of(game) ? samples[plies - 1].expectation : results[result_of(game)];
    for (const struct sample *sample = samples + plies; sample-- > samples;) {
        double foresight = sample->is_followed_by_whim ? 0 : FORESIGHT;
        label = foresight * label + (1 - foresight) * sample->expectation;
        REQUIRE(vc_game_undo(game, &error));
        if (sample->is_calm) {
            vc_game_fen(game, fen, sizeof fen);
            printf("%d %.4f %s\n", number, label, fen);
            printed++;
        }
    }
    return printed;
}

int main(int argc, char **argv) {
    if (argc != 5)
        quit("usage: tune-selfplay VARIANT SEED POSITIONS NODES");
    uint64_t random = strtoull(argv[2], NULL, 10);
    vc_variant *variant;
    vc_searcher *searcher;
    REQUIRE(vc_variant_new(argv[1], &variant, &error));
    REQUIRE(vc_searcher_new(NULL, &searcher, &error));
    REQUIRE(vc_searcher_set(searcher, VC_SEARCH_NODES, strtoll(argv[4], NULL, 10), &error));
    REQUIRE(vc_searcher_set(searcher, VC_SEARCH_HASH, 1, &error));
    long wanted = strtol(argv[3], NULL, 10);
    for (int number = 0; wanted > 0; number++) {
        struct sample samples[MAX_GAME_PLIES];
        vc_game *game;
        REQUIRE(vc_game_new(variant, random_next(&random), &game, &error));
        for (int plies = OPENING_PLIES + random_below(&random, 4); plies > 0; plies--)
            play_at_random(game, &random);
        wanted -= print_game(game, number, samples, play_game(searcher, game, &random, samples));
        vc_game_free(game);
    }
    vc_searcher_free(searcher);
    vc_variant_free(variant);
    return 0;
}
