/* read/prose/cut.h: cuts rows into grids of nine.
 *
 * If they do not add up, the widest gaps show where the grids end. Whole pieces are read, and the
 * others refused, once for each grid that they seem to be. */
#ifndef SUDOKU_READ_PROSE_CUT_H
#define SUDOKU_READ_PROSE_CUT_H

#include "read/event.h"
#include "read/prose/line.h"

/* How firmly a row is set apart from the one before. Further empty lines count up to the widest. */
enum { GAP_COMMENT = 1, GAP_FRAME, GAP_FRAMES, GAP_EMPTY_LINE, GAP_WIDEST = GAP_EMPTY_LINE + 2 };

typedef struct {
    sudoku_row row;
    uint64_t line;
    bool is_scrap;      /* unless it is part of a grid, it is what is left of a one-line puzzle */
    int gap;            /* above it */
    sudoku_label label; /* of the title above it */
    sudoku_span source; /* with that title, and the frames around it */
    sudoku_span run;    /* as in sudoku_line */
} sudoku_held_row;

typedef struct {
    const sudoku_held_row *at;
    int count;
} sudoku_row_range;

/* How many rows at the top look like a heading: a few that may be titles, then a column header. */
int sudoku_heading_size(sudoku_row_range rows);

/* The rows below the heading, if without it they are whole grids; else all of them. */
sudoku_row_range sudoku_without_heading(sudoku_row_range rows);

/* Whether the first of nine rows is a column header or a title, and not one of them. */
bool sudoku_has_header(const sudoku_held_row *nine);

/* Whether the givens of nine rows break the rules, as those of misplaced rows mostly do. */
bool sudoku_rows_clash(const sudoku_held_row *nine);

int sudoku_widest_gap(sudoku_row_range rows);

/* Sends the grids on, whole or damaged. */
void sudoku_cut_grids(sudoku_row_range rows, const sudoku_outlet *out);

#endif
