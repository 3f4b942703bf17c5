/* solve/diagnose.h: finds the typo in a position that has no solution, or several. */
#ifndef SUDOKU_SOLVE_DIAGNOSE_H
#define SUDOKU_SOLVE_DIAGNOSE_H

#include "core/marks.h"
#include "solve/engine.h"

enum { DIAGNOSIS_LIMIT = 1000, NEIGHBOUR_PAIRS = 144 };

/* The reason to give a person, and the fields of the diagnosis that go with it. Of several reasons
 * for no solution, it is the first that holds. */
typedef enum {
    CAUSE_NONE,    /* there is exactly one solution */
    CAUSE_SEVERAL, /* `solutions` */

    /* The placed digits have no solution, so the marks play no part in the diagnosis. */
    CAUSE_CONFLICT,      /* `conflict` */
    CAUSE_NO_DIGIT_FITS, /* `cell` is blank and sees all nine digits */
    CAUSE_NO_PLACE,      /* `house` lacks `digit`, and each of its blank cells sees it */
    CAUSE_GIVENS,        /* `culprits` */

    /* The placed digits have one solution. `erased` is each of its digits that the marks lack. */
    CAUSE_TRUE_DIGIT_ERASED,
    /* They have several, and the marks rule out all. `erased` is each mark that, put back alone,
     * allows a solution; there may be none. */
    CAUSE_MARKS
} sudoku_cause;

typedef struct {
    uint64_t solutions; /* under the marks, up to DIAGNOSIS_LIMIT */
    sudoku_cause cause;
    sudoku_conflict conflict;
    int cell, house, digit; /* the first such cell; the first such house, and its lowest digit */

    /* Givens that cannot all hold, though they can if any one is left out; the two cells of the
     * conflict if there is one. Empty if the placed digits have a solution. */
    sudoku_grid culprits;

    /* Every change of one cell that leaves exactly one solution; digit 0 erases. With several
     * solutions under marks, only placing a marked digit counts as a change. There are none where
     * the marks are to blame for no solution. */
    sudoku_cell_digit fixes[CELLS * DIGITS];
    int fix_count;

    /* Likewise the neighbours in a row or a column that do so by changing places. */
    uint8_t swaps[NEIGHBOUR_PAIRS][2];
    int swap_count;

    /* Marks to put back, by cell and digit. */
    sudoku_cell_digit erased[CELLS * DIGITS];
    int erased_count;

    /* Trying marks one by one has a bounded cost. This says that the bound was reached, so that
     * `erased` or `fixes` may lack some; those that it has are right. */
    bool cut_short;
} sudoku_diagnosis;

/* Takes the digits placed, and pencil marks or NULL. The result never depends on the engine. */
void sudoku_diagnose_position(sudoku_engine engine, const sudoku_grid *placed,
                              const sudoku_marks *marks, sudoku_diagnosis *out);

#endif
