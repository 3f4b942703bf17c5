/* library/valid.h: the modules trust their grids, so the public calls check them. */
#ifndef SUDOKU_LIBRARY_VALID_H
#define SUDOKU_LIBRARY_VALID_H

#include "core/grid.h"

/* The last cell is apart so that the loop is five whole vectors. */
static inline bool is_valid(const sudoku_grid *grid)
{
    uint8_t highest = grid->cells[CELLS - 1];
    for (int cell = 0; cell < CELLS - 1; cell++)
        highest = grid->cells[cell] > highest ? grid->cells[cell] : highest;
    return highest <= DIGITS;
}

#endif
