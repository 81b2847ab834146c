// Games that step together, with the arrays that a learner reads.
#pragma once

#include "batch/actions.h"
#include "batch/crew.h"
#include "batch/member.h"
#include "batch/planes.h"

enum { ENCODING_VERSION = 1, MAX_BATCH_GAMES = 1 << 20, MAX_BATCH_THREADS = 256 };

struct vc_batch {
    vc_variant *variant;
    int64_t threads, max_plies;
    int count, games_a_job;
    struct member *members;
    struct backlog *backlogs; // these two are the members'
    unsigned char *positions;
    struct crew *crew;
    unsigned char *undos; // working room, one to a thread

    uint8_t *observations;
    uint8_t *legal_mask; // or null
    int32_t *legal_counts, *turns;
    float *rewards;
    uint8_t *done, *truncated;

    struct views views;
    struct planes planes;
    struct numbering numbering;
};

vc_status vci_batch_new(const vc_variant *variant, int count, uint64_t seed, vc_batch **batch,
                        vc_error *error);
void vci_batch_free(vc_batch *batch);

vc_status vci_batch_set_threads(vc_batch *batch, int threads, vc_error *error);
vc_status vci_batch_keep_mask(vc_batch *batch, bool keeps, vc_error *error);
vc_status vci_batch_reset(vc_batch *batch, uint64_t seed, vc_error *error);
vc_status vci_batch_step(vc_batch *batch, const int32_t *actions, vc_error *error);
vc_status vci_batch_set_game(vc_batch *batch, int index, const vc_game *game, vc_error *error);

vc_status vci_batch_find_move(const vc_batch *batch, int index, int32_t action, vc_move *move,
                              vc_error *error);
