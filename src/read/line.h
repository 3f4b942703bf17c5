/* read/line.h: what one line holds, judged by that line alone. The first of these that fits:
 *
 *   1. puzzles, if it has a stretch of 81 cells (read/puzzles.h) or is a result (read/results.h);
 *   2. a row, if it has a stretch of 9 cells and little else, or nine places (read/position.h);
 *   3. a frame, if it has neither a letter nor a digit 1-9;
 *   4. a damaged puzzle or row, if it has 8 cells or more, and three of them to each letter;
 *   5. a scrap, if it has a few cells and nothing else;
 *   6. a title. */
#ifndef SUDOKU_READ_LINE_H
#define SUDOKU_READ_LINE_H

#include "read/queue.h"
#include "read/row.h"
#include "read/text.h"

typedef enum {
    LINE_EMPTY, /* or only a comment */
    LINE_FRAME,
    LINE_TITLE,
    LINE_GARBLED, /* mostly cells: a damaged row inside a grid, else a title */
    LINE_NUMBER,  /* a scrap of two or three cells in one word, such as a count of puzzles */
    LINE_CELL,    /* a scrap of one cell, which is the row's first */
    LINE_ROW,     /* whole, damaged, or some other scrap */
    LINE_PUZZLES, /* whole or damaged; they are in the queue */
} sudoku_line_kind;

/* Describes line number `line` in *row, or adds its puzzles to an empty queue. */
sudoku_line_kind sudoku_read_line(sudoku_text text, uint64_t line, sudoku_row *row,
                                  sudoku_queue *puzzles);

#endif
