/* canon/lines.h: a grid as 18 lines, so that its transpose reads like the grid itself.
 *
 * A set of rows or of columns has a bit for each. In octal, every digit is a band or a stack:
 * 0070 is the middle one and 0111 is the first line of each. */
#ifndef SUDOKU_CANON_LINES_H
#define SUDOKU_CANON_LINES_H

#include <stdint.h>

#include "core/bits.h"
#include "sudoku.h"

enum { ALL_LINES = 0777, NO_COLUMN = 9 };

typedef struct {
    uint8_t cells[12]; /* nine, then blanks: cells[NO_COLUMN] may be read */
    uint16_t givens;   /* the cells that are not blank */
    uint16_t twins;    /* earlier lines of its band or stack with the very same cells */
} grid_line;

typedef struct {
    grid_line rows[2][9]; /* of the grid, and of its transpose */
    /* The rows of each that tie for the most leading blanks once their columns are reordered. */
    unsigned emptiest[2];
} grid_lines;

void sudoku_split_lines(const sudoku_grid *grid, grid_lines *out);

#endif
