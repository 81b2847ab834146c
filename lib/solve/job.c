#include "solve/job.h"

#include <inttypes.h>
#include <math.h>

#include "base/error.h"
#include "base/timer.h"

enum { MIB = 1 << 20, USUAL_MEMORY = 1024, REPORT_INTERVAL = 100000 };

void vci_job_init(struct job *job, const struct playfield *field, const struct position *start,
                  const vc_allocator *allocator) {
    job->field = field;
    job->allocator = allocator;
    job->threads = 1;
    job->memory = USUAL_MEMORY;
    for (int square = 0; square < rules_squares(field->rules); square++)
        if (field->board->piece_on(start, square) == WALL)
            job->holes[square] = WALL;
}

static double bytes_held(const struct job *job) {
    return job->tables ? (double)job->tables->bytes : 0;
}

double vci_job_room(const struct job *job) {
    return fmin((double)job->memory * MIB, (double)(SIZE_MAX / 2)) - bytes_held(job);
}

vc_status vci_refuse_size(const struct job *job, const char *what, struct demand need,
                          vc_error *error) {
    static const char *const units[] = {"MiB", "GiB", "TiB", "PiB"};
    enum { MOST_SHOWN = 10000 };
    double amount = (need.bytes + bytes_held(job)) / MIB;
    int unit = 0;
    for (; amount >= MOST_SHOWN && unit < COUNT_OF(units) - 1; unit++)
        amount /= 1024;
    const char *how = need.is_whole ? "about" : "at least";
    return vci_fail(error, VC_ERROR_LIMIT,
                    "solving %s would need %s %d %s of memory, and the limit is %" PRId64 " MiB",
                    what, amount > MOST_SHOWN ? "over" : how, (int)ceil(fmin(amount, MOST_SHOWN)),
                    units[unit], job->memory);
}

void vci_report(struct job *job, const char *table, double more) {
    int64_t now = job->on_progress ? vci_microseconds() : 0;
    if (!job->on_progress || now - job->last_report < REPORT_INTERVAL)
        return;
    job->last_report = now;
    if (job->on_progress(job->user, table, fmin(1, (job->work_done + more) / fmax(1, job->work))))
        atomic_store(&job->is_stopped, true);
}
