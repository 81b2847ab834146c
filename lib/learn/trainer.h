// Fitting a network to a dataset, a step at a time.
#pragma once

#include "learn/optimiser.h"

struct trainer_settings {
    int64_t units, epochs, seed, threads, form, king_buckets, step_positions;
    size_t pool_bytes; // for the training samples; the held-out ones have a sixteenth of it more
};

// A game's positions are correlated, so a pool should hold tens of thousands of games.
enum { USUAL_POOL_BYTES = 512 << 20 };

// What a trainer has from its first step on.
struct training {
    struct model *model;
    struct optimiser *optimiser;
    struct loader *loaders[SPLIT_COUNT];
    size_t next_sample; // in the training pool
    int64_t learnt;     // samples, in all the epochs
    double epoch_loss;  // their total in this one
};

struct vc_trainer {
    vc_variant *variant;
    struct trainer_settings settings;
    vc_network *origin; // to fine-tune; or null
    struct dataset dataset;
    bool is_busy; // it may be in a callback

    struct training training;
    vc_network *best;
    vc_trainer_report report;
};

// Returns 1 while there is more to do, then 0; or a status.
int32_t vci_trainer_step(vc_trainer *trainer, vc_error *error);

void vci_training_release(const struct training *training, const vc_allocator *allocator);
