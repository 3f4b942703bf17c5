/* core/bytes.h: works on many bytes at a time, as when text is turned into cells and back. */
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

/* A hash for tables in memory. It depends on the order of bytes in a word. */
static inline uint64_t hash_bytes(const void *data, size_t size)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}

/* Six vectors cover a grid. The sixth overlaps the fifth. */
enum { GRID_VECTORS = 6 };

static inline int grid_vector_start(int piece)
{
    return piece + 1 < GRID_VECTORS ? 16 * piece : CELLS - 16;
}

#endif
