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

static void put_spare(pipeline *line, slot *spare)
{
    spare->worked = false;
    spare->next = line->spares;
    line->spares = spare;
}

/* These two are called with the lock held, and let go of it during the stage. */
static slot *fill_next(pipeline *line)
{
    while (!line->ended && (line->filling || line->spares == NULL))
        os_wait(line->monitor);
    if (line->ended)
        return NULL;
    slot *const taken = line->spares;
    line->spares = taken->next;
    taken->next = NULL;

    line->filling = true;
    os_unlock(line->monitor);
    const fill_result result = line->stages->fill(taken->block, line->context);
    os_lock(line->monitor);
    line->filling = false;
    line->ended |= result == FILLED_NOTHING;
    os_wake_all(line->monitor);
    if (line->ended)
        return NULL;

    *(line->oldest == NULL ? &line->oldest : &line->newest->next) = taken;
    line->newest = taken;
    if (result == FILLED_FULL && line->helper_count + 1 < line->jobs) {
        line->helpers[line->helper_count] = os_start_thread(serve, line);
        if (line->helpers[line->helper_count] != NULL)
            line->helper_count++;
        else
            line->jobs = 0;
    }
    return taken;
}

static void drain_worked(pipeline *line)
{
    while (!line->draining && line->oldest != NULL && line->oldest->worked) {
        slot *const oldest = line->oldest;
        if (!line->stopped && line->stages->drain != NULL) {
            line->draining = true;
            os_unlock(line->monitor);
            const bool go_on = line->stages->drain(oldest->block, line->context);
            os_lock(line->monitor);
            line->draining = false;
            line->stopped = !go_on;
            line->ended |= !go_on;
        }
        line->oldest = oldest->next;
        put_spare(line, oldest);
        os_wake_all(line->monitor);
    }
}

static void *serve(void *argument)
{
    pipeline *const line = argument;
    os_lock(line->monitor);
    for (slot *mine; (mine = fill_next(line)) != NULL;) {
        os_unlock(line->monitor);
        line->stages->work(mine->block, line->context, line);
        os_lock(line->monitor);
        mine->worked = true;
        drain_worked(line);
    }
    os_unlock(line->monitor);
    return NULL;
}

void drain_early(pipeline *line, void *block)
{
    os_lock(line->monitor);
    while (line->oldest->block != block)
        os_wait(line->monitor);
    const bool stopped = line->stopped;
    os_unlock(line->monitor);
    if (!stopped)
        line->stages->drain(block, line->context);
}

int run_pipeline(const pipeline_stages *stages, void *context, int jobs)
{
    const size_t slot_count = 2 * (size_t)jobs;
    pipeline line = {.stages = stages, .context = context, .jobs = jobs};
    slot *slots = calloc(slot_count, sizeof *slots);
    char *blocks = calloc(slot_count, stages->block_size);
    line.helpers = calloc((size_t)jobs, sizeof(os_thread *));
    line.monitor = os_new_monitor();

    int threads = 0;
    if (slots != NULL && blocks != NULL && line.helpers != NULL && line.monitor != NULL) {
        for (size_t i = 0; i < slot_count; i++) {
            slots[i].block = blocks + i * stages->block_size;
            put_spare(&line, &slots[i]);
        }
        serve(&line); /* once it returns the run has ended, so no more helpers start */
        for (threads = 1; threads <= line.helper_count; threads++)
            os_join_thread(line.helpers[threads - 1]);
        for (size_t i = 0; i < slot_count && stages->release != NULL; i++)
            stages->release(slots[i].block);
    }
    if (line.monitor != NULL)
        os_free_monitor(line.monitor);
    free(line.helpers);
    free(blocks);
    free(slots);
    return threads;
}
