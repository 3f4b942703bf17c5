/* canon/canon.h: the disguises of a puzzle.
 *
 * Two grids are equivalent if one becomes the other by relabelling digits, swapping bands, stacks,
 * rows within a band or columns within a stack, and transposing. Both calls take any grid of cells
 * from 0 to 9, whether or not it keeps the rules, and `out` may be `puzzle`. */
#ifndef SUDOKU_CANON_CANON_H
#define SUDOKU_CANON_CANON_H

#include "core/random.h"
#include "sudoku.h"

/* An equivalent grid, each as likely as any other. The same on every machine. */
void sudoku_shuffle(const sudoku_grid *puzzle, sudoku_random *random, sudoku_grid *out);

/* The equivalent grid that comes first in reading order, a blank being lowest. */
void sudoku_canonical_form(const sudoku_grid *puzzle, sudoku_grid *out);

#endif
