/* explain/player/opening.h: which of several steps opens the puzzle most. */
#ifndef SUDOKU_EXPLAIN_PLAYER_OPENING_H
#define SUDOKU_EXPLAIN_PLAYER_OPENING_H

#include "explain/step.h"

/* How much there is to read in a step: its links, or its cells. */
int sudoku_step_size(const sudoku_step *step);

enum { REMEMBERED_GAINS = 64 };

/* The best of the steps seen so far on one board. Start with a zeroed one. */
typedef struct {
    bool has_step;
    int gain;
    sudoku_step best;
    /* Many steps remove the same candidates, so gains are kept by a hash of those. */
    struct {
        candidate_set removed;
        int gain;
    } known[REMEMBERED_GAINS];
} sudoku_chooser;

/* Visits a step that removes candidates, with a chooser as its context. The best step is the one
 * after which singles leave the fewest candidates; of those the smallest; of those the first. */
sudoku_step_visitor sudoku_weigh_step;

#endif
