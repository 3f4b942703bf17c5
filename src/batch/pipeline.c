#include "batch/pipeline.h"

#include <stdlib.h>

#include "os/os.h"

typedef struct slot {
    void *block;
    bool worked;
    struct slot *next; /* in the queue or among the spares */
} slot;

struct pipeline {
    const pipeline_stages *stages;
    void *context;
    int jobs;

    os_monitor *monitor;   /* guards all below */
    slot *oldest, *newest; /* the queue of blocks that are filled and not yet drained */
    slot *spares;          /* the latest first, as it is still in the cache */
    bool filling, draining;
    bool ended;   /* fill no more */
    bool stopped; /* drain no more */
    os_thread **helpers;
    int helper_count;
};

static void *serve(void *argument);

static void put_spare(pipeline *flow, slot *spare)
{
    spare->worked = false;
    spare->next = flow->spares;
    flow->spares = spare;
}

/* These two are called with the lock held, and let go of it during the stage. */
static slot *fill_next(pipeline *flow)
{
    while (!flow->ended && (flow->filling || flow->spares == NULL))
        os_wait(flow->monitor);
    if (flow->ended)
        return NULL;
    slot *const taken = flow->spares;
    flow->spares = taken->next;
    taken->next = NULL;

    flow->filling = true;
    os_unlock(flow->monitor);
    const fill_result result = flow->stages->fill(taken->block, flow->context);
    os_lock(flow->monitor);
    flow->filling = false;
    flow->ended |= result == FILLED_NOTHING;
    os_wake_all(flow->monitor);
    if (flow->ended)
        return NULL;

    *(flow->oldest == NULL ? &flow->oldest : &flow->newest->next) = taken;
    flow->newest = taken;
    if (result == FILLED_FULL && flow->helper_count + 1 < flow->jobs) {
        flow->helpers[flow->helper_count] = os_start_thread(serve, flow);
        if (flow->helpers[flow->helper_count] != NULL)
            flow->helper_count++;
        else
            flow->jobs = 0;
    }
    return taken;
}

static void drain_worked(pipeline *flow)
{
    while (!flow->draining && flow->oldest != NULL && flow->oldest->worked) {
        slot *const oldest = flow->oldest;
        if (!flow->stopped && flow->stages->drain != NULL) {
            flow->draining = true;
            os_unlock(flow->monitor);
            const bool go_on = flow->stages->drain(oldest->block, flow->context);
            os_lock(flow->monitor);
            flow->draining = false;
            flow->stopped = !go_on;
            flow->ended |= !go_on;
        }
        flow->oldest = oldest->next;
        put_spare(flow, oldest);
        os_wake_all(flow->monitor);
    }
}

static void *serve(void *argument)
{
    pipeline *const flow = argument;
    os_lock(flow->monitor);
    for (slot *mine; (mine = fill_next(flow)) != NULL;) {
        os_unlock(flow->monitor);
        flow->stages->work(mine->block, flow->context, flow);
        os_lock(flow->monitor);
        mine->worked = true;
        drain_worked(flow);
    }
    os_unlock(flow->monitor);
    return NULL;
}

void drain_early(pipeline *flow, void *block)
{
    os_lock(flow->monitor);
    while (flow->oldest->block != block)
        os_wait(flow->monitor);
    const bool stopped = flow->stopped;
    os_unlock(flow->monitor);
    if (!stopped)
        flow->stages->drain(block, flow->context);
}

int run_pipeline(const pipeline_stages *stages, void *context, int jobs)
{
    const size_t slot_count = 2 * (size_t)jobs;
    pipeline flow = {.stages = stages, .context = context, .jobs = jobs};
    slot *slots = calloc(slot_count, sizeof *slots);
    char *blocks = calloc(slot_count, stages->block_size);
    flow.helpers = calloc((size_t)jobs, sizeof(os_thread *));
    flow.monitor = os_new_monitor();

    int threads = 0;
    if (slots != NULL && blocks != NULL && flow.helpers != NULL && flow.monitor != NULL) {
        for (size_t i = 0; i < slot_count; i++) {
            slots[i].block = blocks + i * stages->block_size;
            put_spare(&flow, &slots[i]);
        }
        serve(&flow); /* once it returns the run has ended, so no more helpers start */
        for (threads = 1; threads <= flow.helper_count; threads++)
            os_join_thread(flow.helpers[threads - 1]);
        for (size_t i = 0; i < slot_count && stages->release != NULL; i++)
            stages->release(slots[i].block);
    }
    if (flow.monitor != NULL)
        os_free_monitor(flow.monitor);
    free(flow.helpers);
    free(blocks);
    free(slots);
    return threads;
}
