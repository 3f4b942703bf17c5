#include "generate/order.h"

#include "explain/explain.h"
#include "generate/symmetry.h"

enum { FEWEST_CLUES = 17 }; /* as McGuire, Tugemann and Civario proved */

/* The ratings of the last cell of a house, and of the hardest hidden single. */
enum { LAST_CELL_RATING = 10, HIDDEN_SINGLE_RATING = 15 };

static bool has_a_rating(int floor, int ceiling)
{
    for (int rating = ceiling; rating > 0 && rating >= floor; rating--)
        if (sudoku_rating_exists(rating))
            return true;
    return false;
}

/* Why no puzzle with that many clues has a rating in the range, or NULL. */
static const char *why_not_with(int clues, int floor, int ceiling)
{
    const int blanks = CELLS - clues;
    if (blanks == 0 && floor > 0)
        return "a full grid needs no technique, and is rated 0.0";
    /* Of up to three blanks, one is alone in its row or column. */
    if (blanks < 4 && floor > LAST_CELL_RATING)
        return "a puzzle with over 77 clues needs only last cells, and is rated 1.0";
    /* Without a hidden single, each missing digit is missing twice or more. So five blanks would
     * hold only two digits, which could be swapped. */
    if (blanks < 6 && floor > HIDDEN_SINGLE_RATING)
        return "a puzzle with over 75 clues needs only hidden singles, and is rated 1.5 at most";
    /* Each last cell completes a house, and 6 of the 27 can only be completed with others: in each
     * band or stack, the last of the lines and boxes. */
    if (blanks > HOUSES - 6 && !has_a_rating(LAST_CELL_RATING + 1, ceiling))
        return "a puzzle that needs only last cells, and so is rated 1.0, has at least 60 clues";
    return NULL;
}

static const char *why_not_clues(const sudoku_order *order, int floor, int ceiling)
{
    if (order->min_clues > order->max_clues)
        return "the range of clues is empty";
    if (order->max_clues < FEWEST_CLUES)
        return "no puzzle with fewer than 17 clues has exactly one solution";
    if (order->min_clues > CELLS)
        return "a grid has room for only 81 clues";

    const char *reason = NULL;
    for (int clues = FEWEST_CLUES; clues <= CELLS; clues++) {
        if (clues < order->min_clues || clues > order->max_clues ||
            !sudoku_groups_make(clues, order->symmetry))
            continue;
        const char *why_not = why_not_with(clues, floor, ceiling);
        if (why_not == NULL)
            return NULL;
        reason = reason != NULL ? reason : why_not;
    }
    return reason != NULL ? reason
                          : "with rotate90, the clues number a multiple of 4, or one more for the "
                            "centre";
}

const char *sudoku_why_impossible(const sudoku_order *order)
{
    const int floor = order->min_rating, ceiling = rating_ceiling(order);
    if (!has_a_rating(floor, ceiling))
        return "no rating of the scale lies in that range";
    return order->has_clues ? why_not_clues(order, floor, ceiling) : NULL;
}
