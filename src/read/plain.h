/* read/plain.h: the fast way through the commonest input, 81 digits and dots. It is a short cut,
 * not a rule of its own: the general rule gives the same puzzles. */
#ifndef SUDOKU_READ_PLAIN_H
#define SUDOKU_READ_PLAIN_H

#include "core/grid.h"
#include "read/input.h"
#include "read/reader.h"

/* Returns true if the 81 bytes at `text` are all digits or dots. Overwrites `cells` either way. */
bool sudoku_plain_cells(const char *text, uint8_t cells[CELLS]);

/* Moves lines from the input to the list for as long as they are plain and there is room. Returns
 * true if there was one. */
bool sudoku_plain_lines(sudoku_input *input, sudoku_puzzle_list *list);

#endif
