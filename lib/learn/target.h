// What there is to learn from a position of self-play.
#pragma once

#include <math.h>
#include <stdlib.h>

#include "learn/shard.h"

// The lead, in hundredths of a pawn, that multiplies the odds of winning by e. It sets the scale of
// every evaluation.
#define SCORE_SCALE 170.0F

enum { DECIDED_SCORE = 1200 };

static inline float expectation_of(float logit) {
    return 1 / (1 + expf(-logit));
}

// The result that the seat to move can expect, from 0 to 1, given that of the next record. A game's
// result says little about its early moves, and a shallow search says little that the evaluation
// did not know; so this weighs all the searches that follow, the nearer ones more.
static inline float target_of(const struct shard_label *label, float next_target) {
    const float foresight = 0.88F;
    float seen = expectation_of((float)label->score / SCORE_SCALE);
    float sequel = !(label->flags & SHARD_LAST)      ? 1 - next_target
                   : label->flags & SHARD_UNFINISHED ? seen
                                                     : (float)(label->result + 1) / 2;
    return label->flags & SHARD_RANDOM ? seen : seen + foresight * (sequel - seen);
}

// The search does not rest on the evaluation of other positions.
static inline bool is_instructive(const struct shard_label *label) {
    return (label->flags & SHARD_CALM) && abs(label->score) < DECIDED_SCORE;
}
