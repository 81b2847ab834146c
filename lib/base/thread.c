#include "base/thread.h"

#include <stddef.h>

// Some systems give a new thread as little as 128 KiB.
enum { STACK_BYTES = 1 << 20 };

#if !VC_HAVE_THREADS

bool vci_thread_start(struct thread *thread, void (*run)(void *), void *argument) {
    *thread = (struct thread){run, argument, NULL};
    return false;
}

void vci_thread_join(struct thread *thread) {
    (void)thread;
}

bool vci_lock_init(struct lock *lock) {
    lock->mutex = NULL;
    return true;
}

void vci_lock_destroy(struct lock *lock) {
    (void)lock;
}

void vci_lock_take(struct lock *lock) {
    (void)lock;
}

void vci_lock_release(struct lock *lock) {
    (void)lock;
}

#elif defined(_WIN32)

#include <process.h>
#include <windows.h>

static unsigned __stdcall enter(void *argument) {
    struct thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool vci_thread_start(struct thread *thread, void (*run)(void *), void *argument) {
    thread->run = run;
    thread->argument = argument;
    thread->handle = (void *)_beginthreadex(NULL, STACK_BYTES, enter, thread, 0, NULL);
    return thread->handle != NULL;
}

void vci_thread_join(struct thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

bool vci_lock_init(struct lock *lock) {
    InitializeSRWLock((PSRWLOCK)&lock->mutex);
    return true;
}

void vci_lock_destroy(struct lock *lock) {
    (void)lock;
}

void vci_lock_take(struct lock *lock) {
    AcquireSRWLockExclusive((PSRWLOCK)&lock->mutex);
}

void vci_lock_release(struct lock *lock) {
    ReleaseSRWLockExclusive((PSRWLOCK)&lock->mutex);
}

#else

static void *enter(void *argument) {
    struct thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool vci_thread_start(struct thread *thread, void (*run)(void *), void *argument) {
    thread->run = run;
    thread->argument = argument;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&thread->handle, &attributes, enter, thread) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void vci_thread_join(struct thread *thread) {
    pthread_join(thread->handle, NULL);
}

bool vci_lock_init(struct lock *lock) {
    return pthread_mutex_init(&lock->mutex, NULL) == 0;
}

void vci_lock_destroy(struct lock *lock) {
    pthread_mutex_destroy(&lock->mutex);
}

void vci_lock_take(struct lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

void vci_lock_release(struct lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}

#endif
