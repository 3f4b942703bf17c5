/* cli/run/job.h: one thread's piece of work: a range of a batch, and the output that comes of it.
 *
 * run_job hands each puzzle of the range to the command, which adds its result:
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

#include "cli/run/batch.h"
#include "cli/run/pipeline.h"
#include "cli/run/progress.h"
#include "cli/writers/writer.h"

/* Results are formatted in runs of this many, while they are still in the cache. */
enum { RESULTS_IN_A_RUN = 256 };

struct job {
    const settings *chosen;
    pipeline *flow;
    progress *shown;

    batch *input;     /* NULL for puzzles that were not read */
    batch *owned;     /* `input` if this job has the last of its puzzles; otherwise a spare */
    size_t next, end; /* the puzzles still to do */
    size_t share;     /* how many of them it keeps when it starts */
    job *borrowed;    /* the next one, while the lanes run on into its batch */
    double started;

    result *results;
    sudoku_grid *grids; /* one for each result; see own_grid */
    size_t result_count, result_capacity;
    sudoku_buffer store; /* the results' texts and lists of cells */
    sudoku_buffer out;   /* the results that have been formatted */
    notes notes;
    uint64_t tally[OUTCOMES];
    uint64_t blanks, right; /* of the puzzles graded, and those that their answers fill rightly */
    double seconds;
    bool unanswered; /* makes the exit status at least EXIT_UNANSWERED */
};

/* For the `work` stage of a pipeline of jobs. */
void run_job(job *work, pipeline *flow);
void free_job(job *work);

/* For a job that gets its results without run_job. */
void make_room_for_results(job *work);

/* Has the writer turn some results into text. `memory` is for a writer that works in order. */
void format_results(job *work, size_t from, size_t count, writer_memory *memory);

/* The calls below are for commands. */

/* To be called after work that may have taken long. If the job is overdue, it ends with this
 * puzzle. */
void mind_the_time(job *work);

/* Formats the results so far, so that what they point to need last no longer. */
void flush_results(job *work);

/* These add a result, which lasts until the next is added: for a new puzzle, or for number `i`. */
static inline result *add_result_for(job *work, const sudoku_grid *puzzle, outcome status)
{
    if (work->result_count == work->result_capacity)
        flush_results(work);
    result *made = &work->results[work->result_count++];
    made->entry = 0;
    made->status = status;
    made->hidden = made->continues = false;
    made->present = 0;
    made->instead = NULL;
    made->puzzle = made->grid = puzzle;
    made->starred = NULL;
    made->marks = NULL;
    made->disguise = NULL;
    return made;
}

static inline result *add_result(job *work, size_t i, outcome status)
{
    result *made = add_result_for(work, &work->input->puzzles.grids[i], status);
    made->entry = (uint32_t)i;
    made->marks = sukaku_at(&work->input->puzzles, i);
    return made;
}

/* Room for a grid that lasts as long as the result does. */
static inline sudoku_grid *own_grid(job *work, const result *made)
{
    return &work->grids[made - work->results];
}

/* Ends a text or a list of cells that was added to the store from `start` on. */
static inline value stored_since(const job *work, size_t start)
{
    return (value){.text = {(uint32_t)start, (uint32_t)(work->store.length - start)}};
}

/* Stores the digits of a grid as a list of cells. */
value store_cells(job *work, const sudoku_grid *digits);

static inline outcome verdict_at(const job *work, size_t i)
{
    return verdict_of(&work->input->puzzles.grids[i], work->input->counts[i]);
}

/* Adds "Invalid" as the result and returns false, if the puzzle is a Sukaku and the format could
 * not hold its marks. */
bool require_room_for_marks(job *work, size_t i);

/* Adds "missing" as the result, and says why in that slot. */
result *add_missing(job *work, size_t i, int slot);

/* Adds "No Solution" or "Multiple Solutions" as the result, with a note. */
result *add_refusal(job *work, size_t i, outcome status);

/* Adds that and returns false, unless the puzzle has exactly one solution. */
bool require_unique(job *work, size_t i);

/* Like start_note. */
sudoku_buffer *start_puzzle_note(job *work, size_t i, note_kind kind);

#endif
