// Fits the correction that a variant's weights end with to the positions that selfplay.c printed,
// and prints its header.
//
//     tune-fit VARIANT FILE [STEPS]
//
// Each step solves for the least squared error in the expected result (Gauss-Newton). How far to
// trust the positions over the inherited weights is found by fitting half of the games and judging
// by the other half.
#include <string.h>

#include "base/memory.h"
#include "game/game.h"
#include "tune/equations.h"
#include "tune/print.h"
#include "tune/slopes.h"
#include "tune/tool.h"

const struct weight *traced_weights;
float blended_slopes[2][WEIGHT_COUNT];

static void read_positions(struct equations halves[2], const vc_variant *variant, FILE *file,
                           const struct weights *weights) {
    static struct pawn_cache cache;
    static char line[1 << 14];
    struct evaluator *evaluator =
        vci_evaluator_new(&variant->field, variant->start, weights, &variant->allocator);
    if (!evaluator)
        quit("out of memory");
    memset(&cache, 0, sizeof cache);
    memset(halves, 0, 2 * sizeof *halves);
    rewind(file);
    while (fgets(line, sizeof line, file)) {
        char *rest;
        struct equations *half = &halves[strtol(line, &rest, 10) & 1];
        double label = strtod(rest, &rest);
        vc_game *game;
        REQUIRE(vc_game_from_fen(variant, rest, &game, &error));
        int score = (variant->field.kind == BOARD_GRID
                         ? traced_evaluate_grid_portable
                         : traced_evaluate_bitboard_portable)(evaluator, &cache, game->position);
        double expectation = expectation_of(score * team_sign(seat_team(vc_game_turn(game))));
        add_position(half, expectation, label);
        vc_game_free(game);
    }
    vci_release(&variant->allocator, evaluator);
}

static double choose_pull(const struct equations halves[2], const struct weight *weights,
                          const struct weight *inherited) {
    double step[UNKNOWNS], best_pull = 0, least_error = INFINITY;
    for (int halvings = 0; halvings < 8; halvings++) {
        double pull = ldexp(4, -halvings), error = 0;
        for (int half = 0; half < 2; half++) {
            solve_for_step(&halves[half], pull, weights, inherited, step);
            error += error_after(&halves[!half], step);
        }
        if (error >= least_error)
            break;
        least_error = error;
        best_pull = pull;
    }
    double count = (double)(halves[0].count + halves[1].count);
    fprintf(stderr, "mean squared error %.5f now; %.5f on unseen games after a fit with pull %g\n",
            (halves[0].squared_error + halves[1].squared_error) / count, least_error / count,
            best_pull);
    return best_pull;
}

int main(int argc, char **argv) {
    static struct equations halves[2];
    static struct weights fitted, inherited;
    if (argc != 3 && argc != 4)
        quit("usage: tune-fit VARIANT FILE [STEPS]");
    vc_variant *variant;
    REQUIRE(vc_variant_new(argv[1], &variant, &error));
    FILE *file = fopen(argv[2], "r");
    if (!file)
        quit("cannot open the file of positions");
    const char *name = vci_weights_inherit(variant->rules, &inherited);
    if (!name)
        quit("no correction in lib/eval/weights.c applies to this variant");
    vci_weights_choose(variant->rules, &fitted);
    struct weight *weights = weights_in(&fitted);
    traced_weights = weights;

    for (long steps = argc == 4 ? strtol(argv[3], NULL, 10) : 1; steps > 0; steps--) {
        read_positions(halves, variant, file, &fitted);
        if (halves[0].count == 0 || halves[1].count == 0)
            quit("too few games to fit");
        double step[UNKNOWNS], pull = choose_pull(halves, weights, weights_in(&inherited));
        add_equations(&halves[0], &halves[1]);
        solve_for_step(&halves[0], pull, weights, weights_in(&inherited), step);
        for (int i = 0; i < WEIGHT_COUNT; i++)
            weights[i].halves += llround(step[2 * i]) + llround(step[2 * i + 1]) * ENDING_UNIT;
    }
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights[i].halves -= weights_in(&inherited)[i].halves;
    print_correction(name, argv[1], halves[0].count, &fitted);
    fclose(file);
    vc_variant_free(variant);
    return 0;
}
