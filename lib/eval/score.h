// The arithmetic of evaluation, in thousandths of a pawn. The tuner compiles the same terms against
// a header of its own, whose scores also carry their slopes; so terms use only these operations.
#pragma once

#include <stdint.h>

#include "base/compiler.h"
#include "eval/weights.h"

struct score {
    int32_t opening, ending;
};

static inline void score_add(struct score *score, const struct weight *weight, int count) {
    score->opening += weight->opening * count;
    score->ending += weight->ending * count;
}

// Adds so many thousandths of a weight.
static inline void score_add_share(struct score *score, const struct weight *weight, int share) {
    score->opening += weight->opening * share / 1000;
    score->ending += weight->ending * share / 1000;
}

static inline void score_merge(struct score *score, const struct score *other, int times) {
    score->opening += other->opening * times;
    score->ending += other->ending * times;
}

static inline void score_subtract_danger(struct score *score, const struct score *danger) {
    score->opening -= cost_of_danger(danger->opening);
    score->ending -= cost_of_danger(danger->ending);
}

static inline int score_blend(const struct score *score, int opening_share, int ending_share) {
    return blend_halves(score->opening, score->ending, opening_share, ending_share);
}
