// Threads, locks and atomics: pthreads, Win32, or none when VC_HAVE_THREADS is 0.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#if VC_HAVE_THREADS && !defined(_WIN32)
#include <pthread.h>
#endif

struct thread {
    void (*run)(void *argument);
    void *argument;
#if VC_HAVE_THREADS && !defined(_WIN32)
    pthread_t handle;
#else
    void *handle;
#endif
};

// False if the system refuses, and always in a build without threads. `thread` must stay in
// place until it is joined.
bool vci_thread_start(struct thread *thread, void (*run)(void *), void *argument);
void vci_thread_join(struct thread *thread);

struct lock {
#if VC_HAVE_THREADS && !defined(_WIN32)
    pthread_mutex_t mutex;
#else
    void *mutex;
#endif
};

bool vci_lock_init(struct lock *lock);
void vci_lock_destroy(struct lock *lock);
void vci_lock_take(struct lock *lock);
void vci_lock_release(struct lock *lock);

// A condition variable.
struct condition {
#if VC_HAVE_THREADS && !defined(_WIN32)
    pthread_cond_t variable;
#else
    void *variable;
#endif
};

bool vci_condition_init(struct condition *condition);
void vci_condition_destroy(struct condition *condition);
void vci_condition_wait(struct condition *condition, struct lock *lock);
void vci_condition_wake_all(struct condition *condition);

// It differs after a fork, whose child has none of the other threads.
long vci_process_id(void);
