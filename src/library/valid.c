#include "library/valid.h"

#include <string.h>

#include "core/marks.h"

bool sudoku_is_valid_position(const sudoku_grid *placed, const sudoku_marks *marks)
{
    for (int cell = 0; marks != NULL && cell < CELLS; cell++)
        if (placed->cells[cell] == 0 && marks->cells[cell] > EVERY_DIGIT)
            return false;
    return is_valid(placed);
}

const sudoku_marks *sudoku_marks_that_matter(const sudoku_grid *placed, const sudoku_marks *marks)
{
    if (marks == NULL)
        return NULL;
    const sudoku_marks with = sudoku_candidates(placed, marks);
    const sudoku_marks without = sudoku_candidates(placed, NULL);
    return memcmp(&with, &without, sizeof with) != 0 ? marks : NULL;
}

bool sudoku_is_unused(const uint64_t reserved[RESERVED_WORDS])
{
    static const uint64_t zeros[RESERVED_WORDS];
    return memcmp(reserved, zeros, sizeof zeros) == 0;
}
