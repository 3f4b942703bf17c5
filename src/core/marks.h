/* core/marks.h: pencil marks.
 *
 * A position is a grid of placed digits and its marks. Wherever a call takes marks, NULL stands for
 * none: a blank cell may then take every digit that its houses lack. */
#ifndef SUDOKU_CORE_MARKS_H
#define SUDOKU_CORE_MARKS_H

#include "core/grid.h"

/* A set of digits has bit digit - 1 for each. */
enum { EVERY_DIGIT = (1 << DIGITS) - 1 };

/* The set of one digit; empty for a blank. */
static inline uint16_t mark_of(int digit)
{
    return (uint16_t)(1U << digit >> 1);
}

/* What each cell can hold: a placed digit alone, or else the marks that its houses do not have. */
sudoku_marks sudoku_candidates(const sudoku_grid *placed, const sudoku_marks *marks);

/* The marks that both have. Either may be NULL, and the result is the other, or else in `room`. */
const sudoku_marks *sudoku_common_marks(const sudoku_marks *a, const sudoku_marks *b,
                                        sudoku_marks *room);

#endif
