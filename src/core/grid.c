#include "core/grid.h"

#include "core/bits.h"

const uint8_t sudoku_house_cells[HOUSES][9] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8},          {9, 10, 11, 12, 13, 14, 15, 16, 17},
    {18, 19, 20, 21, 22, 23, 24, 25, 26}, {27, 28, 29, 30, 31, 32, 33, 34, 35},
    {36, 37, 38, 39, 40, 41, 42, 43, 44}, {45, 46, 47, 48, 49, 50, 51, 52, 53},
    {54, 55, 56, 57, 58, 59, 60, 61, 62}, {63, 64, 65, 66, 67, 68, 69, 70, 71},
    {72, 73, 74, 75, 76, 77, 78, 79, 80}, {0, 9, 18, 27, 36, 45, 54, 63, 72},
    {1, 10, 19, 28, 37, 46, 55, 64, 73},  {2, 11, 20, 29, 38, 47, 56, 65, 74},
    {3, 12, 21, 30, 39, 48, 57, 66, 75},  {4, 13, 22, 31, 40, 49, 58, 67, 76},
    {5, 14, 23, 32, 41, 50, 59, 68, 77},  {6, 15, 24, 33, 42, 51, 60, 69, 78},
    {7, 16, 25, 34, 43, 52, 61, 70, 79},  {8, 17, 26, 35, 44, 53, 62, 71, 80},
    {0, 1, 2, 9, 10, 11, 18, 19, 20},     {3, 4, 5, 12, 13, 14, 21, 22, 23},
    {6, 7, 8, 15, 16, 17, 24, 25, 26},    {27, 28, 29, 36, 37, 38, 45, 46, 47},
    {30, 31, 32, 39, 40, 41, 48, 49, 50}, {33, 34, 35, 42, 43, 44, 51, 52, 53},
    {54, 55, 56, 63, 64, 65, 72, 73, 74}, {57, 58, 59, 66, 67, 68, 75, 76, 77},
    {60, 61, 62, 69, 70, 71, 78, 79, 80},
};

const char *sudoku_house_kind(int house)
{
    return house < FIRST_COLUMN ? "row" : house < FIRST_BOX ? "column" : "box";
}

sudoku_grid sudoku_with_givens(const sudoku_grid *answer, const sudoku_grid *puzzle)
{
    sudoku_grid both;
    for (int cell = 0; cell < CELLS; cell++)
        both.cells[cell] = answer->cells[cell] != 0 ? answer->cells[cell] : puzzle->cells[cell];
    return both;
}

int sudoku_count_givens(const sudoku_grid *grid)
{
    return sudoku_count_kept(grid, grid);
}

/* The last cell is apart so that the loop is five whole vectors. */
int sudoku_count_kept(const sudoku_grid *puzzle, const sudoku_grid *grid)
{
    const uint8_t *givens = puzzle->cells, *cells = grid->cells;
    uint8_t kept = givens[CELLS - 1] != 0 && givens[CELLS - 1] == cells[CELLS - 1];
    for (int cell = 0; cell < CELLS - 1; cell++)
        kept = (uint8_t)(kept + ((givens[cell] != 0) & (givens[cell] == cells[cell])));
    return kept;
}

/* The digits of three cells side by side are three sets of ten bits in one word. So a word serves
 * for three columns at once, and folding it gives a row or a box. */
bool sudoku_solves(const sudoku_grid *grid, const sudoku_grid *puzzle)
{
#define SETS(at)                                                                                   \
    {                                                                                              \
        1U << (at), 2U << (at), 4U << (at), 8U << (at), 16U << (at), 32U << (at), 64U << (at),     \
            128U << (at), 256U << (at), 512U << (at)                                               \
    }
    static const uint32_t sets[3][DIGITS + 1] = {SETS(0), SETS(10), SETS(20)};
#undef SETS
    const uint32_t all_digits = 01776, all_three = all_digits | all_digits << 10 | all_digits << 20;
    if (sudoku_count_kept(puzzle, grid) != sudoku_count_givens(puzzle))
        return false;
    uint32_t everywhere = all_digits, columns[3] = {0};
    for (const uint8_t *band = grid->cells; band < grid->cells + CELLS; band += 3 * DIGITS) {
        uint32_t rows[3] = {0}, boxes[3] = {0};
        UNROLL
        for (int i = 0; i < 9; i++) {
            const uint32_t three =
                sets[0][band[3 * i]] | sets[1][band[3 * i + 1]] | sets[2][band[3 * i + 2]];
            rows[i / 3] |= three;
            boxes[i % 3] |= three;
        }
        UNROLL
        for (int i = 0; i < 3; i++) {
            everywhere &= (rows[i] | rows[i] >> 10 | rows[i] >> 20) &
                          (boxes[i] | boxes[i] >> 10 | boxes[i] >> 20);
            columns[i] |= boxes[i];
        }
    }
    return everywhere == all_digits && (columns[0] & columns[1] & columns[2]) == all_three;
}

bool sudoku_find_conflict(const sudoku_grid *grid, sudoku_conflict *out)
{
    for (int house = 0; house < HOUSES; house++) {
        /* Cells rather than a bit mask, so that a message can name both givens. */
        const uint8_t *holder[DIGITS + 1] = {NULL};
        for (int i = 0; i < 9; i++) {
            const uint8_t *cell = &sudoku_house_cells[house][i];
            const int digit = grid->cells[*cell];
            if (digit != 0 && holder[digit] != NULL) {
                *out = (sudoku_conflict){house, *holder[digit], *cell};
                return true;
            }
            holder[digit] = cell;
        }
    }
    return false;
}
