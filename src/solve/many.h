/* solve/many.h: counts a position that has many solutions. It guesses until what is left suits the
 * tables of solve/product.h, and leaves the parts that have few solutions to `search`. */
#ifndef SUDOKU_SOLVE_MANY_H
#define SUDOKU_SOLVE_MANY_H

#include "solve/engine.h"

/* Counts up to a limit of 1 to UINT64_MAX / 2. If memory runs out, it is only slower. */
uint64_t sudoku_count_large(sudoku_engine engine, const sudoku_grid *placed,
                            const sudoku_marks *marks, uint64_t limit);

#endif
