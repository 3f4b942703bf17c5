/* explain/player/path.h: a short way to the solution on the players' ladder.
 *
 * Each step comes from the first rung that has one, and is the one there that opens the puzzle
 * most. Then every step that the others can do without is left out. Singles are not part of that
 * search: they are all placed as soon as they appear. */
#ifndef SUDOKU_EXPLAIN_PLAYER_PATH_H
#define SUDOKU_EXPLAIN_PLAYER_PATH_H

#include "explain/ladder.h"

/* Visits the steps to the solution, or only those that the next digit rests on and that digit. */
sudoku_status sudoku_visit_path(sudoku_deducer *deducer, bool one_digit, sudoku_step_visitor *visit,
                                void *context);

/* Whether the rungs up to a technique fill the board, and those before it do not. Leaves the
 * board as far as they got. The answer means nothing if the deducer has failed. */
bool sudoku_path_needs(sudoku_deducer *deducer, sudoku_technique technique);

#endif
