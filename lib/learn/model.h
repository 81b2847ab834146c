// A network in floating point, while it is being trained. Its output is a logit: a score over
// SCORE_SCALE.
//
// The weight of a piece on a square is learnt in three parts: the square's own, one for its rank
// and one for the whole board. What a few games show of one square then serves the others, which
// doubles what is gained from little data.
#pragma once

#include "base/cpu.h"
#include "eval/network.h"
#include "learn/lessons.h"

// The parameters, in order. The first three lie as the network's weights do.
enum model_section {
    SECTION_SQUARES, // a row for each input of a piece
    SECTION_GENERAL, // the other inputs' rows, and the outputs
    SECTION_TAIL,    // one block, which begins with the two below
    SECTION_RANKS,   // a row for each piece and rank
    SECTION_BOARDS,  // a row for each piece
    SECTION_COUNT,
};

enum { TAIL_TRUST, TAIL_BIAS };

struct model {
    struct inputs inputs;
    int units;
    bool ties_seats; // all use the first seat's own input, so that none is favoured
    size_t starts[SECTION_COUNT + 1];
    size_t outputs; // where they start

    // These lie later in the same block.
    float *weights; // the sums of the parts, up to SECTION_RANKS
    float *parameters;
    float *slopes;          // of the loss, summed over a batch
    float *momentum, *heat; // Adam's running means of the slopes and of their squares
};

// Where the rows of the three parts start, for one piece and rank.
struct parts {
    size_t first_square, rank, board;
};

static inline int count_piece_ranks(const struct inputs *inputs) {
    return inputs->seats * inputs->types * inputs->ranks;
}

static inline struct parts parts_of(const struct model *model, int piece_rank) {
    const struct inputs *inputs = &model->inputs;
    size_t units = (size_t)model->units, piece = (size_t)(piece_rank / inputs->ranks);
    // Each piece's squares come after its hand.
    return (struct parts){((size_t)(piece_rank * inputs->files) + piece + 1) * units,
                          model->starts[SECTION_RANKS] + (size_t)piece_rank * units,
                          model->starts[SECTION_BOARDS] + piece * units};
}

// Both return one block for vci_release(), or null if memory is out. A new model changes nothing in
// the hand-written evaluation.
struct model *vci_model_new(const struct rules *rules, int units, uint64_t *random,
                            const vc_allocator *allocator);
struct model *vci_model_of_network(const vc_network *network, const struct rules *rules,
                                   const vc_allocator *allocator);

// Sets every number of a network that has the model's shape.
void vci_model_round(const struct model *model, vc_network *network);

// The share of each of Adam's means that a step keeps.
#define MOMENTUM_KEPT 0.9F
#define HEAT_KEPT 0.999F

// One step of Adam.
struct stride {
    float rate;
    float slope_scale;           // 1 over the lessons in the batch
    float decays[SECTION_COUNT]; // the share of each parameter that is forgotten
};

// The arithmetic, which is compiled per CPU level.
struct descent {
    // Returns the lessons' total loss, and if `learns`, adds to the slopes.
    double (*study)(struct model *model, const struct lessons *lessons, const size_t *starts,
                    size_t count, bool learns);
    // Also clears the slopes.
    void (*descend)(struct model *model, const struct stride *stride);
};

extern const struct descent vci_descent_portable, vci_descent_avx2;
