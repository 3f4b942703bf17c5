/* explain/sets.h: sets of cells and of candidates, and vectors of masks.
 *
 * Throughout this folder digits run from 0 to 8, so that digit d is bit d of a mask, and a
 * candidate is the number 9 * cell + digit. */
#ifndef SUDOKU_EXPLAIN_SETS_H
#define SUDOKU_EXPLAIN_SETS_H

#include "core/bytes.h"

enum { CANDIDATES = CELLS * DIGITS, NONE = -1 };

static inline int candidate_at(int cell, int digit)
{
    return cell * DIGITS + digit;
}

static inline int cell_of(int candidate)
{
    return candidate / DIGITS;
}

static inline int digit_of(int candidate)
{
    return candidate % DIGITS;
}

static inline uint32_t bit(int position)
{
    return (uint32_t)1 << position;
}

/* Clears the lowest bit of a mask that has one, and returns its position. */
static inline int take_bit(uint32_t *mask)
{
    const int position = lowest_bit(*mask);
    *mask &= *mask - 1;
    return position;
}

/* A word for each band, with its 27 cells in reading order. */
typedef struct {
    uint32_t band[3];
} cell_mask;

#define NO_CELLS ((cell_mask){{0}})

static inline bool any_cell(cell_mask set)
{
    return (set.band[0] | set.band[1] | set.band[2]) != 0;
}

static inline bool several_cells(cell_mask set)
{
    const uint64_t upper = (uint64_t)set.band[0] << 32 | set.band[1];
    return several_bits(upper | set.band[2]) || (upper != 0 && set.band[2] != 0);
}

static inline int count_cells(cell_mask set)
{
    return count_bits((uint64_t)set.band[0] << 32 | set.band[1]) + count_bits(set.band[2]);
}

static inline bool has_cell(cell_mask set, int cell)
{
    return (set.band[cell / 27] & bit(cell % 27)) != 0;
}

static inline void add_cell(cell_mask *set, int cell)
{
    set->band[cell / 27] |= bit(cell % 27);
}

static inline cell_mask only_cell(int cell)
{
    cell_mask set = {{0}};
    add_cell(&set, cell);
    return set;
}

/* Removes the first cell of a set that has one, and returns it. */
static inline int take_cell(cell_mask *set)
{
    const int band = set->band[0] != 0 ? 0 : set->band[1] != 0 ? 1 : 2;
    return 27 * band + take_bit(&set->band[band]);
}

static inline int first_cell(cell_mask set)
{
    return take_cell(&set);
}

static inline cell_mask cells_in_both(cell_mask a, cell_mask b)
{
    return (cell_mask){{a.band[0] & b.band[0], a.band[1] & b.band[1], a.band[2] & b.band[2]}};
}

static inline cell_mask cells_in_either(cell_mask a, cell_mask b)
{
    return (cell_mask){{a.band[0] | b.band[0], a.band[1] | b.band[1], a.band[2] | b.band[2]}};
}

static inline cell_mask cells_except(cell_mask a, cell_mask b)
{
    return (cell_mask){{a.band[0] & ~b.band[0], a.band[1] & ~b.band[1], a.band[2] & ~b.band[2]}};
}

enum { CANDIDATE_WORDS = (CANDIDATES + 63) / 64 };

typedef struct {
    uint64_t words[CANDIDATE_WORDS];
} candidate_set;

static inline bool has_candidate(const candidate_set *set, int candidate)
{
    return (set->words[candidate >> 6] >> (candidate & 63) & 1) != 0;
}

static inline void add_candidate(candidate_set *set, int candidate)
{
    set->words[candidate >> 6] |= (uint64_t)1 << (candidate & 63);
}

static inline void remove_candidate(candidate_set *set, int candidate)
{
    set->words[candidate >> 6] &= ~((uint64_t)1 << (candidate & 63));
}

static inline bool any_candidate(const candidate_set *set)
{
    uint64_t any = 0;
    UNROLL
    for (int i = 0; i < CANDIDATE_WORDS; i++)
        any |= set->words[i];
    return any != 0;
}

/* The lowest member above `after`, or NONE. Pass NONE for the first. */
static inline int next_candidate(const candidate_set *set, int after)
{
    int word = (after + 1) >> 6;
    uint64_t rest = set->words[word] & UINT64_MAX << ((after + 1) & 63);
    while (rest == 0 && ++word < CANDIDATE_WORDS)
        rest = set->words[word];
    return rest == 0 ? NONE : 64 * word + lowest_bit(rest);
}

/* Runs the next statement for each member of a set, from the lowest up. */
#define FOR_EACH_CANDIDATE(name, set)                                                              \
    for (int(name) = next_candidate(set, NONE); (name) != NONE; (name) = next_candidate(set, name))

/* Adds the members of `more`, and returns whether any was new. */
static inline bool add_candidates(candidate_set *restrict set, const candidate_set *restrict more)
{
    uint64_t gained = 0;
    UNROLL
    for (int i = 0; i < CANDIDATE_WORDS; i++) {
        gained |= more->words[i] & ~set->words[i];
        set->words[i] |= more->words[i];
    }
    return gained != 0;
}

static inline void include_candidates(candidate_set *restrict set,
                                      const candidate_set *restrict more)
{
    UNROLL
    for (int i = 0; i < CANDIDATE_WORDS; i++)
        set->words[i] |= more->words[i];
}

static inline void remove_candidates(candidate_set *restrict set,
                                     const candidate_set *restrict gone)
{
    UNROLL
    for (int i = 0; i < CANDIDATE_WORDS; i++)
        set->words[i] &= ~gone->words[i];
}

/* Keeps only the members of `kept`, and returns whether any are left. */
static inline bool keep_candidates(candidate_set *restrict set, const candidate_set *restrict kept)
{
    uint64_t left = 0;
    UNROLL
    for (int i = 0; i < CANDIDATE_WORDS; i++) {
        set->words[i] &= kept->words[i];
        left |= set->words[i];
    }
    return left != 0;
}

/* A scan takes eight masks at a time, to find the few that are worth a closer look. */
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
