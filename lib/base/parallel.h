// Sharing numbered jobs among threads.
#pragma once

enum { MAX_WORKERS = 1024 };

// `worker` is below the number of workers, and runs one job at a time.
typedef void job_function(void *context, int job, int worker);

// Returns when all jobs are done. The caller is worker 0; if the system refuses a thread, the
// others do its jobs.
void vci_run_jobs(job_function *run, void *context, int jobs, int workers);

// The processors that are online, from 1 to MAX_WORKERS; 1 in a build without threads.
int vci_count_processors(void);
