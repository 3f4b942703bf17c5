#include "core/marks.h"

sudoku_marks sudoku_candidates(const sudoku_grid *placed, const sudoku_marks *marks)
{
    uint16_t taken[HOUSES] = {0};
    for (int house = 0; house < HOUSES; house++)
        for (int i = 0; i < DIGITS; i++)
            taken[house] |= mark_of(placed->cells[sudoku_house_cells[house][i]]);

    sudoku_marks candidates;
    for (int cell = 0; cell < CELLS; cell++) {
        const int seen = taken[FIRST_ROW + row_of(cell)] | taken[FIRST_COLUMN + column_of(cell)] |
                         taken[FIRST_BOX + box_of(cell)];
        const int open = (marks != NULL ? marks->cells[cell] : EVERY_DIGIT) & ~seen;
        const int digit = placed->cells[cell];
        candidates.cells[cell] = digit != 0 ? mark_of(digit) : (uint16_t)open;
    }
    return candidates;
}

const sudoku_marks *sudoku_common_marks(const sudoku_marks *a, const sudoku_marks *b,
                                        sudoku_marks *room)
{
    if (a == NULL || b == NULL)
        return a != NULL ? a : b;
    for (int cell = 0; cell < CELLS; cell++)
        room->cells[cell] = a->cells[cell] & b->cells[cell];
    return room;
}
