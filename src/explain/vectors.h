/* explain/vectors.h: looks at eight masks at once, to find the few that are worth a closer look. */
#ifndef SUDOKU_EXPLAIN_VECTORS_H
#define SUDOKU_EXPLAIN_VECTORS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef uint16_t eight_masks __attribute__((vector_size(16)));

static inline eight_masks load_masks(const uint16_t *masks)
{
    eight_masks loaded;
    memcpy(&loaded, masks, sizeof loaded);
    return loaded;
}

static inline void store_masks(uint16_t *masks, eight_masks stored)
{
    memcpy(masks, &stored, sizeof stored);
}

static inline eight_masks load_bytes(const uint8_t *bytes)
{
    uint8_t loaded __attribute__((vector_size(8)));
    memcpy(&loaded, bytes, sizeof loaded);
    return __builtin_convertvector(loaded, eight_masks);
}

static inline eight_masks without_lowest_bits(eight_masks masks)
{
    return masks & (masks - 1);
}

/* All ones in each mask that has from `least` to `most` bits, and zero in the others. */
static inline eight_masks have_bits(eight_masks masks, int least, int most)
{
    for (int i = 1; i < least; i++)
        masks = without_lowest_bits(masks);
    const eight_masks too_few = (eight_masks)(masks == 0);
    for (int i = least; i <= most; i++)
        masks = without_lowest_bits(masks);
    return (eight_masks)(masks == 0) & ~too_few;
}

static inline bool any_mask(eight_masks masks)
{
    uint64_t halves[2];
    memcpy(halves, &masks, sizeof halves);
    return (halves[0] | halves[1]) != 0;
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
