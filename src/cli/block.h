/* cli/block.h: some puzzles in a row, and the calls with which a command answers them:
 *
 *     solve_block(work);                                  the batch engine, for them all at once
 *     for (size_t i; next_puzzle(work, &i);)
 *         add_result(work, i, verdict_of(work, i))->grid = &work->solutions[i];
 *
 * next_puzzle answers the damaged puzzles itself. A command may run on any thread, and writes only
 * to its block. */
#ifndef SUDOKU_CLI_BLOCK_H
#define SUDOKU_CLI_BLOCK_H

#include "batch/pipeline.h"
#include "cli/command.h"
#include "cli/notes.h"
#include "core/grid.h"

/* Results are written in runs of this many, while they are still in the cache. */
enum { RESULTS_IN_A_RUN = 256 };

struct block {
    const settings *chosen;
    pipeline *flow;

    /* The puzzles from `next` to `end` of a list, which other blocks may share. A damaged one has a
     * grid that any engine refutes at once. The two arrays are as long as the list. */
    const char *file;
    sudoku_list *puzzles;
    uint64_t first; /* how many puzzles came before that list */
    size_t next, end;
    uint64_t *counts;
    sudoku_grid *solutions;
    double deadline; /* past this time, the rest is better left to other threads */
    int jobs;        /* how many threads it may use for one long count */

    result *results;
    size_t result_count, result_capacity;
    sudoku_buffer store, out;
    notes notes;
    uint64_t tally[OUTCOMES];
    int threads;     /* the most that ran at once on its behalf */
    bool unanswered; /* makes the exit status at least EXIT_UNANSWERED */
};

void free_block(block *work);

/* These fill in `counts`, up to 2, and the second also each puzzle's first solution. Where there
 * are pencil marks to honour, solve_marked must correct that. */
void count_block(block *work);
void solve_block(block *work);
void solve_marked(block *work, size_t i);

/* For next_puzzle: deals with a puzzle that is damaged or needs a note. False if it is damaged. */
bool admit_puzzle(block *work, size_t i);

/* Sets *i to the next puzzle that is not damaged, or returns false. */
static inline bool next_puzzle(block *work, size_t *i)
{
    while (work->next < work->end) {
        *i = work->next++;
        const sudoku_entry *entry = &work->puzzles->entries[*i];
        if (!(is_fault(entry->fault) | entry->has_marks | entry->solves_previous) ||
            admit_puzzle(work, *i))
            return true;
    }
    return false;
}

/* To be called after a puzzle that may have taken long. Past the deadline, it ends the block. */
void mind_the_time(block *work);

/* Writes the results so far, so that what they point to need last no longer. */
void write_out(block *work);

/* For add_result. */
void make_room_for_result(block *work);

/* These add a result, which lasts until the next is added: for a new puzzle, or for number `i`. */
static inline result *add_result_for(block *work, const sudoku_grid *puzzle, outcome status)
{
    if (work->result_count == work->result_capacity)
        make_room_for_result(work);
    result *made = &work->results[work->result_count++];
    made->entry = 0;
    made->status = status;
    made->hidden = made->continues = false;
    made->present = 0;
    made->instead = NULL;
    made->puzzle = made->grid = puzzle;
    made->starred = NULL;
    return made;
}

static inline result *add_result(block *work, size_t i, outcome status)
{
    result *made = add_result_for(work, &work->puzzles->grids[i], status);
    made->entry = (uint32_t)i;
    return made;
}

/* Ends a text or a list of cells that was added to the store from `start` on. */
static inline value stored_since(const block *work, size_t start)
{
    return (value){.text = {(uint32_t)start, (uint32_t)(work->store.length - start)}};
}

/* Stores the digits of a grid as a list of cells. */
value store_cells(block *work, const sudoku_grid *digits);

/* The verdict that follows from a count up to 2. */
static inline outcome verdict_of(const block *work, size_t i)
{
    sudoku_conflict conflict;
    if (work->counts[i] != 0)
        return work->counts[i] == 1 ? OUTCOME_UNIQUE : OUTCOME_MULTIPLE;
    return sudoku_find_conflict(&work->puzzles->grids[i], &conflict) ? OUTCOME_CONFLICT
                                                                     : OUTCOME_UNSOLVABLE;
}

/* Adds "No Solution" or "Multiple Solutions" as the result, with a note. */
result *add_refusal(block *work, size_t i, outcome status);

/* Adds that and returns false, unless the puzzle has exactly one solution. */
bool require_unique(block *work, size_t i);

/* Like start_note. */
sudoku_buffer *start_puzzle_note(block *work, size_t i, note_kind kind);

#endif
