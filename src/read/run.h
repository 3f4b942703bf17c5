/* read/run.h: holds a run of rows until it is certain where its grids begin and end.
 *
 * A title, a one-line puzzle or the end of the input ends the run. Frames, comments and empty
 * lines do not, but each row notes the gap above it. Nine rows that empty lines set apart are a
 * grid at once, whatever follows. */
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
    int delimiters;    /* in the line of that puzzle */
    bool overflowed;   /* the run grew too long to hold, and its first grids were let go */
} sudoku_run;

/* Takes in what sudoku_read_line found. */
void sudoku_run_add(sudoku_run *run, sudoku_line_kind kind, const sudoku_row *row);

/* Settles all that is held. */
void sudoku_run_end(sudoku_run *run);

static inline bool run_is_empty(const sudoku_run *run)
{
    return run->count == 0 && run->gathered_cells == 0;
}

/* grids.c cuts rows into grids of nine. If they do not add up, the widest gaps show where the grids
 * part: whole pieces are read, and the others refused, once for each grid that they seem to be. */
typedef struct {
    const sudoku_row *at;
    int count;
} sudoku_rows;

/* How many rows at the top look like a heading: scraps, and then a column header. */
int sudoku_heading_size(sudoku_rows rows);

/* The rows below the heading, if that makes them add up to whole grids; else all of them. */
sudoku_rows sudoku_without_heading(sudoku_rows rows);

/* Whether the givens of nine rows break the rules, as those of misplaced rows mostly do. */
bool sudoku_rows_clash(const sudoku_row *nine);

/* Whether the first of nine rows is a column header or a title, and not one of them. */
bool sudoku_has_header(const sudoku_row *nine);

/* The widest gap between two of the rows. */
int sudoku_widest_gap(sudoku_rows rows);

/* Queues the grids, whole or damaged. `after_puzzle` says that a one-line puzzle came just before,
 * so that a scrap is likely what is left of another. */
void sudoku_cut_grids(sudoku_rows rows, bool after_puzzle, sudoku_queue *out);

#endif
