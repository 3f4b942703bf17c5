#include "cli/run/pipeline.h"

#include <stdlib.h>

#include "os/os.h"

/* For each thread: how long the line may be for another job to be filled, and how far down the
 * line a job that was split off may start. */
enum { FILLED_A_THREAD = 3, STARTED_A_THREAD = 4 };

typedef struct slot {
    struct slot *next; /* in the line or among the spares */
    enum { WAITING, WORKING, WORKED } state;
    max_align_t job[];
} slot;

struct pipeline {
    const pipeline_stages *stages;
    void *context;
    int threads;

    os_monitor *monitor; /* guards all below */
    slot *line;          /* the jobs that are filled and not yet drained, the oldest first */
    slot *spares;        /* the latest first, as it is still in the cache */
    bool filling, draining;
    bool ended;   /* fill no more */
    bool stopped; /* drain no more */
    bool out_of_memory;
    os_thread **helpers;
    int helper_count, most_helpers;
};

static void *serve(void *argument);

/* The static functions are called with the lock held. They let go of it during a stage. */

static void start_helper(pipeline *flow)
{
    if (flow->helper_count == flow->most_helpers)
        return;
    flow->helpers[flow->helper_count] = os_start_thread(serve, flow);
    if (flow->helpers[flow->helper_count] != NULL)
        flow->helper_count++;
    else
        flow->most_helpers = flow->helper_count;
}

static void insert(slot **place, slot *added)
{
    added->next = *place;
    *place = added;
}

static slot *take_spare(pipeline *flow)
{
    slot *const spare = flow->spares;
    if (spare == NULL)
        return calloc(1, sizeof *spare + flow->stages->job_size);
    flow->spares = spare->next;
    return spare;
}

/* Returns the slot that it has put in line, or NULL. */
static slot *fill_next(pipeline *flow, bool may_wait)
{
    slot *const taken = take_spare(flow);
    if (taken == NULL) {
        flow->out_of_memory = flow->ended = true;
        return NULL;
    }
    flow->filling = true;
    os_unlock(flow->monitor);
    const fill_result result = flow->stages->fill(taken->job, flow->context, may_wait);
    os_lock(flow->monitor);
    flow->filling = false;
    flow->ended |= result == FILLED_NOTHING;
    os_wake_all(flow->monitor);
    if (flow->ended || result == FILLED_LATER) {
        insert(&flow->spares, taken);
        return NULL;
    }

    slot **end = &flow->line;
    while (*end != NULL)
        end = &(*end)->next;
    insert(end, taken);
    taken->state = may_wait ? WAITING : WORKING;
    if (result == FILLED_FULL)
        start_helper(flow);
    return taken;
}

static bool may_fill(const pipeline *flow)
{
    int length = 0;
    for (const slot *each = flow->line; each != NULL; each = each->next)
        length++;
    return length < FILLED_A_THREAD * flow->threads && !flow->filling && !flow->ended;
}

static void drain_worked(pipeline *flow)
{
    while (!flow->draining && flow->line != NULL && flow->line->state == WORKED) {
        slot *const oldest = flow->line;
        if (!flow->stopped && flow->stages->drain != NULL) {
            flow->draining = true;
            os_unlock(flow->monitor);
            const bool go_on = flow->stages->drain(oldest->job, flow->context);
            os_lock(flow->monitor);
            flow->draining = false;
            flow->stopped = !go_on;
            flow->ended |= !go_on;
        }
        flow->line = oldest->next;
        insert(&flow->spares, oldest);
        os_wake_all(flow->monitor);
    }
}

static void work_on(pipeline *flow, slot *mine)
{
    mine->state = WORKING;
    os_unlock(flow->monitor);
    flow->stages->work(mine->job, flow->context, flow);
    os_lock(flow->monitor);
    mine->state = WORKED;
    drain_worked(flow);
}

/* Every thread runs this. It stays until the line is empty, since any job may yet be split. */
static void *serve(void *argument)
{
    pipeline *const flow = argument;
    os_lock(flow->monitor);
    while (!flow->ended || flow->line != NULL) {
        slot *waiting = flow->line;
        int ahead = 0;
        for (; waiting != NULL && waiting->state != WAITING; waiting = waiting->next)
            ahead++;
        if (waiting != NULL && ahead < STARTED_A_THREAD * flow->threads)
            work_on(flow, waiting);
        else if (may_fill(flow))
            fill_next(flow, true);
        else
            os_wait(flow->monitor);
    }
    os_unlock(flow->monitor);
    return NULL;
}

static slot *slot_of(void *job)
{
    return (void *)((char *)job - offsetof(slot, job));
}

void split_job(pipeline *flow, void *job, void (*divide)(void *job, void *rest))
{
    os_lock(flow->monitor);
    slot *const rest = take_spare(flow);
    if (rest != NULL) {
        divide(job, rest->job);
        rest->state = WAITING;
        insert(&slot_of(job)->next, rest);
        start_helper(flow);
        os_wake_all(flow->monitor);
    }
    os_unlock(flow->monitor);
}

void *borrow_job(pipeline *flow)
{
    os_lock(flow->monitor);
    slot *const next = may_fill(flow) ? fill_next(flow, false) : NULL;
    os_unlock(flow->monitor);
    return next != NULL ? next->job : NULL;
}

void return_job(pipeline *flow, void *job)
{
    os_lock(flow->monitor);
    slot_of(job)->state = WAITING;
    os_wake_all(flow->monitor);
    os_unlock(flow->monitor);
}

void drain_early(pipeline *flow, void *job)
{
    os_lock(flow->monitor);
    while (flow->line != slot_of(job))
        os_wait(flow->monitor);
    const bool stopped = flow->stopped;
    os_unlock(flow->monitor);
    if (!stopped)
        flow->stages->drain(job, flow->context);
}

int run_pipeline(const pipeline_stages *stages, void *context, int threads)
{
    pipeline flow = {stages,
                     context,
                     threads,
                     os_new_monitor(),
                     .most_helpers = threads - 1,
                     .helpers = calloc((size_t)threads, sizeof(os_thread *))};
    flow.out_of_memory = flow.monitor == NULL || flow.helpers == NULL;
    if (!flow.out_of_memory)
        serve(&flow); /* once it returns the run has ended, so no more helpers start */
    for (int i = 0; i < flow.helper_count; i++)
        os_join_thread(flow.helpers[i]);

    while (flow.spares != NULL) {
        slot *const spare = take_spare(&flow);
        if (stages->release != NULL)
            stages->release(spare->job);
        free(spare);
    }
    if (flow.monitor != NULL)
        os_free_monitor(flow.monitor);
    free(flow.helpers);
    return flow.out_of_memory ? 0 : flow.helper_count + 1;
}
