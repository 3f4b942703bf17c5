#include "core/level.h"

const char *const sudoku_level_names[LEVELS] = {"easy", "medium", "hard", "diabolical", "extreme"};
const int sudoku_level_starts[LEVELS + 1] = {0, 15, 25, 50, 90, MAX_RATING + 1};

static int level_number(int rating)
{
    int level = LEVELS - 1;
    while (rating < sudoku_level_starts[level])
        level--;
    return level;
}

const char *sudoku_level_of(int rating)
{
    return sudoku_level_names[level_number(rating)];
}

bool sudoku_is_in_levels(int rating, unsigned levels)
{
    return (levels >> level_number(rating) & 1) != 0;
}
