/* library/results.h: how the public calls hand back statuses, errors and text. */
#ifndef SUDOKU_LIBRARY_RESULTS_H
#define SUDOKU_LIBRARY_RESULTS_H

#include "sudoku.h"
#include "text/buffer.h"

static inline sudoku_status status_of_count(uint64_t solutions)
{
    return solutions == 0   ? SUDOKU_NO_SOLUTION
           : solutions == 1 ? SUDOKU_OK
                            : SUDOKU_MULTIPLE_SOLUTIONS;
}

/* SUDOKU_OK if every status is, and else the first other. */
sudoku_status sudoku_first_failure(const sudoku_status *statuses, size_t count);

/* These fill in *error, unless it is NULL. The second returns SUDOKU_INVALID. */
void sudoku_report(sudoku_error *error, uint64_t line, const char *message);
sudoku_status sudoku_refuse(sudoku_error *error, const char *message);

/* A buffer that writes in the caller's array, and leaves room for a NUL. It starts as failed, so it
 * never tries to grow: a piece that does not fit is left out. */
static inline sudoku_buffer sudoku_lend(char *text, size_t size)
{
    return (sudoku_buffer){.bytes = text, .capacity = size, .failed = true};
}

#endif
