/* library/valid.h: the modules trust their arguments, so the public calls check them. */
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

/* `marks` may be NULL. */
bool sudoku_is_valid_position(const sudoku_grid *placed, const sudoku_marks *marks);

/* The marks of a valid position, or NULL if they rule nothing out. */
const sudoku_marks *sudoku_marks_that_matter(const sudoku_grid *placed, const sudoku_marks *marks);

enum { RESERVED_WORDS = 8 };

/* Whether a struct of options asks for nothing that only a later version knows. */
bool sudoku_is_unused(const uint64_t reserved[RESERVED_WORDS]);

#endif
