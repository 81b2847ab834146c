// What the ways of solving share: the game, the tables so far, the limits, and progress.
#pragma once

#include "solve/tablebase.h"

// Statuses that never leave the solver.
enum {
    STATUS_IRREGULAR = 1, // play leaves what tables of material, or a symmetry, can hold
    STATUS_MISSING,       // a move leads to material that has no table yet
    STATUS_TOO_LARGE,     // a plan does not fit
};

struct job {
    const struct playfield *field;
    const vc_allocator *allocator;
    uint8_t holes[MAX_SQUARES]; // WALL where the game's start has a hole
    struct tablebase *tables;

    int64_t threads, memory; // the second in MiB
    vc_solver_callback on_progress;
    void *user;
    atomic_bool is_stopped;

    double work, work_done; // in entries
    int64_t last_report;    // in microseconds
};

// One thread, the usual memory and no tables. The job is zeroed.
void vci_job_init(struct job *job, const struct playfield *field, const struct position *start,
                  const vc_allocator *allocator);

// The bytes that are left for more tables, and for the work.
double vci_job_room(const struct job *job);

// The memory that a job would take, beyond the tables so far.
struct demand {
    double bytes;
    bool is_whole; // otherwise `bytes` is a lower bound
};

// VC_ERROR_LIMIT, with what the job would need.
vc_status vci_refuse_size(const struct job *job, const char *what, struct demand need,
                          vc_error *error);

// Tells the host, if it is time to, that so much more than `work_done` is done. Only the job's own
// thread calls this.
void vci_report(struct job *job, const char *table, double more);

static inline bool job_is_stopped(const struct job *job) {
    return atomic_load_explicit(&job->is_stopped, memory_order_relaxed);
}

#define vci_fail_stopped(error) vci_fail(error, VC_ERROR_STATE, "the solver was stopped")
