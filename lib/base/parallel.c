#if defined(__APPLE__)
#define _DARWIN_C_SOURCE // for the number of processors
#endif

#include "base/parallel.h"

#include "base/compiler.h"
#include "base/thread.h"

#if defined(_WIN32)
#include <windows.h>
#else
#include <unistd.h>
#endif

struct queue {
    job_function *run;
    void *context;
    int jobs;
    atomic_int next_job, helpers;
};

static void work(struct queue *queue, int worker) {
    for (int job; (job = atomic_fetch_add(&queue->next_job, 1)) < queue->jobs;)
        queue->run(queue->context, job, worker);
}

static void help(void *argument) {
    struct queue *queue = argument;
    work(queue, 1 + atomic_fetch_add(&queue->helpers, 1));
}

void vci_run_jobs(job_function *run, void *context, int jobs, int workers) {
    struct queue queue = {.run = run, .context = context, .jobs = jobs};
    struct thread threads[MAX_WORKERS - 1];
    int started = 0, wanted = min_int(min_int(workers, jobs), MAX_WORKERS) - 1;
    while (started < wanted && vci_thread_start(&threads[started], help, &queue))
        started++;
    work(&queue, 0);
    while (started > 0)
        vci_thread_join(&threads[--started]);
}

int vci_count_processors(void) {
#if !VC_HAVE_THREADS
    return 1;
#elif defined(_WIN32)
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return clamp_int((int)system.dwNumberOfProcessors, 1, MAX_WORKERS);
#else
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_WORKERS);
#endif
}
