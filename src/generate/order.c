#include "generate/order.h"

#include "core/random.h"
#include "explain/explain.h"
#include "generate/symmetry.h"

enum { FEWEST_CLUES = 17 }; /* as McGuire, Tugemann and Civario proved */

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
    if (clues < FEWEST_CLUES_FOR_LAST_CELLS && !has_a_rating(LAST_CELL_RATING + 1, ceiling))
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

/* The ratings that a puzzle can have if it needs a technique. The least is that of the easiest
 * rated step that the rungs before the technique cannot stand in for. The most is that of the
 * hardest among it and those rungs, where the rating ladder has them all. */
static void narrow_to_technique(sudoku_technique technique, int *floor, int *ceiling)
{
    static const struct {
        sudoku_technique up_to;
        int least, most;
    } bounds[] = {
        {LAST_CELL, 10, 10},         {HIDDEN_SINGLE, 12, 15},
        {NAKED_SINGLE, 17, 23},      {POINTING, 17, 26},
        {CLAIMING, 20, 28},          {NAKED_PAIR, 20, 30},
        {HIDDEN_PAIR, 20, 34},       {NAKED_TRIPLE, 25, 36},
        {HIDDEN_TRIPLE, 25, 40},     {NAKED_QUAD, 32, 50},
        {HIDDEN_QUAD, 32, 54},       {X_WING, 32, 54},
        {SWORDFISH, 38, MAX_RATING}, {LAST_PLAYER_RUNG, 45, MAX_RATING},
    };
    int row = 0;
    while (bounds[row].up_to < technique)
        row++;
    *floor = bounds[row].least > *floor ? bounds[row].least : *floor;
    *ceiling = bounds[row].most < *ceiling ? bounds[row].most : *ceiling;
}

/* Two such lines of a band or a stack could be swapped in any solution. */
static bool has_two_empty_lines(const bool *pattern, int first_house)
{
    int empty[3] = {0};
    for (int line = 0; line < 9; line++) {
        bool is_empty = true;
        for (int i = 0; i < 9; i++)
            is_empty &= !pattern[sudoku_house_cells[first_house + line][i]];
        empty[line / 3] += is_empty;
    }
    return empty[0] > 1 || empty[1] > 1 || empty[2] > 1;
}

sudoku_order sudoku_order_in_turn(const sudoku_order *order, int turn)
{
    sudoku_order own = *order;
    if (order->turns > 0) {
        own.min_rating = sudoku_level_starts[order->levels[turn]];
        own.max_rating = sudoku_level_starts[order->levels[turn] + 1] - 1;
        own.turns = 0;
    }
    return own;
}

const char *sudoku_why_impossible(const sudoku_order *order)
{
    int floor = order->min_rating, ceiling = rating_ceiling(order);
    if (!has_a_rating(floor, ceiling))
        return "no rating of the scale lies in that range";
    if (order->technique != NO_TECHNIQUE) {
        if (!is_on_player_ladder(order->technique))
            return "that technique is not on the players' ladder";
        narrow_to_technique(order->technique, &floor, &ceiling);
        if (!has_a_rating(floor, ceiling))
            return floor == order->min_rating
                       ? "a puzzle that needs no more than that technique is rated lower"
                       : "a puzzle that needs that technique is rated higher";
    }
    const char *reason = order->has_clues ? why_not_clues(order, floor, ceiling) : NULL;
    if (reason != NULL || order->pattern == NULL)
        return reason;
    if (has_two_empty_lines(order->pattern, FIRST_ROW))
        return "no puzzle with two empty rows in one band has exactly one solution";
    return has_two_empty_lines(order->pattern, FIRST_COLUMN)
               ? "no puzzle with two empty columns in one stack has exactly one solution"
               : NULL;
}

uint64_t sudoku_seed_of(const sudoku_order *order)
{
    int floor = order->min_rating, ceiling = has_rating_range(order) ? rating_ceiling(order) : 0;
    while (floor < ceiling && !sudoku_rating_exists(floor))
        floor++;
    while (floor < ceiling && !sudoku_rating_exists(ceiling))
        ceiling--;
    const int fewest = order->min_clues > FEWEST_CLUES ? order->min_clues : FEWEST_CLUES,
              most = order->max_clues < CELLS ? order->max_clues : CELLS;
    const int wishes[] = {(int)order->symmetry,
                          floor,
                          ceiling,
                          order->turns,
                          order->has_clues ? fewest : 0,
                          order->has_clues ? most : 0,
                          (int)order->technique};
    uint64_t seed = order->seed;
    for (size_t i = 0; i < sizeof wishes / sizeof *wishes; i++)
        if (wishes[i] != 0)
            seed = sudoku_random_stream(seed, (uint64_t)i << 32 | (uint64_t)wishes[i]).state;
    for (int cell = 0; order->pattern != NULL && cell < CELLS; cell++)
        seed = sudoku_random_stream(seed, order->pattern[cell]).state;
    for (int turn = 0; turn < order->turns; turn++)
        seed = sudoku_random_stream(seed, order->levels[turn]).state;
    return seed;
}
