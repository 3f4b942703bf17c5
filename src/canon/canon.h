/* canon/canon.h: the disguises of a puzzle.
 *
 * Two grids are equivalent if one becomes the other by relabelling digits, swapping bands, stacks,
 * rows within a band or columns within a stack, and transposing. The calls take any grid of cells
 * from 0 to 9, whether or not it keeps the rules, and `out` may be `puzzle`. */
#ifndef SUDOKU_CANON_CANON_H
#define SUDOKU_CANON_CANON_H

#include "core/random.h"
#include "sudoku.h"

/* One way to rearrange a grid. */
typedef struct {
    uint8_t source[81]; /* the cell that each cell comes from */
    uint8_t label[10];  /* what each digit becomes; a blank stays 0 */
} sudoku_disguise;

void sudoku_disguise_grid(const sudoku_disguise *disguise, const sudoku_grid *puzzle,
                          sudoku_grid *out);
sudoku_marks sudoku_disguise_marks(const sudoku_disguise *disguise, const sudoku_marks *marks);

/* Each is as likely as any other. They are the same on every machine. */
sudoku_disguise sudoku_random_disguise(sudoku_random *random);
void sudoku_shuffle(const sudoku_grid *puzzle, sudoku_random *random, sudoku_grid *out);

/* The equivalent grid that comes first in reading order, a blank being lowest; and a disguise that
 * turns the puzzle into that. */
void sudoku_canonical_form(const sudoku_grid *puzzle, sudoku_grid *out);
sudoku_disguise sudoku_canonical_disguise(const sudoku_grid *puzzle);

#endif
