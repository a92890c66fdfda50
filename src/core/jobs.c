#include "core/jobs.h"

#include <assert.h>

#include "core/os/system.h"

enum { MOST_WORKERS = 12 };

struct JobPool {
    Queue *waiting; // Of Job pointers. A NULL stops one worker.
    ARRAY(Thread *) workers;
};

static void work(void *context) {
    JobPool *pool = context;
    Arena scratch = {0};
    for (;;) {
        Job *job = NULL;
        if (!queue_pop(pool->waiting, &job, WAIT_FOREVER)) continue;
        if (!job) break;
        if (!job->cancelled) job->run(job, &scratch);
        arena_reset(&scratch);
        queue_push(job->done, &job);
    }
    arena_deinit(&scratch);
}

JobPool *job_pool_create(int workers) {
    JobPool *pool = mem_alloc(1, sizeof *pool);
    pool->waiting = queue_create(sizeof(Job *));
    if (workers <= 0) {
        int spare_cores = system_cores() - 1;
        workers = CLAMP(spare_cores, 2, MOST_WORKERS);
    }
    ThreadDesc desc = {.name = "worker", .run = work, .context = pool, .background = true};
    for (int i = 0; i < workers; i++) array_push(&pool->workers, thread_start(&desc));
    return pool;
}

void job_pool_destroy(JobPool *pool) {
    if (!pool) return;
    for (size_t i = 0; i < pool->workers.count; i++) queue_push(pool->waiting, &(Job *){NULL});
    for (size_t i = 0; i < pool->workers.count; i++) thread_join(pool->workers.items[i]);
    array_deinit(&pool->workers);
    queue_destroy(pool->waiting);
    free(pool);
}

void job_group_init(JobGroup *group, JobPool *pool) {
    *group = (JobGroup){.pool = pool, .done = queue_create(sizeof(Job *))};
}

void job_group_deinit(JobGroup *group) {
    assert(!group->count);
    queue_destroy(group->done);
}

void job_group_submit(JobGroup *group, Job *job) {
    job->next = NULL;
    job->done = group->done;
    job->returned = false;
    if (group->count) group->newest->next = job;
    else group->oldest = job;
    group->newest = job;
    group->count++;
    queue_push(group->pool->waiting, &job);
}

Job *job_group_take(JobGroup *group, bool wait) {
    if (!group->count) return NULL;
    Job *oldest = group->oldest, *returned = NULL;
    while (!oldest->returned) {
        if (queue_pop(group->done, &returned, wait ? WAIT_FOREVER : 0)) returned->returned = true;
        else if (!wait) return NULL;
    }
    group->oldest = oldest->next;
    group->count--;
    return oldest;
}

void job_group_cancel_all(JobGroup *group) {
    for (Job *job = group->oldest; job; job = job->next) job->cancelled = true;
}
