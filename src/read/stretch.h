/* read/stretch.h: groups the words of a line into stretches.
 *
 * A stretch is a series of cell words of equal length and one blank symbol, so `5 3 . . 7` and
 * `53. .7.` are one stretch each, and an id or a rating beside them is another. A label, or a word
 * that is long enough to be a puzzle, is a stretch by itself. */
#ifndef SUDOKU_READ_STRETCH_H
#define SUDOKU_READ_STRETCH_H

#include "read/words.h"

/* This many cells together are taken for a puzzle, whole or damaged, and never for an id. */
enum { MANY_CELLS = 36 };

typedef struct {
    sudoku_word all; /* the words run together; `length` is that of one word */
    int words;
    uint32_t look; /* a hash of the separators between them */
    bool ragged;   /* a wall ends a row that has not nine cells */
    bool rising;   /* the digits of each word ascend, as pencil marks do */
} sudoku_stretch;

typedef struct {
    sudoku_words words;
    sudoku_word next;
    bool has_next;
} sudoku_stretches;

void sudoku_start_stretches(sudoku_stretches *stretches, sudoku_text line);

/* Returns false at the end of the line. */
bool sudoku_next_stretch(sudoku_stretches *stretches, sudoku_stretch *stretch);

#endif
