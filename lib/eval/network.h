// A network that corrects the hand-written evaluation: one hidden layer, summed once for each seat,
// then clipped, squared and weighed. It is immutable, and threads share it.
#pragma once

#include "base/bytes.h"
#include "base/thread.h"
#include "eval/inputs.h"

enum {
    UNIT_BLOCK = 16, // the hidden units come in these
    MAX_UNITS = 512,
    ACTIVE_SUM = 255,        // a unit is fully on at this
    MAX_OUTPUT_WEIGHT = 127, // so that its product with a clipped sum fits 16 bits
    OUTPUT_SHIFT = 32,
    MAX_OUTPUT_SCALE = 1 << 24,
    WHOLE_TRUST = 256,
    MAX_TRUST = 2 * WHOLE_TRUST,
};

struct vc_network {
    atomic_int references;
    vc_allocator allocator;
    int units;

    // In hundredths of a pawn, the evaluation is
    // hand-written * trust / WHOLE_TRUST + weighed units * scale / 2^OUTPUT_SHIFT + bias.
    int trust, scale, bias;

    // These lie later in the same block.
    char *name, *definition; // its stamp
    int16_t *rows;           // `units` for each input
    int16_t *outputs;        // `units` for each seat, from the one to move

    struct inputs inputs;
};

// With every number 0. Null if memory is out.
vc_network *vci_network_new(const struct rules *rules, int units, bool mirrors,
                            const vc_allocator *allocator);

// These three take null.
vc_network *vci_network_retain(const vc_network *network);
void vci_network_release(vc_network *network);
void vci_network_replace(vc_network **place, const vc_network *network);

void vci_network_save(const vc_network *network, struct text *bytes);
vc_status vci_network_load(const unsigned char *bytes, size_t length, const vc_allocator *allocator,
                           vc_network **network, vc_error *error);

// VC_ERROR_VARIANT unless the network is for these rules, or null.
vc_status vci_network_check(const vc_network *network, const struct rules *rules,
                            const vc_allocator *allocator, vc_error *error);

// A hash of its weights, which is not 0.
uint32_t vci_network_fingerprint(const vc_network *network);

// Leaves null if no built-in network is for these rules.
vc_status vci_network_builtin(const struct rules *rules, const vc_allocator *allocator,
                              vc_network **network, vc_error *error);

// The files in eval/networks/, which the build turns into C. An empty one ends them.
struct network_file {
    const unsigned char *bytes;
    size_t length;
};

extern const struct network_file vci_network_files[];
