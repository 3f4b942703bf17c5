#include "generate/fill.h"

#include "canon/canon.h"
#include "core/bits.h"
#include "core/grid.h"

/* Backtracking with the digits in random order, which can reach every full grid. `used` has a bit
 * for each digit in each house. */
static bool fill(sudoku_grid *grid, int cell, uint16_t used[HOUSES], sudoku_random *random)
{
    if (cell == CELLS)
        return true;
    uint16_t *const row = &used[FIRST_ROW + row_of(cell)];
    uint16_t *const column = &used[FIRST_COLUMN + column_of(cell)];
    uint16_t *const box = &used[FIRST_BOX + box_of(cell)];

    uint8_t digits[DIGITS];
    int left = 0;
    for (unsigned rest = 0777U & ~(unsigned)(*row | *column | *box); rest != 0; rest &= rest - 1)
        digits[left++] = (uint8_t)lowest_bit(rest);
    while (left > 0) {
        uint8_t *const drawn = &digits[sudoku_random_below(random, left)];
        const uint16_t bit = (uint16_t)(1U << *drawn);
        grid->cells[cell] = (uint8_t)(*drawn + 1);
        *drawn = digits[--left];
        *row ^= bit, *column ^= bit, *box ^= bit;
        if (fill(grid, cell + 1, used, random))
            return true;
        *row ^= bit, *column ^= bit, *box ^= bit;
    }
    return false;
}

void sudoku_fill_grid(sudoku_random *random, sudoku_grid *solution)
{
    uint16_t used[HOUSES] = {0};
    fill(solution, 0, used, random);
    sudoku_shuffle(solution, random, solution); /* so that the top band is like the others */
}
