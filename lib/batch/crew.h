// Threads that stay between rounds of jobs. A step of a batch lasts about as long as a new thread
// takes to get a processor, so vci_run_jobs() would gain nothing.
#pragma once

#include "base/parallel.h"
#include "variantchess.h"

struct crew;

// Null if memory is out. The caller is one of the workers.
struct crew *vci_crew_new(int workers, const vc_allocator *allocator);

// Takes null.
void vci_crew_free(struct crew *crew, const vc_allocator *allocator);

// As vci_run_jobs(). A worker begins with the same jobs in every round, since its cache has their
// data, and then helps the others.
void vci_crew_run(struct crew *crew, job_function *run, void *context, int jobs);
