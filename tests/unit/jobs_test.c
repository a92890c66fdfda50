// Jobs come back in the order given, whatever the workers do.
// Also runs under ThreadSanitizer.
#include "core/jobs.h"
#include "support/test.h"

typedef struct {
    Job job;
    Queue *gate; // If set, the job waits for something on it.
    uint64_t rounds, result;
    bool ran;
} Sum;

static uint64_t stirred(uint64_t rounds) {
    uint64_t value = 1;
    while (rounds--) value = hash_mix(value);
    return value;
}

static void run_sum(Job *job, Arena *scratch) {
    Sum *sum = (Sum *)job;
    if (sum->gate) queue_pop(sum->gate, &(int){0}, WAIT_FOREVER);
    uint64_t *total = arena_push(scratch, 1 + sum->rounds, sizeof *total);
    sum->result = *total += stirred(sum->rounds);
    sum->ran = true;
}

TEST(each_group_takes_its_own_jobs_back_in_order_with_any_number_of_workers) {
    Random random = test_seeded();
    for (int workers = 1; workers <= 8; workers *= 2) {
        JobPool *pool = job_pool_create(workers);
        JobGroup groups[2];
        Sum sums[300] = {0};
        for (int g = 0; g < 2; g++) job_group_init(&groups[g], pool);
        for (size_t given = 0, taken = 0; taken < COUNT_OF(sums);)
            if (given < COUNT_OF(sums) && (given == taken || random_between(&random, 0, 2))) {
                sums[given].job.run = run_sum;
                sums[given].rounds = (uint64_t)random_between(&random, 0, 20000);
                job_group_submit(&groups[given % 2], &sums[given].job);
                given++;
            } else {
                assert_ptr_equal(job_group_take(&groups[taken % 2], true), &sums[taken]);
                assert_int_equal(sums[taken].result, stirred(sums[taken].rounds));
                taken++;
            }
        assert_null(job_group_take(&groups[0], true));
        for (int g = 0; g < 2; g++) job_group_deinit(&groups[g]);
        job_pool_destroy(pool);
    }
}

TEST(a_cancelled_job_that_has_not_started_comes_back_without_running) {
    JobPool *pool = job_pool_create(1);
    JobGroup group;
    job_group_init(&group, pool);
    Sum slow = {.job.run = run_sum, .gate = queue_create(sizeof(int))}, waiting = {.job.run = run_sum};
    job_group_submit(&group, &slow.job);
    job_group_submit(&group, &waiting.job);
    assert_null(job_group_take(&group, false));
    job_group_cancel_all(&group);
    queue_push(slow.gate, &(int){0});
    assert_ptr_equal(job_group_take(&group, true), &slow);
    assert_ptr_equal(job_group_take(&group, true), &waiting);
    assert_false(waiting.ran);
    job_group_deinit(&group);
    job_pool_destroy(pool);
    queue_destroy(slow.gate);
}

TEST(a_queue_stays_in_order_as_it_grows_and_drains) {
    Random random = test_seeded();
    Queue *queue = queue_create(sizeof(int));
    for (int pushed = 0, popped = 0, got = 0; popped < 5000;)
        if (random_between(&random, 0, 9) < (pushed / 700 % 2 ? 3 : 7)) queue_push(queue, &(int){pushed++});
        else if (queue_pop(queue, &got, 0)) assert_int_equal(got, popped++);
        else assert_int_equal(pushed, popped);
    queue_destroy(queue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_group_takes_its_own_jobs_back_in_order_with_any_number_of_workers),
        cmocka_unit_test(a_cancelled_job_that_has_not_started_comes_back_without_running),
        cmocka_unit_test(a_queue_stays_in_order_as_it_grows_and_drains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
