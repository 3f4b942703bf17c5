#include "generate/distance.h"

#include "core/grid.h"
#include "explain/explain.h"
#include "generate/hardness.h"

typedef struct {
    const sudoku_order *order;
    const sudoku_grid *puzzle, *solution;
    sudoku_distance *distance;
    sudoku_status status;
} measurement;

/* Notes a fault unless its amount is 0 or less, and returns whether it did. */
static bool has_fault(const measurement *taken, sudoku_fault fault, int amount)
{
    if (amount > 0) {
        taken->distance->fault = fault;
        taken->distance->amount = amount;
    }
    return amount > 0;
}

/* The same for a fault that harder puzzles mend more easily. */
static bool falls_short(const measurement *taken, sudoku_fault fault, int amount)
{
    return has_fault(taken, fault, amount * (MAX_HARDNESS + 1) - taken->distance->hardness);
}

/* So that the tries bound the time. */
static int tries_to_rate(int rating)
{
    return rating < 65 ? 0 : rating < 80 ? 2 : rating < 95 ? 20 : rating < 105 ? 100 : 400;
}

/* The rating, or some rating above the ceiling. */
static int rate(measurement *taken, int ceiling)
{
    sudoku_grade grade = {0};
    if (taken->status == SUDOKU_OK)
        taken->status = sudoku_grade_puzzle(taken->puzzle, taken->solution, ceiling, &grade);
    taken->distance->tries += tries_to_rate(grade.rating < ceiling ? grade.rating : ceiling);
    taken->distance->rating = grade.rating <= ceiling ? grade.rating : 0;
    return grade.rating;
}

static bool is_too_easy(measurement *taken)
{
    const int floor = taken->order->min_rating;
    if (!is_guided_by_hardness(taken->order))
        return floor > 0 && has_fault(taken, TOO_EASY, floor - rate(taken, floor - 1));
    taken->distance->hardness = sudoku_hardness(taken->puzzle, taken->solution);
    return has_fault(taken, TOO_EASY, sudoku_usual_hardness(floor) - taken->distance->hardness);
}

static bool misses_rating(measurement *taken)
{
    if (!has_rating_range(taken->order))
        return false;
    const int ceiling = rating_ceiling(taken->order), rating = rate(taken, ceiling);
    if (rating > ceiling)
        return has_fault(taken, NEAR_MISS, 1 + taken->distance->hardness);
    return falls_short(taken, NEAR_MISS, taken->order->min_rating - rating);
}

sudoku_status sudoku_measure(const sudoku_order *order, int aim, const sudoku_grid *puzzle,
                             const sudoku_grid *solution, sudoku_distance *distance)
{
    *distance = (sudoku_distance){.tries = 1};
    measurement taken = {order, puzzle, solution, distance, SUDOKU_OK};
    const int clues = sudoku_count_givens(puzzle);
    const int fewest = order->has_clues ? order->min_clues : 0;
    const int most = order->has_clues ? order->max_clues : CELLS;
    if (!has_fault(&taken, TOO_MANY_CLUES, clues - most) && !is_too_easy(&taken) &&
        !falls_short(&taken, TOO_FEW_CLUES, fewest - clues) && !misses_rating(&taken))
        has_fault(&taken, SHORT_OF_AIM, aim - clues);
    return taken.status;
}
