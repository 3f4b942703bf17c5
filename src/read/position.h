/* read/position.h: lines whose blanks show only by position, as empty fields or as spaces. */
#ifndef SUDOKU_READ_POSITION_H
#define SUDOKU_READ_POSITION_H

#include "core/grid.h"
#include "read/text.h"

typedef struct {
    int count;
    int digits;     /* how many of the cells are 1-9 */
    int spoiled;    /* how many fields hold something other than one cell */
    char delimiter; /* a space if the cells are columns */
    int form;       /* which way the columns are drawn */
    bool named;     /* the first field was a name, and is left out */
    uint8_t values[CELLS];
} sudoku_places;

/* Returns true if the line is nine columns of digits and spaces, or else 8 to 81 fields of which
 * some are empty and at most one is spoiled. */
bool sudoku_read_places(sudoku_text line, sudoku_places *places);

/* Counts the cells of a line that is digits and one other thing, which it takes for a blank and
 * whose first character it puts in *blank. Returns 0 for any other line. */
int sudoku_count_with_odd_blank(sudoku_text line, int32_t *blank);

#endif
