/* explain/step.h: one deduction, as data. */
#ifndef SUDOKU_EXPLAIN_STEP_H
#define SUDOKU_EXPLAIN_STEP_H

#include "explain/pattern.h"
#include "explain/technique.h"

/* A strong link splits what is left of a choice into two nodes, of which one must be true. Each is
 * a mask of options: one candidate, or a group of them where a line crosses a box. */
typedef struct {
    uint16_t choice, from, to;
} sudoku_strong_link;

enum { MOST_STRONG_LINKS = 40 };

/* An alternating inference chain. Each link's `to` and the next one's `from` are linked weakly:
 * they cannot both be true. In a loop, so are the last `to` and the first `from`. */
typedef struct {
    int length;
    bool is_loop;
    sudoku_strong_link links[MOST_STRONG_LINKS];
} sudoku_aic;

typedef struct sudoku_step {
    sudoku_technique technique;
    int rating; /* in tenths */
    sudoku_pattern pattern;
    sudoku_aic aic;                   /* of length 0 unless the argument is ALTERNATING */
    const struct sudoku_proof *proof; /* NULL unless the argument is CHAIN */
    int placed;                       /* a candidate, or NONE; its rivals go without saying */
    candidate_set removed;            /* empty if a candidate is placed */
} sudoku_step;

/* Receives a step and the board before it, both valid until it returns. False stops the steps. */
typedef bool sudoku_step_visitor(const sudoku_board *board, const sudoku_step *step, void *context);

/* Starts a step that places and removes nothing yet. */
static inline sudoku_step *start_step(sudoku_step *step, sudoku_pattern pattern)
{
    step->technique = NO_TECHNIQUE;
    step->rating = 0;
    step->pattern = pattern;
    step->aic.length = 0;
    step->proof = NULL;
    step->placed = NONE;
    step->removed = (candidate_set){{0}};
    return step;
}

static inline bool is_single(const sudoku_step *step)
{
    return sudoku_catalogue[step->technique].family == SINGLE;
}

static inline void take_step(sudoku_board *board, const sudoku_step *step)
{
    if (step->placed != NONE) {
        sudoku_place(board, step->placed);
        return;
    }
    FOR_EACH_CANDIDATE (gone, &step->removed)
        strike(board, gone);
}

#endif
