/* read/prose/rows.h: holds rows until it is certain where their grids end.
 *
 * A title, a one-line puzzle or the end of the input settles them. Frames, comments and empty lines
 * do not, but each row notes the gap above it, and nine rows that empty lines set apart are a grid
 * at once. */
#ifndef SUDOKU_READ_PROSE_ROWS_H
#define SUDOKU_READ_PROSE_ROWS_H

#include "read/prose/cut.h"

/* Set `out`, `typed` and `refuse_row`, and all else to zero. */
typedef struct {
    const sudoku_outlet *out;
    bool typed;
    void (*refuse_row)(int number, sudoku_fault fault);
    bool failed; /* for want of memory */

    sudoku_held_row *at;
    int count;
    size_t capacity;
    int sure; /* how many are not ROW_OR_TITLE */

    /* How the latest row with a blank is written. Until there is one, nothing tells whether a
     * ROW_OR_RULE is a row, so those held are `undecided`. */
    char blank;
    uint32_t look;
    int undecided;

    /* What lies above the next row. */
    int gap;
    sudoku_label label;
    bool has_lead; /* a title or a frame, which starts at `lead` */
    uint64_t lead;

    bool gathering; /* the last row comes from lines of one cell each */
    bool streaming; /* the run of rows grew too long to hold, so each ninth settles a grid */
} sudoku_rows;

/* `lone_cell` is as in sudoku_line. */
void sudoku_rows_add(sudoku_rows *rows, sudoku_held_row *held, int lone_cell);

/* Takes in an empty line, a comment or a frame. */
void sudoku_rows_add_gap(sudoku_rows *rows, sudoku_line_kind kind, sudoku_span span);

/* Sends the grids on, and forgets what lay below them. */
void sudoku_rows_end(sudoku_rows *rows);

/* Has a person type the line again if it is a damaged row, and returns whether so. */
bool sudoku_rows_refuse_typed(const sudoku_rows *rows, const sudoku_line *line);

#endif
