/* read/cells/marks.h: the ways of writing pencil marks. Each call returns false if the text is not
 * written in its way; a damaged position is one with a fault. */
#ifndef SUDOKU_READ_CELLS_MARKS_H
#define SUDOKU_READ_CELLS_MARKS_H

#include "read/cells/found.h"
#include "read/cells/words.h"

/* Words such as `489 489 28 349 7`, with a - for a cell that has no mark left. */
typedef struct {
    int count;
    int open; /* how many have several marks */
    sudoku_marks marks;
} sudoku_mark_words;

/* False unless all that is not a label is such words, and some have several marks. */
bool sudoku_read_mark_words(sudoku_text text, sudoku_mark_words *words);

/* 81 such words. */
bool sudoku_read_marks_line(sudoku_text text, sudoku_found *found);

/* A run of 729 characters: nine for each cell, with a blank for each digit that is ruled out. */
bool sudoku_read_sukaku(const sudoku_run *run, sudoku_found *found);

/* What follows a whole grid in `PUZZLE:212 534` or in HoDoKu's `:0000:x:PUZZLE:534:::`, where 534
 * says that 5 is removed from r3c4. A lone number after a colon is only a remark. It steps over
 * them, and over the steps that HoDoKu lists after them. */
bool sudoku_take_removals(sudoku_text *text, bool in_hodoku_line, sudoku_found *found);

/* The position that has these marks. A cell's only mark is a placed digit. But if most of those
 * are erased from the cells that see them, the others are digits that wait to be placed. */
sudoku_found sudoku_position_of(const sudoku_marks *marks);

#endif
