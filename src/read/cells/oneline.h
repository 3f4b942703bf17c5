/* read/cells/oneline.h: finds the grids that stand within one line or one field.
 *
 * A run of 81 cells is a grid, and so are the forms of read/cells/marks.h. Another long run is a
 * damaged one. Whatever else the text holds is no concern of this module. */
#ifndef SUDOKU_READ_CELLS_ONELINE_H
#define SUDOKU_READ_CELLS_ONELINE_H

#include "read/cells/found.h"
#include "read/cells/words.h"

/* One word this long is more than two rows that have run together with a typo. */
enum { LONG_WORD = 2 * DIGITS + 2 };

/* A sum of runs, to say what is wrong with them. All zeros is a sum of nothing. */
typedef struct {
    int words, longest;
    int cells, blanks, letters;
    int strokes;    /* how many of the blanks might be decoration */
    int highest;    /* digit */
    int32_t letter; /* the likeliest to be a mistyped cell, or 0 */
    bool triples;   /* some long run comes in threes */
} sudoku_sum;

void sudoku_sum_add(sudoku_sum *sum, const sudoku_run *run);

/* Why these cells are not a row (`wanted` is 9) or not a puzzle (81). */
sudoku_fault sudoku_sum_fault(const sudoku_sum *sum, int wanted);

/* Whether the run is too long for a row and has too many blanks for a number. */
bool sudoku_is_remnant(const sudoku_run *run);

/* Whether the text could be the start of a puzzle: it is only cells, and its first row repeats no
 * digit. So `530070` could, and `2024` could not. `blank` is their symbol; BLANK_NONE is any. */
bool sudoku_could_start_grid(sudoku_text text, char blank);

/* Receives a grid, the text that it stands in, and the text between it and the grid before. */
typedef void sudoku_grid_visitor(const sudoku_found *found, sudoku_text place, sudoku_text before,
                                 void *context);

/* Visits the grids in order, and returns how many there are. `visit` may be NULL. */
int sudoku_find_grids(sudoku_text text, sudoku_grid_visitor *visit, void *context);

/* How many of them, whole or damaged, have blanks. */
int sudoku_count_unsolved(sudoku_text text);

#endif
