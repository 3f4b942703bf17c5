/* generate/dig.h: fills a grid at random, and takes givens out until each one left is needed. */
#ifndef SUDOKU_GENERATE_DIG_H
#define SUDOKU_GENERATE_DIG_H

#include "core/random.h"
#include "generate/symmetry.h"
#include "solve/engine.h"

/* Draws a full grid. Any that keeps the rules can come out, and all machines draw alike. */
void sudoku_fill_grid(sudoku_random *random, sudoku_grid *solution);

/* Tries each puzzle's givens in an order drawn from its own random stream, a symmetric group at a
 * time, and erases those without which it still has exactly one solution. A puzzle need not be
 * symmetric: a group is whichever of its cells are given. The puzzles advance in step, so that
 * their tests share the lanes. Fails only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_dig(sudoku_engine engine, sudoku_symmetry symmetry, sudoku_grid *puzzles,
                         sudoku_random *randoms, size_t size);

#endif
