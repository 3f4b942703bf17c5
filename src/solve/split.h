/* solve/split.h: cuts one large search into parts that threads can share. */
#ifndef SUDOKU_SOLVE_SPLIT_H
#define SUDOKU_SOLVE_SPLIT_H

#include "sudoku.h"

/* Writes puzzles that between them have each solution of `puzzle` exactly once. Returns how many:
 * nearly `capacity`, which is at least 1, unless the solutions are few. */
size_t sudoku_split(const sudoku_grid *puzzle, sudoku_grid *parts, size_t capacity);

#endif
