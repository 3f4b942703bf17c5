/* read/pile.h: holds rows until it is certain where their grids end.
 *
 * A title, a one-line puzzle or the end of the input settles them. Frames, comments and empty lines
 * do not, but each row notes the gap above it, and nine rows that empty lines set apart are a grid
 * at once. */
#ifndef SUDOKU_READ_PILE_H
#define SUDOKU_READ_PILE_H

#include "read/grids.h"
#include "read/trace.h"

/* Set `out` and `trace`, and all else to zero. */
typedef struct {
    sudoku_queue *out;
    sudoku_trace *trace;

    sudoku_held_row *rows;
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

    bool after_puzzle; /* the last thing before the rows was a one-line puzzle */
    bool gathering;    /* the last row comes from lines of one cell each */
    bool streaming;    /* the run of rows grew too long to hold, so each ninth settles a grid */
} sudoku_pile;

/* `lone_cell` is as in sudoku_line. */
void sudoku_pile_add_row(sudoku_pile *pile, sudoku_held_row *held, int lone_cell);

/* Takes in an empty line, a comment or a frame. */
void sudoku_pile_add_gap(sudoku_pile *pile, sudoku_line_kind kind, sudoku_span span);

/* Offers the grids to the queue. The second also forgets what lay below them. */
void sudoku_pile_settle(sudoku_pile *pile);
void sudoku_pile_end(sudoku_pile *pile, bool after_puzzle);

/* Forgets the rows from that line on. */
void sudoku_pile_drop(sudoku_pile *pile, uint64_t line);

#endif
