#include "core/os/thread.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/error.h"
#include "core/memory.h"
#include "core/os/crash.h"
#include "core/os/system.h"

enum { BACKGROUND_NICENESS = 10 };

struct Thread {
    pthread_t handle;
    ThreadDesc desc;
};

struct Mutex {
    pthread_mutex_t handle;
};

struct Queue {
    pthread_mutex_t mutex;
    pthread_cond_t filled;
    char *ring;
    size_t item_size, capacity, first, count;
};

static void *thread_main(void *argument) {
    const ThreadDesc *desc = argument;
    pthread_setname_np(pthread_self(), desc->name);
    if (desc->background) setpriority(PRIO_PROCESS, (id_t)gettid(), BACKGROUND_NICENESS);
    if (desc->patient) pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    crash_guard(desc->run, desc->context);
    return NULL;
}

Thread *thread_start(const ThreadDesc *desc) {
    Thread *thread = mem_alloc(1, sizeof *thread);
    thread->desc = *desc;
    if (pthread_create(&thread->handle, NULL, thread_main, &thread->desc) == 0) return thread;
    log_line("out of memory for the %s thread", desc->name);
    abort();
}

void thread_join(Thread *thread) {
    if (thread) pthread_join(thread->handle, NULL);
    free(thread);
}

Mutex *mutex_create(void) {
    Mutex *mutex = mem_alloc(1, sizeof *mutex);
    pthread_mutex_init(&mutex->handle, NULL);
    return mutex;
}

void mutex_destroy(Mutex *mutex) {
    if (mutex) pthread_mutex_destroy(&mutex->handle);
    free(mutex);
}

void mutex_lock(Mutex *mutex) { pthread_mutex_lock(&mutex->handle); }
void mutex_unlock(Mutex *mutex) { pthread_mutex_unlock(&mutex->handle); }

Queue *queue_create(size_t item_size) {
    Queue *queue = mem_alloc(1, sizeof *queue);
    queue->item_size = item_size;
    pthread_mutex_init(&queue->mutex, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&queue->filled, &attributes);
    pthread_condattr_destroy(&attributes);
    return queue;
}

void queue_destroy(Queue *queue) {
    if (!queue) return;
    pthread_cond_destroy(&queue->filled);
    pthread_mutex_destroy(&queue->mutex);
    free(queue->ring);
    free(queue);
}

void queue_push(Queue *queue, const void *item) {
    pthread_mutex_lock(&queue->mutex);
    size_t size = queue->item_size, full = queue->capacity;
    if (queue->count == full) {
        queue->ring = array_grow(queue->ring, &queue->capacity, full + 1, size);
        memcpy(queue->ring + full * size, queue->ring, queue->first * size); // Unwrap into the new half.
    }
    memcpy(queue->ring + (queue->first + queue->count++) % queue->capacity * size, item, size);
    pthread_cond_signal(&queue->filled);
    pthread_mutex_unlock(&queue->mutex);
}

size_t queue_count(Queue *queue) {
    pthread_mutex_lock(&queue->mutex);
    size_t count = queue->count;
    pthread_mutex_unlock(&queue->mutex);
    return count;
}

bool queue_pop(Queue *queue, void *item, double wait_seconds) {
    pthread_mutex_lock(&queue->mutex);
    if (!queue->count && wait_seconds > 0) {
        double end = clock_seconds() + wait_seconds;
        struct timespec deadline = {(time_t)end, (long)((end - (double)(time_t)end) * 1e9)};
        while (!queue->count && pthread_cond_timedwait(&queue->filled, &queue->mutex, &deadline) == 0)
            continue;
    }
    bool found = queue->count > 0;
    if (found) {
        memcpy(item, queue->ring + queue->first * queue->item_size, queue->item_size);
        queue->first = (queue->first + 1) % queue->capacity;
        queue->count--;
    }
    pthread_mutex_unlock(&queue->mutex);
    return found;
}
