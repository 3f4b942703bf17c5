/* cli/run/pipeline.h: runs jobs on threads, and finishes them in order.
 *
 *     fill  ->  work  ->  drain          fill and drain: one job at a time each, in order
 *               work                     work: many jobs at once
 *
 * A thread takes its job through all three stages, so the data stays in its cache. If an earlier
 * job is not drained yet, the thread leaves its own for later and starts another. Only a few jobs
 * for each thread may be under way, so memory stays bounded however slow one job or the output is.
 *
 * A job that proves slow can be split. Its rest then waits next in line, and is the first thing
 * that a free thread takes. */
#ifndef SUDOKU_CLI_RUN_PIPELINE_H
#define SUDOKU_CLI_RUN_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct pipeline pipeline;

typedef enum {
    FILLED_FULL,   /* more is waiting, so another thread would help */
    FILLED_PARTLY, /* more may come */
    FILLED_LATER,  /* it would have had to wait, and was told not to; this job is not used */
    FILLED_NOTHING /* the end; this job is not used */
} fill_result;

/* A job starts zeroed, and is used again and again. Stages get it and the shared context. */
typedef struct {
    size_t job_size;
    fill_result (*fill)(void *job, void *context, bool may_wait);
    void (*work)(void *job, void *context, pipeline *flow);
    bool (*drain)(void *job, void *context); /* false ends the run; may be NULL */
    void (*release)(void *job);              /* frees what a job owns; may be NULL */
} pipeline_stages;

/* Runs on the calling thread, and starts others as work piles up, to `threads` in all. A thread
 * that cannot start only makes it slower. Returns how many ran, or 0 when out of memory. */
int run_pipeline(const pipeline_stages *stages, void *context, int threads);

/* The calls below are for the `work` stage. */

/* Puts a new job in line right after this one. `divide` fills it, in place of the `fill` stage.
 * When memory is short, nothing happens. */
void split_job(pipeline *flow, void *job, void (*divide)(void *job, void *rest));

/* Fills the next job, so that this one can make a start on it. Never waits, and returns NULL if
 * none is ready. Once it is returned, that job is worked on like any other. */
void *borrow_job(pipeline *flow);
void return_job(pipeline *flow, void *job);

/* For output that is too large to hold: waits until all earlier jobs are drained, and drains what
 * this one has so far. It will be drained again when the work is done. */
void drain_early(pipeline *flow, void *job);

#endif
