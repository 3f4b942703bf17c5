/* read/cells.h: turns 81 bytes into cells, sixteen at a time. */
#ifndef SUDOKU_READ_CELLS_H
#define SUDOKU_READ_CELLS_H

#include "core/bytes.h"

typedef enum { CELLS_OTHER, CELLS_FULL, CELLS_WITH_BLANKS } cells_kind;

/* Whether each byte is a digit 1-9, the blank symbol or, if `zero_too`, a 0. Overwrites the grid
 * either way. */
static inline cells_kind convert_cells(const char *text, uint8_t blank, bool zero_too,
                                       sudoku_grid *grid)
{
    bytes16 too_high = {0}, zeros = {0};
    UNROLL
    for (int piece = 0; piece < GRID_VECTORS; piece++) {
        const int at = grid_vector_start(piece);
        const bytes16 bytes = load16(text + at);
        const bytes16 values = (bytes - '0') & ~(bytes16)(bytes == blank);
        store16(grid->cells + at, values);
        too_high |= values | (values + (0x7F - DIGITS)); /* in the top bit */
        zeros |= zero_too ? zeros : (bytes16)(bytes == '0');
    }
    if (any_set((too_high | zeros) & 0x80))
        return CELLS_OTHER;
    /* Nearly every puzzle has a blank among its first sixteen cells. */
    return any_set((bytes16)(load16(grid->cells) == 0)) || sudoku_count_givens(grid) < CELLS
               ? CELLS_WITH_BLANKS
               : CELLS_FULL;
}

#endif
