#include "read/cells/found.h"

#include "core/marks.h"

bool sudoku_fits(const sudoku_found *grid, const sudoku_found *puzzle)
{
    if (is_fault(puzzle->fault))
        return false;
    if (!puzzle->has_marks || puzzle->blanks < CELLS - DIGITS)
        return 2 * sudoku_count_kept(&puzzle->grid, &grid->grid) > CELLS - puzzle->blanks;
    int missed = 0;
    for (int cell = 0; cell < CELLS; cell++)
        missed += (mark_of(grid->grid.cells[cell]) & ~puzzle->marks.cells[cell]) != 0;
    return !grid->has_marks && DIGITS * missed < sudoku_count_givens(&grid->grid);
}

bool sudoku_is_mask(const sudoku_found *grid)
{
    int ones = 0;
    for (int cell = 0; cell < CELLS; cell++)
        ones += grid->grid.cells[cell] == 1;
    return grid->blanks > 0 && ones > DIGITS &&
           ones + grid->blanks >= CELLS - 1; /* with one typo */
}
