/* read/prose.h: reads free text. One-line puzzles go to the queue, and rows onto the pile. */
#ifndef SUDOKU_READ_PROSE_H
#define SUDOKU_READ_PROSE_H

#include "read/pile.h"

/* Takes in a line that sudoku_read_line has judged. */
void sudoku_read_prose(sudoku_pile *pile, const sudoku_line *line, const sudoku_raw_line *raw,
                       uint64_t number);

/* Reads a text of several lines that should hold one puzzle. Returns how many it holds, or -1 if
 * memory is short. */
int sudoku_read_passage(sudoku_text text, sudoku_find *first);

#endif
