/* explain/player/premise.h: whether a step rests on the steps before it. */
#ifndef SUDOKU_EXPLAIN_PLAYER_PREMISE_H
#define SUDOKU_EXPLAIN_PLAYER_PREMISE_H

#include "explain/step.h"

/* Whether all that a step says is true of `board`, which must have every candidate of the board
 * that the step was found on. The step must not be a single or a direct one. */
bool sudoku_step_holds(const sudoku_board *board, const sudoku_step *step,
                       const sudoku_board *found_on);

#endif
