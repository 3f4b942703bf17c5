/* read/prose/line.h: what one line of free text is. The first of these that fits:
 *
 *   1. grids, if it has a run of 81 cells or near that (read/cells/oneline.h), or is an earlier
 * result;
 *   2. a row, if it has a run of 9 cells, nine places (read/cells/places.h) or nine sets of marks;
 *   3. a frame, if it has neither a letter nor a digit 1-9;
 *   4. a damaged row, if it is mostly cells;
 *   5. a title. */
#ifndef SUDOKU_READ_PROSE_LINE_H
#define SUDOKU_READ_PROSE_LINE_H

#include "read/cells/oneline.h"

/* A row of a sheet may have numbers or empty columns at its sides. */
enum { WIDEST_ROW = 16 };

typedef enum {
    ROW_SURE,    /* a row, though it may have a fault */
    ROW_OR_RULE, /* such as `---------` or `,,,,,,,,`: a row only among rows written like it */
    ROW_OR_TITLE /* a few cells, a long number or 1 to 9: a row among rows, a title above them */
} sudoku_row_kind;

typedef struct {
    sudoku_row_kind kind;
    sudoku_fault fault; /* more than nine cells are one, until the other rows show which to drop */
    int count;          /* its cells, where one may be 12 or C in a grid of another size */
    bool placed;        /* `cells` has them all */
    uint8_t cells[WIDEST_ROW];
    int open; /* how many cells have several pencil marks; if any, `marks` has all nine */
    uint16_t marks[DIGITS];

    /* How it is written: the symbol of its blanks, or the delimiter of its empty fields, and a hash
     * of what separates its cells. */
    char blank;
    uint32_t look;
    bool named;      /* it starts with a label */
    bool bulleted;   /* it starts with a * or a - that is no cell */
    bool one_word;   /* it is nothing else */
    bool as_written; /* this program writes rows in that way, so it is no column header */
} sudoku_row;

typedef enum {
    LINE_EMPTY,
    LINE_COMMENT,
    LINE_FRAME,
    LINE_TITLE,
    LINE_ROW,
    LINE_DAMAGED, /* one damaged puzzle, whose fault is the row's */
    LINE_GRIDS    /* for sudoku_find_grids */
} sudoku_line_kind;

typedef struct {
    sudoku_line_kind kind;
    sudoku_text text; /* without its comment */
    bool has_remnant; /* one word of it is too long for a row, and starts as a puzzle would */
    sudoku_row row;
    sudoku_text run; /* a row's cells, if their values cannot change how it is read; else empty */
    int lone_cell;   /* the value, if it holds one cell and nothing else; or -1 */
} sudoku_line;

void sudoku_read_line(sudoku_text text, sudoku_line *line);

/* The same where a grid lacks just one row. A full row may end a sentence there, and only there:
 * above a grid, `482913756. Easy` is a title. */
void sudoku_read_last_row(sudoku_text text, sudoku_line *line);

/* Its cells are all there, though a row number may stand beside them. */
static inline bool is_whole_row(const sudoku_line *line)
{
    const sudoku_row *row = &line->row;
    return line->kind == LINE_ROW && row->kind != ROW_OR_TITLE &&
           (!is_fault(row->fault) || (row->placed && row->count <= DIGITS + 2));
}

/* What an earlier command wrote in a puzzle's place, perhaps with kept fields after a tab. */
sudoku_fault_kind sudoku_read_verdict(sudoku_text text);

/* Whether nine cells read 1 to 9 or 0 to 8, as the column header of a sheet does. */
static inline bool counts_columns(const uint8_t *cells)
{
    for (int i = 1; i < DIGITS; i++)
        if (cells[i] != cells[0] + i)
            return false;
    return true;
}

#endif
