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

bool vci_condition_init(struct condition *condition) {
    condition->variable = NULL;
    return true;
}

void vci_condition_destroy(struct condition *condition) {
    (void)condition;
}

void vci_condition_wait(struct condition *condition, struct lock *lock) {
    (void)condition;
    (void)lock;
}

void vci_condition_wake_all(struct condition *condition) {
    (void)condition;
}

long vci_process_id(void) {
    return 0;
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

bool vci_condition_init(struct condition *condition) {
    InitializeConditionVariable((PCONDITION_VARIABLE)&condition->variable);
    return true;
}

void vci_condition_destroy(struct condition *condition) {
    (void)condition;
}

void vci_condition_wait(struct condition *condition, struct lock *lock) {
    SleepConditionVariableSRW((PCONDITION_VARIABLE)&condition->variable, (PSRWLOCK)&lock->mutex,
                              INFINITE, 0);
}

void vci_condition_wake_all(struct condition *condition) {
    WakeAllConditionVariable((PCONDITION_VARIABLE)&condition->variable);
}

long vci_process_id(void) {
    return _getpid();
}

#else

#include <unistd.h>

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

bool vci_condition_init(struct condition *condition) {
    return pthread_cond_init(&condition->variable, NULL) == 0;
}

void vci_condition_destroy(struct condition *condition) {
    pthread_cond_destroy(&condition->variable);
}

void vci_condition_wait(struct condition *condition, struct lock *lock) {
    pthread_cond_wait(&condition->variable, &lock->mutex);
}

void vci_condition_wake_all(struct condition *condition) {
    pthread_cond_broadcast(&condition->variable);
}

long vci_process_id(void) {
    return (long)getpid();
}

#endif
