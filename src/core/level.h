/* core/level.h: the names for ranges of ratings. Ratings are in tenths: 72 is 7.2. */
#ifndef SUDOKU_CORE_LEVEL_H
#define SUDOKU_CORE_LEVEL_H

#include <stdbool.h>

enum { LEVELS = 5, MAX_RATING = 999 };

extern const char *const sudoku_level_names[LEVELS];

/* The lowest rating of each level, and then one past the highest of the last. */
extern const int sudoku_level_starts[LEVELS + 1];

const char *sudoku_level_of(int rating);

/* Whether the rating is of one of the levels, which have a bit each. */
bool sudoku_is_in_levels(int rating, unsigned levels);

#endif
