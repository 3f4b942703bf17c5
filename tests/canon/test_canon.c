#include "support/support.h"

#include <string.h>

#include "canon/canon.h"

enum { LINE_ORDERS = 6 * 6 * 6 * 6 };

/* Order number `index` of the nine rows, or columns. */
static void line_order(int index, uint8_t lines[9])
{
    static const uint8_t threes[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                         {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    const uint8_t *bands = threes[index % 6];
    for (int band = 0; band < 3; band++) {
        index /= 6;
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] = (uint8_t)(3 * bands[band] + threes[index % 6][i]);
    }
}

/* Lowers `least` to this arrangement of the grid, if that comes first. */
static void try_arrangement(const sudoku_grid *grid, const uint8_t rows[9],
                            const uint8_t columns[9], bool transpose, sudoku_grid *least)
{
    uint8_t label[DIGITS + 1] = {0}, labels = 0;
    bool lower = false;
    for (int cell = 0; cell < CELLS; cell++) {
        const int row = rows[row_of(cell)], column = columns[column_of(cell)];
        const int digit = grid->cells[transpose ? 9 * column + row : 9 * row + column];
        if (digit != 0 && label[digit] == 0)
            label[digit] = ++labels;
        if (!lower && label[digit] > least->cells[cell])
            return;
        lower = lower || label[digit] < least->cells[cell];
        least->cells[cell] = label[digit];
    }
}

/* The definition: the least of all 3,359,232 arrangements. */
static sudoku_grid brute_force(const sudoku_grid *grid)
{
    uint8_t orders[LINE_ORDERS][9];
    for (int i = 0; i < LINE_ORDERS; i++)
        line_order(i, orders[i]);
    sudoku_grid least;
    memset(least.cells, DIGITS + 1, CELLS);
    for (int rows = 0; rows < LINE_ORDERS; rows++)
        for (int columns = 0; columns < LINE_ORDERS; columns++) {
            try_arrangement(grid, orders[rows], orders[columns], false, &least);
            try_arrangement(grid, orders[rows], orders[columns], true, &least);
        }
    return least;
}

/* Any cells from 1 to `highest`, with no regard for the rules. */
static sudoku_grid random_cells(sudoku_random *random, int highest)
{
    sudoku_grid grid;
    for (int cell = 0; cell < CELLS; cell++)
        grid.cells[cell] = (uint8_t)(1 + sudoku_random_below(random, highest));
    return grid;
}

/* Checks the grid and a chain of its shuffles, which are made and undone in place. */
static void assert_form(sudoku_grid grid, const sudoku_grid *wanted, sudoku_random *random)
{
    for (int i = 0; i < 4; i++) {
        sudoku_grid form = grid;
        sudoku_canonical_form(&form, &form);
        assert_same_grid(&form, wanted);
        const sudoku_disguise disguise = sudoku_canonical_disguise(&grid);
        sudoku_disguise_grid(&disguise, &grid, &form);
        assert_same_grid(&form, wanted);
        sudoku_shuffle(&grid, random, &grid);
    }
}

static void assert_one_form(const sudoku_grid *grid, sudoku_random *random)
{
    sudoku_grid form;
    sudoku_canonical_form(grid, &form);
    assert_int_equal(sudoku_count_givens(&form), sudoku_count_givens(grid));
    assert_form(*grid, &form, random);
    assert_form(form, &form, random);
}

static void agrees_with_brute_force(void **state)
{
    (void)state;
    sudoku_random random = {1};
    static const int givens[] = {9, 25, 60, CELLS};
    for (size_t i = 0; i < COUNT(givens); i++) {
        const sudoku_grid solution = random_solution(&random);
        const sudoku_grid clashing = random_cells(&random, 2 + 2 * (int)i);
        for (int clash = 0; clash < 2; clash++) {
            const sudoku_grid grid =
                random_givens(&random, clash ? &clashing : &solution, givens[i]);
            const sudoku_grid wanted = brute_force(&grid);
            assert_form(grid, &wanted, &random);
        }
    }
}

static void shuffles_share_a_form_at_every_density(void **state)
{
    (void)state;
    sudoku_random random = {2};
    for (int givens = 0; givens <= CELLS; givens++) {
        const sudoku_grid solution = random_solution(&random);
        const sudoku_grid puzzle = random_givens(&random, &solution, givens);
        assert_one_form(&solution, &random);
        assert_one_form(&puzzle, &random);
        for (int highest = 1; highest <= DIGITS; highest++) {
            const sudoku_grid cells = random_cells(&random, highest);
            const sudoku_grid clashing = random_givens(&random, &cells, givens);
            assert_one_form(&clashing, &random);
        }
    }
}

/* These tie in thousands of arrangements. Each is written in its least one. */
static void repetitive_grids(void **state)
{
    (void)state;
    sudoku_random random = {3};
    sudoku_grid empty = {{0}}, ones, stripes, boxes;
    for (int cell = 0; cell < CELLS; cell++) {
        ones.cells[cell] = 1;
        stripes.cells[cell] = (uint8_t)(1 + row_of(cell));
        boxes.cells[cell] = (uint8_t)(1 + box_of(cell));
    }
    assert_form(empty, &empty, &random);
    assert_form(ones, &ones, &random);
    assert_form(stripes, &stripes, &random);
    assert_form(boxes, &boxes, &random);

    const sudoku_grid cyclic = grid_of("123456789456789123789123456231564897564897231"
                                       "897231564312645978645978312978312645");
    const sudoku_grid wanted = brute_force(&cyclic);
    assert_form(cyclic, &wanted, &random);
}

/* Two givens that share a row but no box can become any two that share a line but no box. */
static void shuffles_spread_evenly(void **state)
{
    (void)state;
    enum { EACH = 200, PAIRS = 18 * 27, SHUFFLES = EACH * PAIRS };
    static int pairs[CELLS][CELLS];
    int digits[DIGITS + 1] = {0};
    sudoku_random random = {4};
    const sudoku_grid puzzle = {{[0] = 1, [3] = 2}};
    for (int i = 0; i < SHUFFLES; i++) {
        sudoku_grid grid;
        sudoku_shuffle(&puzzle, &random, &grid);
        int first = 0, last = CELLS - 1;
        while (grid.cells[first] == 0)
            first++;
        while (grid.cells[last] == 0)
            last--;
        pairs[first][last]++;
        digits[grid.cells[first]]++;
    }
    for (int a = 0; a < CELLS; a++)
        for (int b = a + 1; b < CELLS; b++) {
            const bool in_line = row_of(a) == row_of(b) || column_of(a) == column_of(b);
            if (in_line && box_of(a) != box_of(b))
                assert_in_range(pairs[a][b], EACH * 2 / 3, EACH * 4 / 3);
            else
                assert_int_equal(pairs[a][b], 0);
        }
    for (int digit = 1; digit <= DIGITS; digit++)
        assert_in_range(digits[digit], SHUFFLES / 10, SHUFFLES / 8);
}

static void matches_the_corpus(void **state)
{
    (void)state;
    FILE *file = open_corpus("canon.tsv");
    sudoku_random random = {5};
    int rows = 0;
    for (char line[256]; fgets(line, sizeof line, file) != NULL; rows++) {
        const sudoku_grid wanted = grid_of(line + CELLS + 1);
        assert_form(grid_of(line), &wanted, &random);
    }
    fclose(file);
    assert_true(rows > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_brute_force),
        cmocka_unit_test(shuffles_share_a_form_at_every_density),
        cmocka_unit_test(repetitive_grids),
        cmocka_unit_test(shuffles_spread_evenly),
        cmocka_unit_test(matches_the_corpus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
