/* explain/explain.h: solves a puzzle as a person would, by the easiest technique at every step.
 *
 * The techniques, their order and their ratings are Nicolas Juillerat's, from his Sudoku Explainer
 * 1.2.1. A puzzle's rating is that of its hardest step. Ratings are in tenths: 26 means 2.6.
 *
 * The puzzle must have exactly one solution, which the caller passes in. It only serves to skip
 * searches that cannot succeed; no step rests on it. The calls return SUDOKU_OK or
 * SUDOKU_NO_MEMORY, and are safe from any thread. */
#ifndef SUDOKU_EXPLAIN_EXPLAIN_H
#define SUDOKU_EXPLAIN_EXPLAIN_H

#include <stdbool.h>

#include "explain/step.h"

typedef struct {
    int rating;            /* 0 for a full grid */
    const char *technique; /* of the first step with that rating, in lower case; or "none" */
} sudoku_grade;

/* Rates a puzzle. Stops as soon as the rating is known to pass `ceiling`, and then gives some
 * rating above it. INT_MAX sets no ceiling. */
sudoku_status sudoku_grade_puzzle(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                  int ceiling, sudoku_grade *grade);

/* Whether the scale has this rating for a puzzle with an empty cell. */
bool sudoku_rating_exists(int rating);

/* Visits the steps that lead from the puzzle to its solution. */
sudoku_status sudoku_explain(const sudoku_grid *puzzle, const sudoku_grid *solution,
                             sudoku_step_visitor *visit, void *context);

#endif
