/* generate/order.h: what a new puzzle is to be like, and which orders no puzzle can meet. */
#ifndef SUDOKU_GENERATE_ORDER_H
#define SUDOKU_GENERATE_ORDER_H

#include <stdbool.h>

#include "core/level.h"
#include "explain/technique.h"
#include "sudoku.h"

enum { DEFAULT_TRIES = 200000, MOST_TURNS = 64 };

/* Each last cell completes a house. In each band and each stack, the last of the three lines and
 * three boxes is completed with another. So last cells fill at most 27 - 6 blanks. */
enum { FEWEST_CLUES_FOR_LAST_CELLS = 60 };

/* The ratings of the last cell of a house, and of the easiest and the hardest hidden single. */
enum { LAST_CELL_RATING = 10, BOX_SINGLE_RATING = 12, HIDDEN_SINGLE_RATING = 15 };

/* A field left at 0 asks for nothing special. Ranges include both ends. */
typedef struct {
    uint64_t seed;
    sudoku_symmetry symmetry;
    int min_rating, max_rating; /* in tenths */

    /* Unless `turns` is 0, the puzzles take these levels one after the other, in place of that
     * range. */
    const uint8_t *levels;
    int turns;

    bool has_clues; /* without it, puzzles are minimal */
    int min_clues, max_clues;
    const bool *pattern; /* whether each cell is given; then both of those are how many are */

    sudoku_technique technique; /* one of the players' ladder that the puzzle is to need */

    uint64_t tries;    /* give up after this many in a row without a puzzle; 0 is DEFAULT_TRIES */
    bool wants_rating; /* rate the puzzles, even without a range; it does not change them */
} sudoku_order;

/* One attempt to meet an order. */
typedef struct {
    bool fits;
    int turn;           /* whose level it has */
    uint64_t waits_for; /* a second best is taken only after this many tries without a puzzle */
    sudoku_grid puzzle, solution; /* if it fits */
    int rating;      /* if it fits, and the order has a range of ratings or wants the rating */
    int best_rating; /* the highest that was met on the way and is not above the range, or 0 */
    uint64_t tries;  /* how many it used: at least 1 */
} sudoku_attempt;

/* Why no puzzle can meet the order, as a constant sentence in lower case without a full stop. NULL
 * if no reason is known, which does not promise that there is such a puzzle. Each turn must be
 * asked about by itself. */
const char *sudoku_why_impossible(const sudoku_order *order);

/* The order that stands for one turn of another. */
sudoku_order sudoku_order_in_turn(const sudoku_order *order, int turn);

/* The seed, mixed with all that the order asks for, so that two orders share no grids. Ranges count
 * by what can lie in them, so that the library and the program agree on open ones. */
uint64_t sudoku_seed_of(const sudoku_order *order);

static inline bool has_rating_range(const sudoku_order *order)
{
    return order->min_rating > 0 || order->max_rating != 0;
}

static inline int rating_ceiling(const sudoku_order *order)
{
    return order->max_rating != 0 && order->max_rating < MAX_RATING ? order->max_rating
                                                                    : MAX_RATING;
}

/* No minimal puzzle is that easy. */
static inline bool needs_only_last_cells(const sudoku_order *order)
{
    return order->technique == LAST_CELL || rating_ceiling(order) < BOX_SINGLE_RATING;
}

static inline uint64_t tries_allowed(const sudoku_order *order)
{
    return order->tries != 0 ? order->tries : DEFAULT_TRIES;
}

#endif
