/* The pipeline, on jobs that copy a range of numbers to an output. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cli/run/pipeline.h"
#include "support/support.h"

enum { NUMBERS = 20000, JOB_LENGTH = 50 };

typedef struct {
    int next, end;
    int held[JOB_LENGTH], held_count;
} copying;

typedef struct {
    int split_every, drain_every, stop_at; /* by number; 0 is never */
    fill_result filled;
    bool borrows;

    int handed_out;
    int output[NUMBERS];
    atomic_int drained, most_ahead, borrowed;
} run;

static atomic_int released;

static fill_result fill(void *argument, void *context, bool may_wait)
{
    copying *job = argument;
    run *all = context;
    if (all->handed_out == NUMBERS)
        return FILLED_NOTHING;
    if (!may_wait && all->handed_out / JOB_LENGTH % 3 == 0)
        return FILLED_LATER;
    job->next = all->handed_out;
    job->end = all->handed_out += JOB_LENGTH;
    const int ahead = all->handed_out - all->drained;
    all->most_ahead = ahead > all->most_ahead ? ahead : all->most_ahead;
    return all->filled;
}

static void divide(void *first, void *second)
{
    copying *job = first, *rest = second;
    rest->end = job->end;
    rest->next = job->end = job->next;
}

static void work(void *argument, void *context, pipeline *flow)
{
    copying *job = argument;
    run *all = context;
    copying *const ahead = all->borrows ? borrow_job(flow) : NULL;
    if (ahead != NULL) {
        ahead->held[ahead->held_count++] = ahead->next++;
        all->borrowed++;
        return_job(flow, ahead);
    }
    while (job->next < job->end) {
        const int number = job->held[job->held_count++] = job->next++;
        if (all->split_every != 0 && number % all->split_every == 0 && job->next < job->end)
            split_job(flow, job, divide);
        if (all->drain_every != 0 && number % all->drain_every == 0)
            drain_early(flow, job);
    }
}

static bool drain(void *argument, void *context)
{
    copying *job = argument;
    run *all = context;
    for (int i = 0; i < job->held_count; i++)
        all->output[all->drained++] = job->held[i];
    job->held_count = 0;
    return all->stop_at == 0 || all->drained < all->stop_at;
}

static void release(void *job)
{
    (void)job;
    released++;
}

/* Checks that `wanted` numbers came out in order, and returns how many threads ran. */
static int copy_numbers(run *all, int threads, int wanted)
{
    static const pipeline_stages stages = {sizeof(copying), fill, work, drain, release};
    released = 0;
    const int ran = run_pipeline(&stages, all, threads);
    assert_int_equal(all->drained, wanted);
    for (int i = 0; i < wanted; i++)
        assert_int_equal(all->output[i], i);
    return ran;
}

/* The ISO platform has one thread. */
static int possible(int threads)
{
    const char *platform = getenv("PLATFORM");
    return platform != NULL && strcmp(platform, "iso") == 0 ? 1 : threads;
}

static void jobs_are_drained_in_order_with_few_under_way(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        run all = {.filled = FILLED_FULL};
        assert_int_equal(copy_numbers(&all, threads, NUMBERS), possible(threads));
        assert_in_range(all.most_ahead, JOB_LENGTH, 3 * threads * JOB_LENGTH);
        assert_in_range(released, 1, 3 * threads);
    }
}

static void jobs_that_are_not_full_start_no_thread(void **state)
{
    (void)state;
    run all = {.filled = FILLED_PARTLY};
    assert_int_equal(copy_numbers(&all, 4, NUMBERS), 1);
}

static void split_jobs_keep_their_place_and_start_threads(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        run all = {.split_every = threads, .filled = FILLED_PARTLY};
        assert_int_equal(copy_numbers(&all, threads, NUMBERS), possible(threads));
    }
}

static void an_early_drain_waits_its_turn(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        run all = {.split_every = 17, .drain_every = 7, .filled = FILLED_FULL};
        copy_numbers(&all, threads, NUMBERS);
    }
}

static void a_borrowed_job_is_finished_in_its_turn(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        run all = {.split_every = 37, .borrows = true, .filled = FILLED_FULL};
        copy_numbers(&all, threads, NUMBERS);
        assert_true(threads > 1 || all.borrowed > 0);
    }
}

static void a_drain_can_end_the_run(void **state)
{
    (void)state;
    for (int threads = 1; threads <= 8; threads++) {
        run all = {.stop_at = 10 * JOB_LENGTH, .filled = FILLED_FULL};
        copy_numbers(&all, threads, all.stop_at);
        assert_in_range(all.handed_out, all.stop_at, all.stop_at + 3 * threads * JOB_LENGTH);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jobs_are_drained_in_order_with_few_under_way),
        cmocka_unit_test(jobs_that_are_not_full_start_no_thread),
        cmocka_unit_test(split_jobs_keep_their_place_and_start_threads),
        cmocka_unit_test(an_early_drain_waits_its_turn),
        cmocka_unit_test(a_borrowed_job_is_finished_in_its_turn),
        cmocka_unit_test(a_drain_can_end_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
