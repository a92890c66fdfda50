// thread.h: threads, locks, and the queue through which threads hand things over.
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct Thread Thread;
typedef struct {
    const char *name; // Shown by debuggers; at most 15 bytes, and not copied.
    void (*run)(void *context);
    void *context;
    bool background; // Gives way to the other threads when cores are short.
    bool patient;    // Has a full share of them, but on waking never takes one from whoever woke it.
} ThreadDesc;

Thread *thread_start(const ThreadDesc *desc);
void thread_join(Thread *thread); // Waits for it, and frees it. Accepts NULL.

typedef struct Mutex Mutex;
Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex); // Accepts NULL.
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

// First in, first out, of items of one size, which are copied. Any thread may push or pop.
typedef struct Queue Queue;
#define WAIT_FOREVER 1e6

Queue *queue_create(size_t item_size);
void queue_destroy(Queue *queue); // Accepts NULL.
void queue_push(Queue *queue, const void *item);
size_t queue_count(Queue *queue);
bool queue_pop(Queue *queue, void *item, double wait_seconds); // False if nothing came in time.
