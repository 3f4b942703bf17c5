/* generate/fill.h: random full grids. */
#ifndef SUDOKU_GENERATE_FILL_H
#define SUDOKU_GENERATE_FILL_H

#include "core/random.h"
#include "sudoku.h"

/* Any full grid that keeps the rules can come out. The same on every machine. */
void sudoku_fill_grid(sudoku_random *random, sudoku_grid *solution);

#endif
