/* explain/explain.h: solves a position as a person would, by the easiest technique at every step.
 *
 * There are two ladders of techniques. The rating ladder, with its order and its ratings, is
 * Nicolas Juillerat's, from his Sudoku Explainer 1.2.1. A puzzle's rating is that of its hardest
 * step there. Ratings are in tenths: 26 means 2.6. The players' ladder has the patterns that
 * players know by name, and falls back on the rating ladder.
 *
 * A position is its placed digits and its pencil marks, or NULL for none. It must have exactly one
 * solution, which the caller passes in. That only serves to skip searches that cannot succeed; no
 * step rests on it. Techniques that assume one solution are used only if the placed digits alone
 * have one. The calls return SUDOKU_OK or SUDOKU_NO_MEMORY, and are safe from any thread. */
#ifndef SUDOKU_EXPLAIN_EXPLAIN_H
#define SUDOKU_EXPLAIN_EXPLAIN_H

#include <stdbool.h>

#include "explain/step.h"

typedef enum {
    WANT_PATH,       /* the steps to the solution */
    WANT_HINT,       /* the steps up to the next digit placed */
    WANT_NEXT_STEP,  /* one step of the technique */
    WANT_EVERY_STEP, /* all its steps in the position, each with a result of its own */
} sudoku_want;

typedef struct {
    const sudoku_grid *placed;
    const sudoku_marks *marks;
    const sudoku_grid *solution;
    sudoku_ladder ladder;
    sudoku_want want;
    /* For the last two wants: one of either ladder, or NO_TECHNIQUE for the easiest that has a
     * step. */
    sudoku_technique technique;
} sudoku_question;

/* Visits the steps that answer a question. A full grid has none, and nor may a named technique. */
sudoku_status sudoku_find_steps(const sudoku_question *question, sudoku_step_visitor *visit,
                                void *context);

typedef struct {
    int rating;            /* 0 for a full grid */
    const char *technique; /* of the first step with that rating, in lower case; or "none" */
    int pearl, diamond;    /* the rating up to the first digit placed, and that of the first step */
    int within, left;      /* past the ceiling: the rating until then, and the cells still empty */
} sudoku_grade;

/* Rates a position. Stops as soon as the rating is known to pass `ceiling`, and then gives some
 * rating above it. INT_MAX sets no ceiling. */
sudoku_status sudoku_grade_position(const sudoku_grid *placed, const sudoku_marks *marks,
                                    const sudoku_grid *solution, int ceiling, sudoku_grade *grade);

/* Whether the scale has this rating for a puzzle with an empty cell. */
bool sudoku_rating_exists(int rating);

/* Whether a position needs a technique of the players' ladder: the rungs up to it finish the
 * position, and those before it do not. It is then the hardest on the position's path. */
sudoku_status sudoku_needs(const sudoku_grid *placed, const sudoku_marks *marks,
                           sudoku_technique technique, bool *needs);

#endif
