/* explain/inference.h: what a step needs of a board, and what it removes there.
 *
 * Both follow from the step's pattern. So a finder only has to describe what it has found, and a
 * path that leaves steps out can take the others on boards with more candidates. */
#ifndef SUDOKU_EXPLAIN_INFERENCE_H
#define SUDOKU_EXPLAIN_INFERENCE_H

#include "explain/step.h"

/* Sets the removals of a step that holds on the board, and the cells of a base that is
 * CONFINED or FINNED. Returns whether it places or removes anything. */
bool sudoku_infer(const sudoku_board *board, sudoku_step *step);

/* Whether all that a step says is true of `board`, which must have every candidate of the board
 * that the step was found on. The step must not be a single or a direct one. */
bool sudoku_step_holds(const sudoku_board *board, const sudoku_step *step,
                       const sudoku_board *found_on);

#endif
