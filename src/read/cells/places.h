/* read/cells/places.h: lines whose blanks show only by their place, as empty fields or as spaces.
 */
#ifndef SUDOKU_READ_CELLS_PLACES_H
#define SUDOKU_READ_CELLS_PLACES_H

#include "read/cells/words.h"

typedef struct {
    int count;
    int digits;     /* how many of the cells are 1-9 */
    int spoiled;    /* how many fields hold something other than one cell */
    int symbols;    /* how many blanks are not empty, but 0 or the like */
    char delimiter; /* a space if the cells are columns */
    int width;      /* of a box, if they are */
    bool named;     /* the first field was a name, and is left out */
    sudoku_grid values;
} sudoku_places;

/* Whether the line is 4 to 81 fields, of which some are empty and at most one is spoiled. */
bool sudoku_read_fields(sudoku_text line, sudoku_places *places);

/* Whether the line is nine evenly spaced columns of digits and spaces, perhaps in three boxes. */
bool sudoku_read_columns(sudoku_text line, sudoku_places *places);

#endif
