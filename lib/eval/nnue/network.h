// An NNUE: a feature transformer, which is summed into an accumulator for each seat, and an output
// layer over the squared clipped ReLU (SCReLU) of those. It is immutable, and threads share it.
#pragma once

#include "base/thread.h"
#include "eval/nnue/features.h"
#include "rules/stamp.h"

enum {
    FULL_ACTIVATION = 255,   // accumulators are clipped to this
    MAX_OUTPUT_WEIGHT = 127, // so that its product with an activation fits 16 bits
    MAX_ROW_STEPS = 127,     // so that a file has a byte for each weight
    OUTPUT_SHIFT = 32,
    MAX_OUTPUT_SCALE = 1 << 24,
    WHOLE_TRUST = 256,
    MAX_TRUST = 2 * WHOLE_TRUST,
};

struct vc_network {
    atomic_int references;
    vc_allocator allocator;
    int format; // of its file

    // In hundredths of a pawn, the evaluation is
    // classical * trust / WHOLE_TRUST + output layer * scale / 2^OUTPUT_SHIFT + bias.
    int trust, scale;
    int16_t biases[MAX_OUTPUT_BUCKETS];

    // These lie later in the same block.
    struct stamp stamp;
    int16_t *transformer; // a row of `units` for each feature
    int16_t *outputs;     // for each bucket, a row for each seat, from the one to move
    uint8_t *steps;       // in format 2, what each feature's weights are multiples of; or 0

    struct features features;
};

// Such a network replaces the classical evaluation; any other corrects it. Takes null.
static inline bool network_stands_alone(const vc_network *network) {
    return network && network->format > 1 && network->trust == 0;
}

static inline int16_t *transformer_row(const vc_network *network, int feature) {
    return network->transformer + (ptrdiff_t)feature * network->features.shape.units;
}

static inline size_t count_output_weights(const struct features *features) {
    return (size_t)features->shape.output_buckets * features->seats * features->shape.units;
}

// In the latest format, with every number 0. Null if memory is out.
vc_network *vci_network_new(struct stamp stamp, const struct rules *rules,
                            const struct nnue_shape *shape, const vc_allocator *allocator);

// These three take null.
vc_network *vci_network_retain(const vc_network *network);
void vci_network_release(vc_network *network);
void vci_network_replace(vc_network **place, const vc_network *network);

// VC_ERROR_VARIANT unless the network is for these rules, or null.
vc_status vci_network_check(const vc_network *network, const struct rules *rules,
                            const vc_allocator *allocator, vc_error *error);

// A hash of its weights, which is not 0. Shards record it.
uint32_t vci_network_fingerprint(const vc_network *network);

// file.c

enum { NETWORK_FORMAT = 2 };

void vci_network_save(const vc_network *network, struct text *bytes);
vc_status vci_network_load(const unsigned char *bytes, size_t length, const vc_allocator *allocator,
                           vc_network **network, vc_error *error);

// Loads a file that is known to be whole, and to be for these rules.
vc_status vci_network_load_trusted(const unsigned char *bytes, size_t length,
                                   const struct rules *rules, const vc_allocator *allocator,
                                   vc_network **network, vc_error *error);

// builtin.c

// The build makes these from networks/. One with no name ends them.
struct builtin_network {
    const char *name;           // of its game
    const unsigned char *bytes; // null in a build without networks
    size_t length;
};

extern const struct builtin_network vci_builtin_networks[];

// Whether a game gives its pieces values of its own, which a built-in network would overrule.
bool vci_gives_piece_values(const struct rules *rules);

// Both leave null if no built-in network is for these rules.
vc_status vci_find_builtin_network(const struct rules *rules, const vc_allocator *allocator,
                                   const struct builtin_network **found, vc_error *error);
vc_status vci_network_builtin(const struct rules *rules, const vc_allocator *allocator,
                              vc_network **network, vc_error *error);
