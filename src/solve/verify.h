/* solve/verify.h: grades an answer against its puzzle. */
#ifndef SUDOKU_SOLVE_VERIFY_H
#define SUDOKU_SOLVE_VERIFY_H

#include "core/marks.h"
#include "solve/engine.h"

typedef struct {
    enum {
        ANSWER_SOLVED,     /* full, legal and true to the givens */
        ANSWER_UNFINISHED, /* it can still be completed */
        ANSWER_WRONG
    } verdict;
    int left;  /* its blank cells */
    int right; /* the blanks of the puzzle that it fills as a solution does */

    /* The digits entered that differ from the only solution. Without an only solution, those that
     * clash or change a given; a wrong answer may then have none. */
    sudoku_grid wrong;
    sudoku_grid
        erased; /* if no entry is wrong: the digits of the only solution that its marks lack */
    uint64_t solutions; /* of the puzzle, up to 2 */
} sudoku_answer_report;

/* Takes the puzzle's marks, what sudoku_solve_position says of them and the puzzle, and the
 * answer's own marks. Either marks may be NULL. */
void sudoku_verify_answer(sudoku_engine engine, const sudoku_grid *puzzle,
                          const sudoku_marks *marks, uint64_t solutions,
                          const sudoku_grid *solution, const sudoku_grid *answer,
                          const sudoku_marks *answer_marks, sudoku_answer_report *report);

#endif
