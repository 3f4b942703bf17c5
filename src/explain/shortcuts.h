/* explain/shortcuts.h: takes the easy steps that cannot change a rating, without describing them.
 *
 * Singles, pointing and claiming never spoil each other or a direct step: whatever one of them
 * would have done still gets done. So they lead to the same board in any order, and the harder
 * rungs of the rating ladder see only that board. Once a puzzle has earned their rating, it does
 * not matter which come first. */
#ifndef SUDOKU_EXPLAIN_SHORTCUTS_H
#define SUDOKU_EXPLAIN_SHORTCUTS_H

#include "explain/board.h"

/* Takes such steps, if they are rated no higher than `rating`. */
void sudoku_take_shortcuts(sudoku_board *board, int rating);

#endif
