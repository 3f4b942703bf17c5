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

#include "core/grid.h"
#include "read/queue.h"
#include "read/text.h"

typedef enum {
    ROW_SURE,    /* a row, though it may have a fault */
    ROW_OR_RULE, /* such as `---------` or `,,,,,,,,`: a row only among rows written like it */
    ROW_OR_TITLE /* a few cells alone, or a long number: a row among rows, but a title above them */
} sudoku_row_kind;

typedef struct {
    uint64_t line;
    sudoku_row_kind kind;
    sudoku_fault fault;
    uint8_t cells[DIGITS];

    /* How it is written: the symbol of its blanks, or the delimiter of its empty fields, and a hash
     * of what separates its cells. */
    char blank;
    uint32_t look;

    /* Ten cells are a fault, unless the first turns out to number the row. `cells` has the rest. */
    bool numbered;
    uint8_t number;

    bool named; /* it starts with a label */
    bool one_word;
    bool as_written; /* this program writes rows in that way, so it is no column header */
    int delimiters;  /* how many part its words; set for a title or a puzzle too */

    uint8_t width; /* of a damaged row, had it come from a grid of another size */
    uint8_t gap;   /* above it */
} sudoku_row;

/* How firmly a row is set apart from the one before. Further empty lines count up to the widest. */
enum { GAP_COMMENT = 1, GAP_FRAME, GAP_FRAMES, GAP_EMPTY_LINE, GAP_WIDEST = GAP_EMPTY_LINE + 2 };

/* Sets the cells from nine values, or from ten of which the first may be a row number. */
static inline void set_row_cells(sudoku_row *row, const uint8_t *values, int count)
{
    row->numbered = count > DIGITS;
    if (row->numbered) {
        row->number = *values++;
        row->fault = (sudoku_fault){FAULT_ROW_CELLS, count};
    }
    for (int i = 0; i < DIGITS; i++)
        row->cells[i] = values[i];
}

/* Whether it reads 1 to 9 or 0 to 8, as the column header of a sheet does. */
static inline bool counts_columns(const sudoku_row *row)
{
    for (int i = 0; i < DIGITS; i++)
        if (row->cells[i] != row->cells[0] + i)
            return false;
    return true;
}

typedef enum {
    LINE_EMPTY,
    LINE_COMMENT,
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
