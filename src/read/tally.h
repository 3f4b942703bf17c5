/* read/tally.h: sums up stretches that are no puzzle, to tell a damaged one from a title. */
#ifndef SUDOKU_READ_TALLY_H
#define SUDOKU_READ_TALLY_H

#include "read/fault.h"
#include "read/stretch.h"

/* All zeros is a tally of nothing. */
typedef struct {
    int words, labels; /* labels are words too */
    int longest;       /* in characters */
    int cells, blanks, letters;
    int strokes;     /* how many of the blanks might be decoration */
    int32_t letter;  /* the likeliest to be a mistyped cell, or 0 */
    bool beyond_hex; /* some letter is past G */
    bool unordered;  /* some word is not a list of pencil marks */
} sudoku_tally;

void sudoku_tally_add(sudoku_tally *tally, const sudoku_stretch *stretch);

/* Why these cells are not a row (`wanted` is 9) or not a puzzle (81). */
sudoku_fault sudoku_tally_fault(const sudoku_tally *tally, int wanted);

#endif
