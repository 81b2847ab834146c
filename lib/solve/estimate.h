// Guessing the size of a graph before solving it.
#pragma once

#include "base/bits.h"
#include "solve/roots.h"

struct estimate {
    double positions, moves; // the second in each
};

// False if memory is out.
bool vci_estimate_graph(const struct job *job, const struct roots *roots, struct examiner *examiner,
                        struct estimate *estimate);

// Swapping the seats may save nothing, since only one of them begins.
static inline double estimated_positions(struct estimate estimate, unsigned symmetries) {
    return estimate.positions / bit_count(symmetries & BOARD_SYMMETRIES);
}

static inline double estimated_bytes(struct estimate estimate, unsigned symmetries) {
    return estimated_positions(estimate, symmetries) * (60 + 10 * estimate.moves);
}
