// jobs.h: worker threads. An owner submits jobs through a JobGroup and takes each back when it is done, in
// the order that it submitted them, so what it sees never depends on the number of workers.
// A job works on copies and snapshots. Embed a Job as the first member of the struct that holds them.
#pragma once
#include <stdatomic.h>

#include "core/memory.h"
#include "core/os/thread.h"

typedef struct JobPool JobPool;

typedef struct Job {
    void (*run)(struct Job *job, Arena *scratch); // On a worker. The scratch is reset between jobs.
    // The owner may set it at any time; the job then comes back, perhaps without running.
    atomic_bool cancelled;

    // The rest belongs to this module.
    struct Job *next;
    Queue *done;
    bool returned;
} Job;

// One owner's jobs. Belongs to one thread.
typedef struct {
    JobPool *pool;
    Queue *done;
    Job *oldest, *newest;
    size_t count; // Submitted and not yet taken.
} JobGroup;

JobPool *job_pool_create(int workers); // 0 picks a number to suit the machine.
void job_pool_destroy(JobPool *pool);  // After its groups. Accepts NULL.

void job_group_init(JobGroup *group, JobPool *pool);
void job_group_deinit(JobGroup *group); // Take every job first.
void job_group_submit(JobGroup *group, Job *job);
Job *job_group_take(JobGroup *group, bool wait); // The oldest job; NULL if there is none or it is not done.
void job_group_cancel_all(JobGroup *group);
