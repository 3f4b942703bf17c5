/* narrate/verdict.h: what is wrong with a puzzle, or with an answer to it, in words.
 *
 * Each call adds part of one line, in lower case and without a full stop. */
#ifndef SUDOKU_NARRATE_VERDICT_H
#define SUDOKU_NARRATE_VERDICT_H

#include "solve/diagnose.h"
#include "solve/verify.h"
#include "text/buffer.h"

enum { FIXES_TOLD = 3 };

/* "5 appears twice in row 1, at r1c2 and r1c7" */
void sudoku_put_conflict(sudoku_buffer *out, const sudoku_grid *puzzle,
                         const sudoku_conflict *conflict);

/* The cause, and the first few fixes. */
void sudoku_put_diagnosis(sudoku_buffer *out, const sudoku_grid *puzzle,
                          const sudoku_diagnosis *diagnosis);

/* The wrong cells, the changed givens and the cells left. It gives no right digit away, unless the
 * marks have lost that. */
void sudoku_put_answer_report(sudoku_buffer *out, const sudoku_grid *puzzle,
                              const sudoku_answer_report *report);

#endif
