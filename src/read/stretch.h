/* read/stretch.h: groups the words of a line into stretches, and sums those up.
 *
 * A stretch is a series of cell words of equal length and one blank symbol, so `5 3 . . 7` and
 * `53. .7.` are one stretch each. A label, or a word long enough for a puzzle, is one by itself. */
#ifndef SUDOKU_READ_STRETCH_H
#define SUDOKU_READ_STRETCH_H

#include "read/fault.h"
#include "read/words.h"

/* This many cells together are taken for a puzzle, whole or damaged, and never for an id. */
enum { MANY_CELLS = 36 };

/* One word this long is more than two rows that have run together with a slip. */
enum { LONG_WORD = 2 * DIGITS + 2 };

typedef struct {
    sudoku_word all; /* the words run together; `length` is that of one word */
    int words, delimiters;
    uint32_t look; /* a hash of the separators between them */
    bool ragged;   /* a wall ends a row that has not nine cells */
    bool rising;   /* the digits of each word ascend, as pencil marks do */
} sudoku_stretch;

/* Set `words.rest` to the line, and all else to zero. */
typedef struct {
    sudoku_words words;
    sudoku_word next;
    bool has_next;
} sudoku_stretches;

/* Returns false at the end of the line. */
bool sudoku_next_stretch(sudoku_stretches *stretches, sudoku_stretch *stretch);

/* A sum of stretches, to tell a damaged puzzle from a title. All zeros is a tally of nothing. */
typedef struct {
    int words, labels; /* labels are words too */
    int longest;       /* in characters */
    int cells, blanks, letters;
    int delimiters;  /* before the last word */
    bool named;      /* the first word is mostly letters */
    int strokes;     /* how many of the blanks might be decoration */
    int32_t letter;  /* the likeliest to be a mistyped cell, or 0 */
    bool beyond_hex; /* some letter is past G */
    bool unordered;  /* some word is not a list of pencil marks */
} sudoku_tally;

void sudoku_tally_add(sudoku_tally *tally, const sudoku_stretch *stretch);

/* Why these cells are not a row (`wanted` is 9) or not a puzzle (81). */
sudoku_fault sudoku_tally_fault(const sudoku_tally *tally, int wanted);

#endif
