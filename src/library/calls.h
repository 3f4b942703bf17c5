/* library/calls.h: what the public calls share. They check their arguments, which the modules
 * trust, and hand back statuses, errors and text. */
#ifndef SUDOKU_LIBRARY_CALLS_H
#define SUDOKU_LIBRARY_CALLS_H

#include "core/grid.h"
#include "text/buffer.h"

/* Whether no cell is above 9. The last is read first, so that the loop is five whole vectors. */
static inline bool is_valid(const sudoku_grid *grid)
{
    uint8_t highest = grid->cells[CELLS - 1];
    for (int cell = 0; cell < CELLS - 1; cell++)
        highest = grid->cells[cell] > highest ? grid->cells[cell] : highest;
    return highest <= DIGITS;
}

/* `marks` may be NULL. */
bool sudoku_is_valid_position(const sudoku_grid *placed, const sudoku_marks *marks);

/* The marks of a valid position, or NULL if they rule nothing out. */
const sudoku_marks *sudoku_marks_that_matter(const sudoku_grid *placed, const sudoku_marks *marks);

enum { RESERVED_WORDS = 8 };

/* Whether a struct of options asks for nothing that only a later version knows. */
bool sudoku_is_unused(const uint64_t reserved[RESERVED_WORDS]);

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
