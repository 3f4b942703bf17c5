/* read/prose/nine.h: reads nine rows as one grid, each in the light of the others. */
#ifndef SUDOKU_READ_PROSE_NINE_H
#define SUDOKU_READ_PROSE_NINE_H

#include "read/prose/line.h"

/* Returns the row that is to blame for a fault, from 0. */
int sudoku_read_nine(const sudoku_row *const rows[DIGITS], sudoku_found *found);

#endif
