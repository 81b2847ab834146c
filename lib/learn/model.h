// A network in floating point, while it is being trained. Its output is a logit: a score over
// SCORE_SCALE.
#pragma once

#include "base/cpu.h"
#include "eval/network.h"
#include "learn/lessons.h"

// After the rows and the outputs comes one more block of parameters, which begins with these.
enum { TAIL_TRUST, TAIL_BIAS };

struct model {
    struct inputs inputs;
    int units;
    size_t outputs, tail, count; // where those begin, and the number of parameters

    // Each has a number for every parameter, and they lie later in the same block.
    float *weights;
    float *slopes;          // of the loss, summed over a batch
    float *momentum, *heat; // Adam's running means of the slopes and of their squares
};

// Returns one block for vci_release(), or null if memory is out. It begins by changing nothing in
// the hand-written evaluation.
struct model *vci_model_new(const struct rules *rules, int units, uint64_t *random,
                            const vc_allocator *allocator);
struct model *vci_model_of_network(const vc_network *network, const vc_allocator *allocator);

// Null if memory is out.
vc_network *vci_model_round(const struct model *model, const struct rules *rules,
                            const vc_allocator *allocator);

// One step of Adam.
struct stride {
    float rate;
    float decay;       // the share of each weight that is forgotten
    float slope_scale; // 1 over the lessons in the batch
};

// The arithmetic, which is compiled per CPU level.
struct descent {
    // Returns the lessons' total loss, and if `learns`, adds to the slopes.
    double (*study)(struct model *model, const struct lessons *lessons, const size_t *starts,
                    size_t count, bool learns);
    // Also clears the slopes.
    void (*descend)(struct model *model, struct stride stride);
};

extern const struct descent vci_descent_portable, vci_descent_avx2;
