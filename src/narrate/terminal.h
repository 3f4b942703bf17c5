/* narrate/terminal.h: a step drawn in text, on a grid of marks as the forums write one.
 *
 *     r4 | 5    37*  1   | 9   2-37  ...
 *
 * A sign after a cell says that it is in the pattern. The digits after a minus are removed, and the
 * one after a plus is placed. Colours only add to that. A single is drawn on its house, without
 * marks. */
#ifndef SUDOKU_NARRATE_TERMINAL_H
#define SUDOKU_NARRATE_TERMINAL_H

#include "explain/step.h"
#include "text/buffer.h"

/* Adds the grid, a line that explains its signs, and an empty line. */
void sudoku_put_marked_grid(sudoku_buffer *out, const sudoku_board *board, const sudoku_step *step,
                            bool colour);

#endif
