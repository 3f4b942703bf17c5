/* Each engine against the one before it. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "canon/canon.h"
#include "core/marks.h"
#include "solve/engine.h"
#include "solve/many.h"
#include "solve/product.h"
#include "solve/search.h"

static const char *const doomed = /* no solution, and slow to refute cell by cell */
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
static const char *const loose = /* 913,348 solutions */
    "..53............7......71...6..3....9......5..5.91.8..4......82........4....2..1.";

static void backtrack_solves_the_example(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(EXAMPLE), wanted = grid_of(EXAMPLE_SOLUTION);
    solution_list found = {0};
    sudoku_backtrack(&puzzle, NULL, (sudoku_watcher){keep_solution, &found, NULL});
    assert_int_equal(found.count, 1);
    assert_same_grid(&found.grids[0], &wanted);
}

static void backtrack_goes_in_reading_order(void **state)
{
    (void)state;
    const sudoku_grid first = grid_of("123456789456789123789123456214365897365897214897214365"
                                      "531642978642978531978531642");
    solution_list found = {0};
    sudoku_backtrack(&(sudoku_grid){{0}}, NULL, (sudoku_watcher){keep_solution, &found, NULL});
    assert_same_grid(&found.grids[0], &first);
    for (size_t i = 1; i < KEPT; i++)
        assert_true(memcmp(&found.grids[i - 1], &found.grids[i], CELLS) < 0);
}

static void backtrack_refuses_a_full_grid_that_clashes(void **state)
{
    (void)state;
    sudoku_grid grid = grid_of(EXAMPLE_SOLUTION);
    grid.cells[80] = grid.cells[79];
    solution_list found = {0};
    sudoku_backtrack(&grid, NULL, (sudoku_watcher){keep_solution, &found, NULL});
    assert_int_equal(found.count, 0);
}

static void engines_agree_around_the_lane_counts(void **state)
{
    (void)state;
    enum { MOST = 1500 };
    static const size_t sizes[] = {0, 1, 63, 64, 127, 128, 129, 255, 256, 257, 511, 512, 513, MOST};
    static const uint64_t limits[] = {1, 2, 7, 600};
    static sudoku_grid puzzles[MOST], wanted[MOST], found[MOST];
    static uint64_t wanted_counts[MOST], counts[MOST];
    sudoku_random random = {2};
    for (size_t s = 0; s < COUNT(sizes); s++) {
        const size_t size = sizes[s];
        for (size_t i = 0; i < size; i++)
            puzzles[i] = random_grid(&random, 0);
        sudoku_solve_each(ENGINE_SEARCH, puzzles, size, wanted, wanted_counts);
        for (sudoku_engine engine = ENGINE_PORTABLE; engine <= sudoku_best_engine(); engine++) {
            sudoku_solve_each(engine, puzzles, size, found, counts);
            for (size_t i = 0; i < size; i++) {
                assert_int_equal(counts[i], wanted_counts[i]);
                if (counts[i] > 0)
                    assert_same_grid(&found[i], &wanted[i]);
            }
        }
        const uint64_t limit = limits[s % COUNT(limits)];
        sudoku_count_each(ENGINE_SEARCH, puzzles, size, limit, wanted_counts);
        for (sudoku_engine engine = ENGINE_PORTABLE; engine <= sudoku_best_engine(); engine++) {
            sudoku_count_each(engine, puzzles, size, limit, counts);
            for (size_t i = 0; i < size; i++)
                assert_int_equal(counts[i], wanted_counts[i]);
        }
    }
}

/* Every puzzle of the sample has several solutions, so the batch is solved in one round. */
static void ambiguous_batches_get_their_first_solutions(void **state)
{
    (void)state;
    enum { SIZE = 800 };
    static sudoku_grid puzzles[SIZE], found[SIZE];
    uint64_t counts[SIZE];
    sudoku_random random = {5};
    for (size_t i = 0; i < SIZE; i++) {
        const sudoku_grid solution = random_solution(&random);
        puzzles[i] = i % 2 == 0 ? random_givens(&random, &solution, 16) : random_grid(&random, 0);
    }
    puzzles[1] = grid_of(doomed);
    for (sudoku_engine engine = ENGINE_PORTABLE; engine <= sudoku_best_engine(); engine++) {
        sudoku_solve_each(engine, puzzles, SIZE, found, counts);
        for (size_t i = 0; i < SIZE; i++) {
            sudoku_grid wanted;
            assert_int_equal(counts[i],
                             sudoku_solve_position(ENGINE_SEARCH, &puzzles[i], NULL, &wanted));
            if (counts[i] > 0)
                assert_same_grid(&found[i], &wanted);
        }
    }
}

static void products_agree_with_search(void **state)
{
    (void)state;
    sudoku_tables *tables = sudoku_new_tables();
    assert_non_null(tables);
    sudoku_random random = {6};
    int counted = 0;
    for (int round = 0; round < 150; round++) {
        const sudoku_grid puzzle = random_grid(&random, 25);
        sudoku_marks marks = sudoku_candidates(&puzzle, NULL);
        for (int erased = 0; erased < round % 20; erased++) {
            const int cell = sudoku_random_below(&random, CELLS);
            if (puzzle.cells[cell] == 0)
                marks.cells[cell] &= (uint16_t)~mark_of(1 + sudoku_random_below(&random, DIGITS));
        }
        uint64_t count;
        if (!sudoku_count_by_product(tables, &marks, 20000, &count))
            continue;
        assert_int_equal(count,
                         sudoku_search_position(ENGINE_SEARCH, &puzzle, &marks, 20000, NULL));
        assert_int_equal(count, sudoku_count_large(ENGINE_SEARCH, &puzzle, &marks, 20000));
        counted++;
    }
    assert_true(counted > 100);

    uint64_t count;
    const sudoku_marks free_cells = sudoku_candidates(&(sudoku_grid){{0}}, NULL);
    assert_false(sudoku_count_by_product(tables, &free_cells, 1, &count));
    free(tables);
}

static void large_counts_of_a_batch_agree_with_search(void **state)
{
    (void)state;
    enum { SIZE = 70, LIMIT = 3000 };
    sudoku_grid puzzles[SIZE];
    uint64_t wanted[SIZE], counts[SIZE];
    sudoku_random random = {7};
    for (size_t i = 0; i < SIZE; i++)
        puzzles[i] = random_grid(&random, i % 4 == 0 ? 0 : 22);
    sudoku_count_each(ENGINE_SEARCH, puzzles, SIZE, LIMIT, wanted);
    sudoku_count_each(sudoku_best_engine(), puzzles, SIZE, LIMIT, counts);
    assert_memory_equal(counts, wanted, sizeof counts);
}

static void one_large_count_is_exact(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(loose);
    for (sudoku_engine engine = ENGINE_SEARCH; engine <= sudoku_best_engine(); engine++) {
        uint64_t count;
        sudoku_count_each(engine, &puzzle, 1, NO_LIMIT, &count);
        assert_int_equal(count, 913348);
        sudoku_count_each(engine, &puzzle, 1, 50000, &count);
        assert_int_equal(count, 50000);
    }
}

/* A search that stalls here would take minutes. */
static void shuffles_of_a_doomed_grid_are_refuted(void **state)
{
    (void)state;
    enum { SIZE = 300 };
    static sudoku_grid puzzles[SIZE], found[SIZE];
    uint64_t counts[SIZE];
    const sudoku_grid puzzle = grid_of(doomed);
    sudoku_random random = {4};
    for (size_t i = 0; i < SIZE; i++)
        sudoku_shuffle(&puzzle, &random, &puzzles[i]);
    sudoku_solve_each(sudoku_best_engine(), puzzles, SIZE, found, counts);
    for (size_t i = 0; i < SIZE; i++)
        assert_int_equal(counts[i], 0);
}

static void a_solution_is_known_at_a_glance(void **state)
{
    (void)state;
    sudoku_random random = {5};
    int right = 0;
    for (int i = 0; i < 3000; i++) {
        sudoku_grid grid = random_solution(&random);
        const sudoku_grid puzzle = random_givens(&random, &grid, i % 4);
        /* Swaps within a row, a column or a box keep some kinds of house right. */
        const uint8_t *house = sudoku_house_cells[sudoku_random_below(&random, HOUSES)];
        uint8_t *a = &grid.cells[house[sudoku_random_below(&random, DIGITS)]];
        uint8_t *b = &grid.cells[house[sudoku_random_below(&random, DIGITS)]];
        const uint8_t digit = i % 7 == 0 ? 0 : *a;
        *a = *b;
        *b = digit;
        if (i % 5 == 0) /* and so does swapping two rows of different bands */
            for (int k = 0; k < DIGITS; k++) {
                const uint8_t top = grid.cells[k];
                grid.cells[k] = grid.cells[3 * DIGITS + k];
                grid.cells[3 * DIGITS + k] = top;
            }
        sudoku_conflict conflict;
        bool wanted = !sudoku_find_conflict(&grid, &conflict);
        for (int cell = 0; cell < CELLS; cell++)
            wanted &= grid.cells[cell] != 0 &&
                      (puzzle.cells[cell] == 0 || puzzle.cells[cell] == grid.cells[cell]);
        assert_int_equal(sudoku_solves(&grid, &puzzle), wanted);
        right += wanted;
    }
    assert_true(right > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solution_is_known_at_a_glance),
        cmocka_unit_test(backtrack_solves_the_example),
        cmocka_unit_test(backtrack_goes_in_reading_order),
        cmocka_unit_test(backtrack_refuses_a_full_grid_that_clashes),
        cmocka_unit_test(engines_agree_around_the_lane_counts),
        cmocka_unit_test(ambiguous_batches_get_their_first_solutions),
        cmocka_unit_test(products_agree_with_search),
        cmocka_unit_test(large_counts_of_a_batch_agree_with_search),
        cmocka_unit_test(one_large_count_is_exact),
        cmocka_unit_test(shuffles_of_a_doomed_grid_are_refuted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
