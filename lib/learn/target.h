// What a network is trained to say of a self-play position.
#pragma once

#include <math.h>
#include <stdlib.h>

#include "eval/scale.h"
#include "learn/packing.h"

#define SCORE_SCALE ((float)LOGISTIC_SCALE)

// A flatter curve, which still tells a lead of ten pawns from one of twenty.
#define WIDE_SCORE_SCALE (4 * SCORE_SCALE)

enum { DECIDED_SCORE = 1200, MAX_TRAINED_SCORE = 3000 };

static inline float sigmoid(float logit) {
    return 1 / (1 + expf(-logit));
}

// A position's TD(lambda) returns, from 0 to 1 for the team to move. A game's result is a noisy
// label for its early moves, and one shallow search adds little to the evaluation; so each averages
// all the later searches, with more weight on the nearer ones.
enum horizon {
    HORIZON_FAR,  // for what the classical terms do not know
    HORIZON_NEAR, // for a network that has all to learn, and so gains more from a quiet label
    HORIZON_COUNT,
};

struct targets {
    float by_horizon[HORIZON_COUNT];
};

static inline void compute_targets(const struct shard_label *labels, int count,
                                   struct targets *targets) {
    const float lambdas[] = {[HORIZON_FAR] = 0.88F, [HORIZON_NEAR] = 0.65F};
    for (int i = count - 1; i >= 0; i--) {
        const struct shard_label *label = &labels[i];
        float own = sigmoid((float)label->score / SCORE_SCALE);
        for (enum horizon horizon = 0; horizon < HORIZON_COUNT; horizon++) {
            float next = own;
            if (i + 1 < count) {
                next = targets[i + 1].by_horizon[horizon];
                next = label[1].team == label->team ? next : 1 - next;
            } else if (!(label->flags & SHARD_UNFINISHED)) {
                next = (float)(label->result + 1) / 2;
            }
            targets[i].by_horizon[horizon] =
                label->flags & SHARD_RANDOM ? own : own + lambdas[horizon] * (next - own);
        }
    }
}

// The search relies on static evaluation only in quiet positions, and only until it sees a mate.
static inline bool is_trainable(const struct shard_label *label) {
    return (label->flags & SHARD_QUIET) && abs(label->score) < MAX_TRAINED_SCORE;
}
