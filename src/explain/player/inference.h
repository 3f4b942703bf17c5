/* explain/player/inference.h: what a step removes, worked out from its pattern and a board.
 *
 * A path that leaves steps out takes the others on boards with more candidates than they were found
 * on. If a step still holds there (premise.h), it may have more to remove. */
#ifndef SUDOKU_EXPLAIN_PLAYER_INFERENCE_H
#define SUDOKU_EXPLAIN_PLAYER_INFERENCE_H

#include "explain/finder.h"

/* Sets the removals of a step that holds on the board, and brings the places that its pattern
 * lists up to date. Returns whether it places or removes anything. */
bool sudoku_infer(const sudoku_board *board, sudoku_step *step);

/* Reports a pattern if it removes anything, and returns whether to stop. */
static inline bool report_pattern(const sudoku_board *board, sudoku_pattern pattern,
                                  sudoku_sink *sink)
{
    return sudoku_infer(board, start_step(&sink->step, pattern)) && report(board, sink);
}

#endif
