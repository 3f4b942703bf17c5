#include "canon/canon.h"
#include "core/grid.h"

/* A random order of the nine rows, or columns, that keeps each three together. */
static void order_lines(sudoku_random *random, uint8_t lines[9])
{
    uint8_t bands[3], within[3];
    sudoku_random_order(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        sudoku_random_order(random, within, 3);
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] = (uint8_t)(3 * bands[band] + within[i]);
    }
}

void sudoku_shuffle(const sudoku_grid *puzzle, sudoku_random *random, sudoku_grid *out)
{
    uint8_t rows[9], columns[9], digits[DIGITS];
    order_lines(random, rows);
    order_lines(random, columns);
    sudoku_random_order(random, digits, DIGITS);
    const bool transpose = sudoku_random_below(random, 2) != 0;

    uint8_t label[DIGITS + 1] = {0};
    for (int i = 0; i < DIGITS; i++)
        label[i + 1] = (uint8_t)(digits[i] + 1);

    const sudoku_grid source = *puzzle;
    const int down = transpose ? 1 : 9, across = transpose ? 9 : 1;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            out->cells[9 * row + column] =
                label[source.cells[rows[row] * down + columns[column] * across]];
}
