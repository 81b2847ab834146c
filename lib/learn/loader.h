// The data loader: it unpacks a split's chunks in a random order into a pool of bounded size, and
// shuffles that. A split that fits the pool is unpacked only once.
#pragma once

#include "eval/nnue/features.h"
#include "learn/dataset.h"
#include "learn/sample.h"
#include "learn/target.h"

struct loader_settings {
    const vc_variant *variant;
    const struct dataset *dataset;
    const struct features *features;
    enum split split;
    enum horizon horizon;
    bool ties_seats; // every seat has the first one's bias
    bool needs_classical;
    size_t pool_bytes;
    int threads;
    uint64_t seed;
};

struct loader {
    struct loader_settings settings;
    uint64_t random;

    // The pool.
    uint32_t *words;
    size_t *starts; // of its samples in `words`, shuffled
    size_t count, word_capacity, sample_capacity;

    size_t *order;     // of the chunks in this pass
    size_t next_chunk; // in that order
    bool holds_all;

    struct unpacking *unpacking; // working room
};

// Null if memory is out. The pool is empty, and a pass has begun.
struct loader *vci_loader_new(const struct loader_settings *settings);
void vci_loader_free(struct loader *loader); // or null

// Replaces the pool with the next chunks of the pass. After a failure the pool is empty, and the
// call can be made again.
vc_status vci_loader_fill(struct loader *loader, vc_error *error);

void vci_loader_begin_pass(struct loader *loader);

static inline const struct sample *loader_sample(const struct loader *loader, size_t index) {
    return (const struct sample *)(loader->words + loader->starts[index]);
}
