/* read/cells.h: turns 81 bytes into cells, sixteen at a time. */
#ifndef SUDOKU_READ_CELLS_H
#define SUDOKU_READ_CELLS_H

#include <string.h>

#include "core/bits.h"
#include "core/grid.h"

/* Sixteen bytes, on which operators work side by side. A comparison gives 0xFF or 0 in each. */
typedef uint8_t bytes16 __attribute__((vector_size(16)));

static inline bytes16 load16(const void *from)
{
    bytes16 bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

static inline bool any_set(bytes16 bytes)
{
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* The position of the first byte that is set. There must be one. */
static inline int first_set(bytes16 bytes)
{
    uint64_t halves[2];
    memcpy(halves, &bytes, sizeof halves);
    const uint64_t half = halves[0] != 0 ? halves[0] : halves[1];
    const int bit =
        __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? lowest_bit(half) : __builtin_clzll(half);
    return (halves[0] != 0 ? 0 : 8) + bit / 8;
}

typedef enum { CELLS_OTHER, CELLS_FULL, CELLS_WITH_BLANKS } cells_kind;

/* Whether each byte is a digit 1-9, the blank symbol or, if `zero_too`, a 0. Overwrites the grid
 * either way. */
static inline cells_kind convert_cells(const char *text, uint8_t blank, bool zero_too, sudoku_grid *grid)
{
    bytes16 too_high = {0}, zeros = {0}, blanks = {0};
    UNROLL
    for (int piece = 0; piece < 6; piece++) {
        const int at = piece < 5 ? 16 * piece : CELLS - 16; /* the sixth overlaps the fifth */
        const bytes16 bytes = load16(text + at);
        const bytes16 values = (bytes - '0') & ~(bytes16)(bytes == blank);
        memcpy(grid->cells + at, &values, sizeof values);
        too_high |= values | (values + (0x7F - DIGITS)); /* in the top bit */
        zeros |= zero_too ? zeros : (bytes16)(bytes == '0');
        blanks |= (bytes16)(values == 0);
    }
    return any_set((too_high | zeros) & 0x80) ? CELLS_OTHER : any_set(blanks) ? CELLS_WITH_BLANKS : CELLS_FULL;
}

#endif
