/* read/cells/oneline.h: finds the grids that stand within one line or one field.
 *
 * A run of 81 cells is a grid, and so are the forms of read/cells/marks.h. Another long run is a
 * damaged one. Whatever else the text holds is no concern of this module. */
#ifndef SUDOKU_READ_CELLS_ONELINE_H
#define SUDOKU_READ_CELLS_ONELINE_H

#include "read/cells/fault.h"
#include "read/cells/words.h"

/* One word this long is more than two rows that have run together with a typo. */
enum { LONG_WORD = 2 * DIGITS + 2 };

/* A grid as it was found, whole or damaged. */
typedef struct {
    sudoku_fault fault;
    int blanks;       /* of a damaged one too */
    sudoku_grid grid; /* empty if there is a fault */
    bool has_marks;
    sudoku_marks marks;
} sudoku_found;

static inline sudoku_found damaged_grid(sudoku_fault_kind kind, int32_t found)
{
    return (sudoku_found){.fault = {kind, found}, .blanks = CELLS};
}

static inline sudoku_found whole_grid(const sudoku_grid *grid)
{
    return (sudoku_found){.grid = *grid, .blanks = CELLS - sudoku_count_givens(grid)};
}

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

/* Whether the grid keeps most of the puzzle's givens, as even a wrong answer does. Where marks
 * stand in for givens, a full grid must keep to nearly all of those. */
bool sudoku_fits(const sudoku_found *grid, const sudoku_found *puzzle);

/* Whether a grid that stands beside a puzzle is that puzzle, solved or played on: it fits and has
 * fewer blanks, or it is full however wrong. A damaged one may have a blank, so that a typo in a
 * solution does not make it one more puzzle. */
static inline bool is_further_on(const sudoku_found *grid, const sudoku_found *puzzle)
{
    return grid->blanks < puzzle->blanks &&
           (grid->blanks <= is_fault(grid->fault) || sudoku_fits(grid, puzzle));
}

/* A mask has a 1 for each given, or for each blank, and so more ones than any puzzle. */
bool sudoku_is_mask(const sudoku_found *grid);

/* Receives a grid, the text that it stands in, and the text between it and the grid before. */
typedef void sudoku_grid_visitor(const sudoku_found *found, sudoku_text place, sudoku_text before,
                                 void *context);

/* Visits the grids in order, and returns how many there are. `visit` may be NULL. */
int sudoku_find_grids(sudoku_text text, sudoku_grid_visitor *visit, void *context);

/* How many of them, whole or damaged, have blanks. */
int sudoku_count_unsolved(sudoku_text text);

#endif
