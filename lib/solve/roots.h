// The positions that a graph starts from, and games played at random from them.
#pragma once

#include "solve/examiner.h"
#include "solve/job.h"

struct roots {
    size_t count;
    // False for an index that has no position.
    bool (*set_up)(const void *context, size_t index, struct examiner *examiner);
    const void *context;
};

enum { VISITS = 8000 }; // at most

struct visit {
    int number, move_count;
    struct layout layout;
};

// It may leave any position on the examiner's board.
typedef void visitor(void *context, struct examiner *examiner, const struct visit *visit);

// Visits the positions of the games, as far as the job's tables. Every call plays the same ones.
void vci_play_at_random(const struct job *job, const struct roots *roots, struct examiner *examiner,
                        visitor *visit, void *context);
