/* cli/run/job.h: one thread's piece of work: a range of a batch, and the report that comes of it.
 *
 * run_job has the engine solve the batch, and hands each puzzle of the range to the command, which
 * adds its result:
 *
 *     static void process(job *work, size_t i)
 *     {
 *         if (require_unique(work, i))
 *             add_result(work, i, OUTCOME_UNIQUE)->grid = &work->input->solutions[i];
 *     }
 *
 * A job starts with a whole batch. If that proves slow, the job ends early and leaves the rest to
 * new jobs, which any thread may take. So results keep coming and all cores work, wherever in the
 * input the slow puzzles lie. */
#ifndef SUDOKU_CLI_RUN_JOB_H
#define SUDOKU_CLI_RUN_JOB_H

#include "cli/run/pipeline.h"
#include "cli/run/progress.h"
#include "cli/run/report.h"

struct job {
    const settings *chosen;
    pipeline *flow;
    progress *shown;

    /* Jobs are printed in order, and are filled again only after that. So a batch lasts as long as
     * any job needs it, if the job with its last puzzles owns it. The other jobs own a spare batch,
     * or none. When a job is divided, its `owned` changes places with that of its rest. */
    batch *input, *owned;

    size_t next, end; /* the puzzles still to do */
    size_t share;     /* how many of them it keeps when it starts */
    job *borrowed;    /* the next one, while the lanes run on into its batch */
    double started, seconds;
    report made;
};

/* Gives the job the whole of the batch that it owns. */
void start_job(job *work, const settings *chosen, progress *shown);

/* For the `work` stage of a pipeline of jobs. */
void run_job(job *work, pipeline *flow);
void free_job(job *work);

/* The calls below are for commands. */

/* To be called after work that may have taken long. If the job is overdue, it ends with this
 * puzzle. */
void mind_the_time(job *work);

/* Has the results so far formatted, and printed if their text is long. */
void flush_results(job *work);

/* Adds a result for puzzle `i`, which may be changed until the next is added. */
static inline result *add_result(job *work, size_t i, outcome status)
{
    if (work->made.count == work->made.capacity)
        flush_results(work);
    result *added = new_result(&work->made, &work->input->puzzles.grids[i], status);
    added->entry = (uint32_t)i;
    added->marks = sukaku_at(&work->input->puzzles, i);
    return added;
}

/* Adds "Invalid" as the result, with the cause as an error. */
result *add_damaged(job *work, size_t i);

/* A grid that lasts as long as the result does. */
static inline sudoku_grid *own_grid(job *work, const result *one)
{
    return room_of(&work->made, one);
}

static inline outcome verdict_at(const job *work, size_t i)
{
    return verdict_of(&work->input->puzzles.grids[i], work->input->counts[i]);
}

#endif
