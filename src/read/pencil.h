/* read/pencil.h: the ways of writing pencil marks. Each call returns false if the text is not
 * written in its way; a damaged position is a find with a fault. */
#ifndef SUDOKU_READ_PENCIL_H
#define SUDOKU_READ_PENCIL_H

#include "read/find.h"

/* Words such as `489 489 28 349 7`, with a - for a cell that has no mark left. */
typedef struct {
    int count;
    int open; /* how many have several marks */
    sudoku_marks marks;
} sudoku_mark_words;

/* False unless all that is not a label is such words, and some have several marks. */
bool sudoku_read_mark_words(sudoku_text text, sudoku_mark_words *words);

/* 81 such words. */
bool sudoku_read_marks_line(sudoku_text text, sudoku_find *find);

/* A run of 729 characters: nine for each cell, with a blank for each digit that is ruled out. */
bool sudoku_read_sukaku(const sudoku_run *run, sudoku_find *find);

/* `:0000:x:PUZZLE:212 534:::`, where 534 says that 5 is removed from r3c4. It steps over
 * the line as far as that, or anywhere if it returns false. */
bool sudoku_take_hodoku(sudoku_text *text, sudoku_find *find);

/* The position that has these marks. A cell's only mark is a placed digit. But if most of those
 * are erased from the cells that see them, the others are digits that wait to be placed. */
sudoku_find sudoku_position_of(const sudoku_marks *marks);

#endif
