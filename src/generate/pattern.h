/* generate/pattern.h: searches for a puzzle whose givens lie in chosen cells.
 *
 * It cuts a random full grid to the shape, which leaves a grid with many solutions. Then it changes
 * one or two digits at a time, always of the most promising grid so far, until one solution is
 * left. The changes of one move are counted together, in the lanes. */
#ifndef SUDOKU_GENERATE_PATTERN_H
#define SUDOKU_GENERATE_PATTERN_H

#include "core/grid.h"
#include "core/random.h"
#include "solve/engine.h"

/* Returns whether it has found one. It adds at least 1 to *tries, and gives up when they reach
 * `most_tries` or the grid that it started from leads nowhere. */
bool sudoku_fill_pattern(sudoku_engine engine, const bool is_given[CELLS], sudoku_random *random,
                         uint64_t *tries, uint64_t most_tries, sudoku_grid *puzzle);

#endif
