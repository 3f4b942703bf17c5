/* cli/run/report.h: what has been made of some puzzles and is yet to be printed: their results,
 * the text of those, the notes on them, and totals. */
#ifndef SUDOKU_CLI_RUN_REPORT_H
#define SUDOKU_CLI_RUN_REPORT_H

#include <assert.h>

#include "cli/run/batch.h"
#include "cli/writers/writer.h"

/* Results are formatted in runs of this many, while they are still in the cache. */
enum { RESULTS_IN_A_RUN = 256 };

typedef struct {
    uint64_t outcomes[OUTCOMES];
    uint64_t blanks, right; /* of the puzzles graded, and those that their answers fill rightly */
    bool has_failed;        /* makes the exit status at least EXIT_FAILED */
} totals;

/* It starts zeroed, and is used again and again. */
struct report {
    const settings *chosen;
    const batch *input; /* NULL for puzzles that were not read */

    result *results;
    size_t count, capacity;
    char *rooms; /* one for each result; see room_of */
    size_t room_size;
    sudoku_buffer store; /* the results' texts and lists of cells */
    sudoku_buffer out;   /* the results that have been formatted */
    notes notes;
    totals sum;
};

void start_report(report *made, const settings *chosen, const batch *input);
void free_report(report *made);

/* Has the writer turn some results into text. `memory` is for a serial writer. */
void format_results(report *made, size_t from, size_t count, writer_memory *memory);

/* Moves the totals to those of the whole run. */
void move_totals(totals *from, totals *to);

static inline void forget_results(report *made)
{
    made->count = made->store.length = 0;
}

/* Adds a result for this puzzle. There must be room for it. */
static inline result *new_result(report *made, const sudoku_grid *puzzle, outcome status)
{
    assert(made->count < made->capacity);
    result *added = &made->results[made->count++];
    added->entry = 0;
    added->status = status;
    added->hidden = added->continues = false;
    added->present = 0;
    added->instead = NULL;
    added->puzzle = added->grid = puzzle;
    added->starred = NULL;
    added->marks = NULL;
    added->disguise = NULL;
    return added;
}

/* Room for what a result points to, which lasts as long as that does. It holds a grid, or as many
 * bytes as the command asks for. */
static inline void *room_of(report *made, const result *one)
{
    return made->rooms + (size_t)(one - made->results) * made->room_size;
}

/* Ends a text or a list of cells that was added to the store from `start` on. */
static inline value stored_since(const report *made, size_t start)
{
    return (value){.text = {(uint32_t)start, (uint32_t)(made->store.length - start)}};
}

/* Stores the digits of a grid as a list of cells. */
value store_cells(report *made, const sudoku_grid *digits);

#endif
