#include "generate/distance.h"

#include "core/grid.h"
#include "explain/explain.h"
#include "generate/hardness.h"
#include "generate/practice.h"

typedef struct {
    const sudoku_order *order;
    const sudoku_grid *puzzle, *solution;
    sudoku_distance *distance;
    sudoku_practice practice;
    sudoku_status status;
} measurement;

/* Notes a violation unless its amount is 0 or less, and returns whether it did. */
static bool violates(const measurement *taken, sudoku_violation violation, int amount)
{
    if (amount > 0) {
        taken->distance->violation = violation;
        taken->distance->amount = amount;
    }
    return amount > 0;
}

/* The same for a violation that harder puzzles lose more easily. */
static bool falls_short(const measurement *taken, sudoku_violation violation, int amount)
{
    return violates(taken, violation, amount * (MAX_HARDNESS + 1) - taken->distance->hardness);
}

/* So that the tries bound the time. */
static int tries_to_rate(int rating)
{
    return rating < 65 ? 0 : rating < 80 ? 2 : rating < 95 ? 20 : rating < 105 ? 100 : 400;
}

static int tries_to_reach(sudoku_technique rung)
{
    return rung < XY_CHAIN ? 0 : rung < ALS_XZ ? 1 : 3;
}

/* The rating, or some rating above the ceiling. */
static int rate(measurement *taken, int ceiling)
{
    sudoku_grade grade = {0};
    if (taken->status == SUDOKU_OK)
        taken->status =
            sudoku_grade_position(taken->puzzle, NULL, taken->solution, ceiling, &grade);
    taken->distance->tries += tries_to_rate(grade.rating < ceiling ? grade.rating : ceiling);
    taken->distance->rating = grade.rating <= ceiling ? grade.rating : 0;
    return grade.rating;
}

static bool is_too_easy(measurement *taken)
{
    const int floor = taken->order->min_rating;
    if (!is_guided_by_hardness(taken->order))
        return floor > 0 && violates(taken, TOO_EASY, floor - rate(taken, floor - 1));
    taken->distance->hardness = sudoku_hardness(taken->puzzle, taken->solution);
    taken->distance->fingerprint = (uint32_t)taken->distance->hardness;
    return violates(taken, TOO_EASY, sudoku_usual_hardness(floor) - taken->distance->hardness);
}

static bool misses_rating(measurement *taken)
{
    if (!has_rating_range(taken->order))
        return false;
    const int ceiling = rating_ceiling(taken->order), rating = rate(taken, ceiling);
    if (rating > ceiling)
        return violates(taken, WRONG_RATING, 1 + taken->distance->hardness);
    return falls_short(taken, WRONG_RATING, taken->order->min_rating - rating);
}

static bool lacks_technique(measurement *taken)
{
    const sudoku_technique technique = taken->order->technique;
    if (technique == NO_TECHNIQUE)
        return false;
    const sudoku_practice *practice = &taken->practice;
    taken->status = sudoku_practise(taken->puzzle, technique, &taken->practice);
    taken->distance->fingerprint = practice->fingerprint;
    taken->distance->tries += tries_to_reach(practice->reached);
    if (technique == LAST_CELL) /* more clues bring it about */
        return false;
    if (practice->seen_at != NO_TECHNIQUE)
        return violates(taken, TECHNIQUE_UNUSED, (int)technique - (int)practice->seen_at);
    return violates(taken, TECHNIQUE_UNUSED,
                    2 * (int)technique - (int)practice->reached + MOST_ROOM - practice->room);
}

static bool is_unfinished(measurement *taken)
{
    const sudoku_technique technique = taken->order->technique;
    if (technique == NO_TECHNIQUE)
        return false;
    if (violates(taken, UNFINISHED, taken->practice.cells_left))
        return true;
    /* The choice among steps can matter, so the definition has the last word. */
    bool needs = false;
    if (taken->status == SUDOKU_OK)
        taken->status = sudoku_needs(taken->puzzle, NULL, technique, &needs);
    return violates(taken, UNFINISHED, !needs);
}

static bool shows_others(measurement *taken)
{
    const sudoku_technique technique = taken->order->technique;
    int count = 0;
    if (sudoku_catalogue[technique].family <= BASIC)
        return false;
    taken->distance->tries += 1 + tries_to_reach(technique);
    if (taken->status == SUDOKU_OK)
        taken->status = sudoku_count_other_steps(taken->puzzle, taken->solution, technique, &count);
    return violates(taken, OTHER_TECHNIQUES, count);
}

sudoku_status sudoku_measure(const sudoku_order *order, int aim, const sudoku_grid *puzzle,
                             const sudoku_grid *solution, sudoku_distance *distance)
{
    *distance = (sudoku_distance){.tries = 1};
    measurement taken = {order, puzzle, solution, distance, .status = SUDOKU_OK};
    const int clues = sudoku_count_givens(puzzle);
    const int fewest = order->has_clues ? order->min_clues : 0;
    const int most = order->has_clues ? order->max_clues : CELLS;
    const bool has_worse_violation =
        violates(&taken, TOO_MANY_CLUES, clues - most) || lacks_technique(&taken) ||
        is_too_easy(&taken) || falls_short(&taken, TOO_FEW_CLUES, fewest - clues) ||
        is_unfinished(&taken) || misses_rating(&taken) || shows_others(&taken);
    if (!has_worse_violation)
        violates(&taken, SHORT_OF_AIM, aim - clues);
    return taken.status;
}
