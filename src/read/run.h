/* read/run.h: holds a run of rows until it is certain where its grids begin and end.
 *
 * A title, a one-line puzzle or the end of the input ends the run. Frames and empty lines do not,
 * but each row notes the gap above it: 0 for nothing, then one frame, more frames, one empty line,
 * two, and more. Nine rows that empty lines set apart are a grid at once, whatever follows. */
#ifndef SUDOKU_READ_RUN_H
#define SUDOKU_READ_RUN_H

#include "read/line.h"

/* Set `typed`, and all else to zero. */
typedef struct {
    sudoku_queue grids; /* what has been settled */
    bool typed;         /* the ninth row settles a grid */

    sudoku_row *rows;
    int count, capacity;
    int gap; /* below the last row */

    /* How the latest row with a blank is written. Until there is one, nothing tells whether a
     * ROW_OR_RULE is a row, so those held are `undecided`. */
    char blank;
    uint32_t look;
    int undecided;

    /* A row that is being gathered from lines of one cell each, as in indented JSON. */
    sudoku_row gathered;
    int gathered_cells;
    bool gathering; /* the lines just before made a whole row in this way */

    bool after_puzzle; /* the last thing before the run was a one-line puzzle */
    bool overflowed;   /* the run grew too long to hold, and its first grids were let go */
} sudoku_run;

/* Takes in what sudoku_read_line found. For LINE_PUZZLES, `row` may be NULL. */
void sudoku_run_add(sudoku_run *run, sudoku_line_kind kind, const sudoku_row *row);

/* Settles all that is held. */
void sudoku_run_end(sudoku_run *run);

static inline bool run_is_empty(const sudoku_run *run)
{
    return run->count == 0 && run->gathered_cells == 0;
}

void sudoku_run_free(sudoku_run *run);

#endif
