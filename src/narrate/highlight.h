/* narrate/highlight.h: what a picture of a step marks, on a page or at a terminal. */
#ifndef SUDOKU_NARRATE_HIGHLIGHT_H
#define SUDOKU_NARRATE_HIGHLIGHT_H

#include "explain/step.h"

enum { SHADES = 3 };

typedef struct {
    cell_mask shaded[SHADES];     /* parts that must be told apart have different shades */
    const char *meanings[SHADES]; /* of those in use, in a word or two */
    candidate_set on;             /* in the pattern, or true in a chain */
    candidate_set off;            /* false in a chain */
    candidate_set supposed;       /* where the branches of a proof start */
} sudoku_highlight;

sudoku_highlight sudoku_highlight_of(const sudoku_board *board, const sudoku_step *step);

#endif
