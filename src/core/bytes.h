/* core/bytes.h: sixteen bytes at a time, for turning text into cells and back. */
#ifndef SUDOKU_CORE_BYTES_H
#define SUDOKU_CORE_BYTES_H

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

static inline void store16(void *to, bytes16 bytes)
{
    memcpy(to, &bytes, sizeof bytes);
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

/* Six vectors cover a grid. The sixth overlaps the fifth. */
enum { GRID_VECTORS = 6 };

static inline int grid_vector_start(int piece)
{
    return piece + 1 < GRID_VECTORS ? 16 * piece : CELLS - 16;
}

#endif
