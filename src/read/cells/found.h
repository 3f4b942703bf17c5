/* read/cells/found.h: a grid as it was found, and how two such grids stand to each other. */
#ifndef SUDOKU_READ_CELLS_FOUND_H
#define SUDOKU_READ_CELLS_FOUND_H

#include "core/grid.h"
#include "read/cells/fault.h"

/* Whole or damaged. */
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

#endif
