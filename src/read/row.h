/* read/row.h: one line that may be a row of a grid. */
#ifndef SUDOKU_READ_ROW_H
#define SUDOKU_READ_ROW_H

#include "core/grid.h"
#include "read/fault.h"

typedef enum {
    ROW_SURE,    /* a row, though it may have a fault */
    ROW_OR_RULE, /* such as `---------` or `,,,,,,,,`: a row only among rows written like it */
    ROW_OR_TITLE /* a few cells alone: a damaged row among rows, but a title above them */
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

    uint8_t width; /* of a damaged row, had it come from a grid of another size */
    uint8_t gap;   /* how firmly it is set apart from the row before; see read/run.h */
} sudoku_row;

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

#endif
