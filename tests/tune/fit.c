// Fits the correction that a variant's weights end with to the positions that selfplay.c printed,
// and prints its header.
//
//     tune-fit VARIANT FILE [STEPS]
//
// Each step solves for the least squared error in the expected result, taking the evaluation as
// linear about the current weights (Gauss-Newton). A pull toward the inherited weights keeps rare
// terms sensible. Every tenth game is held out, to show whether the fit generalises.
#include <string.h>

#include "base/memory.h"
#include "game/game.h"
#include "tune/print.h"
#include "tune/slopes.h"
#include "tune/tool.h"

enum { UNKNOWNS = 2 * WEIGHT_COUNT, HELD_OUT = 10 };

// The pull, as the positions' worth of evidence against a term changing the score by 1.
static const double PULL = 5e-4;
// How far a weight's two halves are expected to change together.
static const double KINSHIP = 0.6;

const struct weight *traced_weights;
float blended_slopes[2][WEIGHT_COUNT];

// The normal equations. A weight's halves are neighbouring unknowns.
struct equations {
    double matrix[UNKNOWNS][UNKNOWNS]; // the lower triangle
    double vector[UNKNOWNS];
    double squared_slopes[WEIGHT_COUNT];
    long uses[WEIGHT_COUNT];
    double errors[2]; // fitted, and held out
    long counts[2];
};

static void add_position(struct equations *equations, double expectation, double error) {
    int indices[UNKNOWNS], count = 0;
    double slopes[UNKNOWNS];
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        double both = fabsf(blended_slopes[0][i]) + fabsf(blended_slopes[1][i]);
        if (both < 1e-5)
            continue;
        equations->squared_slopes[i] += both * both;
        equations->uses[i]++;
        for (int half = 0; half < 2; half++, count++) {
            indices[count] = 2 * i + half;
            slopes[count] = blended_slopes[half][i] * expectation * (1 - expectation) / SCORE_SCALE;
        }
    }
    for (int i = 0; i < count; i++) {
        double *row = equations->matrix[indices[i]];
        equations->vector[indices[i]] += slopes[i] * error;
        for (int j = 0; j <= i; j += 2) {
            row[indices[j]] += slopes[i] * slopes[j];
            row[indices[j] + 1] += slopes[i] * slopes[j + 1];
        }
    }
}

static void read_positions(struct equations *equations, const vc_variant *variant, FILE *file,
                           const struct weights *weights) {
    static struct pawn_cache cache;
    static char line[1 << 14];
    struct evaluator *evaluator =
        vci_evaluator_new(&variant->field, variant->start, weights, &variant->allocator);
    if (!evaluator)
        quit("out of memory");
    memset(&cache, 0, sizeof cache);
    memset(equations, 0, sizeof *equations);
    rewind(file);
    while (fgets(line, sizeof line, file)) {
        char *rest;
        bool is_held_out = strtol(line, &rest, 10) % HELD_OUT == 0;
        double label = strtod(rest, &rest);
        vc_game *game;
        REQUIRE(vc_game_from_fen(variant, rest, &game, &error));
        int score = (variant->field.kind == BOARD_GRID
                         ? traced_evaluate_grid_portable
                         : traced_evaluate_bitboard_portable)(evaluator, &cache, game->position);
        double expectation = expectation_of(score * team_sign(seat_team(vc_game_turn(game))));
        equations->errors[is_held_out] += (label - expectation) * (label - expectation);
        equations->counts[is_held_out]++;
        if (!is_held_out)
            add_position(equations, expectation, label - expectation);
        vc_game_free(game);
    }
    vci_release(&variant->allocator, evaluator);
}

static void add_pull(struct equations *equations, const struct weight *weights,
                     const struct weight *inherited) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        double pull = 1;
        if (equations->uses[i])
            pull = PULL * fmax(equations->squared_slopes[i] / (double)equations->uses[i], 0.005);
        double opening = weights[i].opening - inherited[i].opening;
        double ending = weights[i].ending - inherited[i].ending;
        equations->matrix[2 * i][2 * i] += pull;
        equations->matrix[2 * i + 1][2 * i + 1] += pull;
        equations->matrix[2 * i + 1][2 * i] -= pull * KINSHIP;
        equations->vector[2 * i] -= pull * (opening - KINSHIP * ending);
        equations->vector[2 * i + 1] -= pull * (ending - KINSHIP * opening);
    }
}

// By Cholesky's method, in place. The solution replaces the vector.
static void solve(struct equations *equations) {
    double(*matrix)[UNKNOWNS] = equations->matrix, *vector = equations->vector;
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int j = 0; j <= i; j++) {
            double sum = matrix[i][j];
            for (int k = 0; k < j; k++)
                sum -= matrix[i][k] * matrix[j][k];
            matrix[i][j] = j < i ? sum / matrix[j][j] : sqrt(sum);
        }
        for (int k = 0; k < i; k++)
            vector[i] -= matrix[i][k] * vector[k];
        vector[i] /= matrix[i][i];
    }
    for (int i = UNKNOWNS - 1; i >= 0; i--) {
        vector[i] /= matrix[i][i];
        for (int k = 0; k < i; k++)
            vector[k] -= matrix[i][k] * vector[i];
    }
}

static int16_t rounded(double value) {
    return (int16_t)lround(fmax(-30000, fmin(value, 30000)));
}

int main(int argc, char **argv) {
    static struct equations equations;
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

    for (long steps = argc == 4 ? strtol(argv[3], NULL, 10) : 2; steps > 0; steps--) {
        read_positions(&equations, variant, file, &fitted);
        if (equations.counts[0] == 0)
            quit("too few games to fit");
        fprintf(stderr, "mean squared error %.5f; held out %.5f\n",
                equations.errors[0] / (double)equations.counts[0],
                equations.errors[1] / (double)equations.counts[1]);
        add_pull(&equations, weights, weights_in(&inherited));
        solve(&equations);
        for (int i = 0; i < WEIGHT_COUNT; i++)
            weights[i] = (struct weight){rounded(weights[i].opening + equations.vector[2 * i]),
                                         rounded(weights[i].ending + equations.vector[2 * i + 1])};
    }
    vci_weights_add(&fitted, &inherited, -1);
    print_correction(name, argv[1], equations.counts[0] + equations.counts[1], &fitted);
    fclose(file);
    vc_variant_free(variant);
    return 0;
}
