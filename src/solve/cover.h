/* solve/cover.h: the slow, sure search that keeps the fast one from stalling.
 *
 * A solution meets 324 needs exactly once: each cell needs a digit, and each house needs each
 * digit. This search branches on any need, taking the least ratio of options left to dead ends
 * that it has caused. So it homes in on a contradiction wherever in the grid that lies. */
#ifndef SUDOKU_SOLVE_COVER_H
#define SUDOKU_SOLVE_COVER_H

#include <stdbool.h>

#include "sudoku.h"

/* Whether the puzzle has a solution. */
bool sudoku_has_cover(const sudoku_grid *puzzle);

#endif
