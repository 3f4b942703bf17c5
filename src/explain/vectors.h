/* explain/vectors.h: looks at eight masks at once, to find the few that are worth a closer look. */
#ifndef SUDOKU_EXPLAIN_VECTORS_H
#define SUDOKU_EXPLAIN_VECTORS_H

#include "core/bytes.h"

typedef uint16_t eight_masks __attribute__((vector_size(16)));

static inline eight_masks load_masks(const uint16_t *masks)
{
    return (eight_masks)load16(masks);
}

static inline eight_masks load_bytes(const uint8_t *bytes)
{
    uint8_t loaded __attribute__((vector_size(8)));
    memcpy(&loaded, bytes, sizeof loaded);
    return __builtin_convertvector(loaded, eight_masks);
}

/* All ones in each mask that has from `least` to `most` bits, and zero in the others. */
static inline eight_masks have_bits(eight_masks masks, int least, int most)
{
    for (int i = 1; i < least; i++)
        masks &= masks - 1;
    const eight_masks too_few = (eight_masks)(masks == 0);
    for (int i = least; i <= most; i++)
        masks &= masks - 1;
    return (eight_masks)(masks == 0) & ~too_few;
}

/* Bit i of the result says whether mask i is all ones. Each must be that, or zero. */
static inline uint32_t which_masks(eight_masks flags)
{
    flags &= (eight_masks){1, 2, 4, 8, 16, 32, 64, 128};
    uint64_t halves[2];
    memcpy(halves, &flags, sizeof halves);
    return (uint32_t)((halves[0] | halves[1]) * 0x0001000100010001U >> 48);
}

#endif
