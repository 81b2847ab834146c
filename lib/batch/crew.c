#include "batch/crew.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/timer.h"

enum { SPIN_MICROSECONDS = 60 }; // about what it costs to sleep and be woken

struct worker {
    struct crew *crew;
    struct thread thread;
    atomic_int next_job;
    int end; // of its own jobs
    char apart[CACHE_LINE];
};

struct crew {
    int count, started; // workers 1 to `started` have threads
    long process;

    struct lock lock; // for changes to all that follows
    struct condition has_changed;
    job_function *run; // null between rounds
    void *context;
    atomic_uint round, busy;
    bool is_dismissed;

    struct worker workers[];
};

static void work(struct crew *crew, int own, job_function *run, void *context) {
    for (int i = 0; i < crew->count; i++) {
        struct worker *owner = &crew->workers[(own + i) % crew->count];
        for (int job; (job = atomic_fetch_add(&owner->next_job, 1)) < owner->end;)
            run(context, job, own);
    }
}

// The lock is held, before and after.
static void await_change(struct crew *crew, atomic_uint *value, unsigned old) {
    vci_lock_release(&crew->lock);
    for (int64_t end = vci_microseconds() + SPIN_MICROSECONDS;
         *value == old && vci_microseconds() < end;) {
    }
    vci_lock_take(&crew->lock);
    while (*value == old)
        vci_condition_wait(&crew->has_changed, &crew->lock);
}

static void serve(void *argument) {
    struct worker *worker = argument;
    struct crew *crew = worker->crew;
    vci_lock_take(&crew->lock);
    while (!crew->is_dismissed) {
        unsigned round = crew->round;
        job_function *run = crew->run;
        if (run) {
            crew->busy++;
            vci_lock_release(&crew->lock);
            work(crew, (int)(worker - crew->workers), run, crew->context);
            vci_lock_take(&crew->lock);
            crew->busy--;
            vci_condition_wake_all(&crew->has_changed);
        }
        await_change(crew, &crew->round, round);
    }
    vci_lock_release(&crew->lock);
}

static bool has_helpers(const struct crew *crew) {
    return crew->started > 0 && crew->process == vci_process_id();
}

// A helper that wakes too late finds no round, so the caller waits only for jobs in progress.
void vci_crew_run(struct crew *crew, job_function *run, void *context, int jobs) {
    if (!has_helpers(crew)) {
        for (int job = 0; job < jobs; job++)
            run(context, job, 0);
        return;
    }
    vci_lock_take(&crew->lock);
    for (int i = 0; i < crew->count; i++) {
        crew->workers[i].next_job = (int)((int64_t)jobs * i / crew->count);
        crew->workers[i].end = (int)((int64_t)jobs * (i + 1) / crew->count);
    }
    crew->run = run;
    crew->context = context;
    crew->round++;
    vci_lock_release(&crew->lock);
    vci_condition_wake_all(&crew->has_changed);

    work(crew, 0, run, context);

    vci_lock_take(&crew->lock);
    crew->run = NULL;
    while (crew->busy)
        await_change(crew, &crew->busy, crew->busy);
    vci_lock_release(&crew->lock);
}

struct crew *vci_crew_new(int workers, const vc_allocator *allocator) {
    struct crew *crew =
        vci_allocate_zeroed(allocator, 1, sizeof *crew + (size_t)workers * sizeof *crew->workers);
    bool has_lock = crew && vci_lock_init(&crew->lock);
    if (!has_lock || !vci_condition_init(&crew->has_changed)) {
        if (has_lock)
            vci_lock_destroy(&crew->lock);
        vci_release(allocator, crew);
        return NULL;
    }
    crew->count = workers;
    crew->process = vci_process_id();
    for (struct worker *worker = crew->workers + 1; worker < crew->workers + workers; worker++) {
        worker->crew = crew;
        if (!vci_thread_start(&worker->thread, serve, worker))
            break;
        crew->started++;
    }
    return crew;
}

void vci_crew_free(struct crew *crew, const vc_allocator *allocator) {
    if (crew && crew->process == vci_process_id()) {
        vci_lock_take(&crew->lock);
        crew->is_dismissed = true;
        crew->round++;
        vci_lock_release(&crew->lock);
        vci_condition_wake_all(&crew->has_changed);
        for (int i = 1; i <= crew->started; i++)
            vci_thread_join(&crew->workers[i].thread);
        vci_condition_destroy(&crew->has_changed);
        vci_lock_destroy(&crew->lock);
    }
    vci_release(allocator, crew);
}
