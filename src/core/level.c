#include "core/level.h"

const char *const sudoku_level_names[LEVELS] = {"easy", "medium", "hard", "diabolical", "extreme"};
const int sudoku_level_starts[LEVELS + 1] = {0, 15, 25, 50, 90, MAX_RATING + 1};

const char *sudoku_level_of(int rating)
{
    int level = LEVELS - 1;
    while (rating < sudoku_level_starts[level])
        level--;
    return sudoku_level_names[level];
}
