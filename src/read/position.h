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
    uint8_t values[CELLS];
} sudoku_places;

/* Returns true if the line is nine columns of digits and spaces, or else 8 to 81 fields of which
 * some are empty and at most one is spoiled. A row's name in the first field is left out. */
bool sudoku_read_places(sudoku_text line, sudoku_places *places);

#endif
