/* generate/dig.h: takes givens out of puzzles until each one left is needed. */
#ifndef SUDOKU_GENERATE_DIG_H
#define SUDOKU_GENERATE_DIG_H

#include "core/random.h"
#include "solve/engine.h"

enum { SYMMETRIES = SUDOKU_SYMMETRY_DIAGONAL + 1 };
extern const char *const sudoku_symmetry_names[SYMMETRIES];

/* Tries each puzzle's givens in an order drawn from its own random stream, a symmetric group at a
 * time, and erases those without which it still has exactly one solution. The puzzles advance in
 * step, so that their tests share the lanes. Fails only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_dig(sudoku_engine engine, sudoku_symmetry symmetry, sudoku_grid *puzzles,
                         sudoku_random *randoms, size_t size);

#endif
