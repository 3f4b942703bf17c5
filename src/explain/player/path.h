/* explain/player/path.h: a short way to the solution on the players' ladder.
 *
 * Each step comes from the first rung that has one, and is the one there that opens the puzzle
 * most. Then every step that the others can do without is left out. Singles are not part of that
 * search: they are all placed as soon as they appear. */
#ifndef SUDOKU_EXPLAIN_PLAYER_PATH_H
#define SUDOKU_EXPLAIN_PLAYER_PATH_H

#include "explain/ladder.h"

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

/* Visits the steps to the solution, or only those that the next digit rests on and that digit. */
sudoku_status sudoku_visit_path(sudoku_deducer *deducer, bool one_digit, sudoku_step_visitor *visit,
                                void *context);

/* Whether the rungs up to a technique fill the board, and those before it do not. Leaves the
 * board as far as they got. The answer means nothing if the deducer has failed. */
bool sudoku_path_needs(sudoku_deducer *deducer, sudoku_technique technique);

#endif
