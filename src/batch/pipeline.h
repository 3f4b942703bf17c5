/* batch/pipeline.h: runs blocks of work on threads, and finishes them in the order they began.
 *
 *     fill  ->  work  ->  drain          fill and drain: one block at a time each, in order
 *               work                     work: many blocks at once
 *
 * Each thread takes its block through all three stages, so the data stays in its cache. If an
 * earlier block is not drained yet, it leaves its own for that block's thread and starts another.
 * There are two blocks for each thread; when none is free it waits, so memory stays bounded
 * however slow one block or the output is. */
#ifndef SUDOKU_BATCH_PIPELINE_H
#define SUDOKU_BATCH_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct pipeline pipeline;

typedef enum {
    FILLED_FULL,   /* more is waiting, so another thread would help */
    FILLED_PARTLY, /* more may come */
    FILLED_NOTHING /* the end; this block is not used */
} fill_result;

/* A block starts zeroed, and is used again and again. Stages get it and the shared context. */
typedef struct {
    size_t block_size;
    fill_result (*fill)(void *block, void *context);
    void (*work)(void *block, void *context, pipeline *flow);
    bool (*drain)(void *block, void *context); /* false ends the run; may be NULL */
    void (*release)(void *block);              /* frees what a block owns; may be NULL */
} pipeline_stages;

/* Runs on the calling thread, and starts others as blocks come full, to `jobs` in all. A thread
 * that cannot start only makes it slower. Returns how many ran, or 0 when out of memory. */
int run_pipeline(const pipeline_stages *stages, void *context, int jobs);

/* For a `work` whose output is too large to hold: waits until all earlier blocks are drained, and
 * drains what this one has so far. It will be drained again when the work is done. */
void drain_early(pipeline *flow, void *block);

#endif
