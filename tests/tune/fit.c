// Fits the correction that a variant's weights end with to a shard of self-play, and prints its
// header.
//
//     tune-fit VARIANT SHARD [STEPS]
//
// Each step solves for the least squared error in the expected result (Gauss-Newton). How far to
// trust the positions over the inherited weights is found by fitting half of the games and judging
// by the other half.
#include <string.h>

#include "base/memory.h"
#include "eval/weights/families.h"
#include "game/variant.h"
#include "learn/replay.h"
#include "learn/target.h"
#include "tune/equations.h"
#include "tune/print.h"
#include "tune/slopes.h"
#include "tune/tool.h"

const struct weight *traced_weights;
float blended_slopes[2][WEIGHT_COUNT];

static struct shard_source read_shard(const char *path) {
    FILE *file = fopen(path, "rb");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    unsigned char *bytes = length > 0 ? malloc((size_t)length) : NULL;
    if (!bytes || fseek(file, 0, SEEK_SET) != 0 || fread(bytes, (size_t)length, 1, file) != 1)
        quit("cannot read the shard");
    fclose(file);
    return source_in_memory(bytes, (size_t)length);
}

struct reading {
    const vc_variant *variant;
    struct evaluator *evaluator;
    struct pawn_cache cache;
    struct equations *halves;
};

static bool is_undecided(const struct shard_label *label) {
    return is_trainable(label) && abs(label->score) < DECIDED_SCORE;
}

static void read_position(void *user, const struct shard_position *found) {
    struct reading *reading = user;
    int score = (reading->variant->field.kind == BOARD_GRID ? traced_evaluate_grid_portable
                                                            : traced_evaluate_bitboard_portable)(
        reading->evaluator, &reading->cache, found->position);
    int team = found->label->team;
    float target = found->targets[HORIZON_FAR];
    add_position(&reading->halves[found->label->game & 1],
                 sigmoid((float)(score * team_sign(team)) / SCORE_SCALE),
                 team ? 1 - target : target);
}

static void read_positions(struct equations halves[2], const vc_variant *variant,
                           struct shard_source shard, const struct weights *weights) {
    static struct reading reading;
    reading = (struct reading){
        .variant = variant,
        .evaluator =
            vci_evaluator_new(&variant->field, variant->start, weights, &variant->allocator),
        .halves = halves,
    };
    if (!reading.evaluator)
        quit("out of memory");
    memset(halves, 0, 2 * sizeof *halves);
    vc_error error;
    if (vci_replay_shard(variant, shard, (struct visitor){is_undecided, read_position, &reading},
                         &error) < 0)
        quit(error.message);
    vci_release(&variant->allocator, reading.evaluator);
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

// The error is flat where a term all but wins the game, so one odd position could send its weight
// anywhere.
static int64_t trusted(double step) {
    const double longest = 1500;
    return llround(fmax(-longest, fmin(step, longest)));
}

int main(int argc, char **argv) {
    static struct equations halves[2];
    static struct weights fitted, inherited;
    if (argc != 3 && argc != 4)
        quit("usage: tune-fit VARIANT SHARD [STEPS]");
    vc_variant *variant;
    REQUIRE(vc_variant_new(argv[1], &variant, &error));
    struct shard_source shard = read_shard(argv[2]);
    const char *name = vci_weights_inherit(variant->rules, &inherited);
    if (!name)
        quit("no correction in lib/eval/weights/families.c applies to this variant");
    vci_weights_choose(variant->rules, &fitted);
    struct weight *weights = weights_in(&fitted);
    traced_weights = weights;

    for (long steps = argc == 4 ? strtol(argv[3], NULL, 10) : 1; steps > 0; steps--) {
        read_positions(halves, variant, shard, &fitted);
        if (halves[0].count == 0 || halves[1].count == 0)
            quit("too few games to fit");
        double step[UNKNOWNS], pull = choose_pull(halves, weights, weights_in(&inherited));
        add_equations(&halves[0], &halves[1]);
        solve_for_step(&halves[0], pull, weights, weights_in(&inherited), step);
        for (int i = 0; i < WEIGHT_COUNT; i++)
            weights[i].halves += trusted(step[2 * i]) + trusted(step[2 * i + 1]) * ENDING_UNIT;
    }
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights[i].halves -= weights_in(&inherited)[i].halves;
    print_correction(name, argv[1], halves[0].count, &fitted);
    vc_variant_free(variant);
    return 0;
}
