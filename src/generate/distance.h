/* generate/distance.h: how far a puzzle is from meeting an order, for a search to make smaller. */
#ifndef SUDOKU_GENERATE_DISTANCE_H
#define SUDOKU_GENERATE_DISTANCE_H

#include "generate/order.h"

/* The worst thing that is wrong with a puzzle. A search fixes them from the last to the first. It
 * makes a puzzle hard before it adds givens, as hardness is easier to keep than to regain. */
typedef enum {
    NO_VIOLATION,
    SHORT_OF_AIM,     /* it fits, but the range of clues has room for more */
    OTHER_TECHNIQUES, /* it fits, but its path shows others beyond the basics */
    WRONG_RATING,
    UNFINISHED, /* the rungs up to the technique get stuck */
    TOO_FEW_CLUES,
    TOO_EASY,
    TECHNIQUE_UNUSED,
    TOO_MANY_CLUES,
} sudoku_violation;

typedef struct {
    sudoku_violation violation;
    int amount;           /* among puzzles with the same violation, less is nearer */
    int hardness;         /* if it was found; otherwise 0 */
    uint32_t fingerprint; /* the same for puzzles that singles make the same; 0 if not known */
    int rating;           /* if it was found and is not above the range; otherwise 0 */
    int tries;            /* what finding this out counts as */
} sudoku_distance;

static inline bool is_nearer(const sudoku_distance *one, const sudoku_distance *other)
{
    return one->violation != other->violation ? one->violation < other->violation
                                              : one->amount < other->amount;
}

static inline bool fits_order(const sudoku_distance *distance)
{
    return distance->violation <= OTHER_TECHNIQUES;
}

/* Whether the order's ratings are so slow to find that hardness.h is the guide, and only puzzles
 * that promise well are rated. */
static inline bool is_guided_by_hardness(const sudoku_order *order)
{
    return order->min_rating >= 82;
}

/* Measures a puzzle that has exactly one solution. `aim` is the number of clues that it had best
 * have at least. Symmetry and being minimal are not checked. Fails only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_measure(const sudoku_order *order, int aim, const sudoku_grid *puzzle,
                             const sudoku_grid *solution, sudoku_distance *distance);

#endif
