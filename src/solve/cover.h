/* solve/cover.h: the slow, sure search that keeps the fast one from stalling.
 *
 * It branches on any need of solve/needs.h, taking the least ratio of options left to dead ends
 * that the need has caused. So it homes in on a contradiction wherever in the grid that lies. */
#ifndef SUDOKU_SOLVE_COVER_H
#define SUDOKU_SOLVE_COVER_H

#include <stdbool.h>

#include "sudoku.h"

/* Whether some solution gives each cell one of its candidates. */
bool sudoku_has_cover(const sudoku_marks *candidates);

#endif
