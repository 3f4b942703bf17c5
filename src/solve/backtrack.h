/* solve/backtrack.h: the plain algorithm. It defines the right answer for every other engine. */
#ifndef SUDOKU_SOLVE_BACKTRACK_H
#define SUDOKU_SOLVE_BACKTRACK_H

#include <stdbool.h>

#include "sudoku.h"

/* Receives a solution, and returns whether to look for another. */
typedef bool sudoku_visitor(const sudoku_grid *solution, void *context);

/* Visits the solutions in reading order: the order of their 81 digits, read as a number.
 * Some grids take it hours. */
void sudoku_backtrack(const sudoku_grid *placed, const sudoku_marks *marks, sudoku_visitor *visit,
                      void *context);

#endif
