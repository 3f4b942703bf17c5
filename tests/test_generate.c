#include "support.h"

#include <limits.h>

#include "explain/explain.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "solve/search.h"

enum { SIZE = 48 };

static void make(sudoku_engine engine, sudoku_request request, uint64_t first, size_t size,
                 sudoku_candidate *made)
{
    assert_int_equal(sudoku_make_candidates(engine, &request, false, first, size, made), SUDOKU_OK);
}

static void puzzles_are_symmetric_and_minimal(void **state)
{
    (void)state;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        sudoku_candidate made[SIZE];
        make(sudoku_best_engine(), (sudoku_request){.symmetry = (sudoku_symmetry)symmetry}, 0, SIZE,
             made);
        for (int i = 0; i < SIZE; i++) {
            sudoku_grid solution;
            assert_int_equal(sudoku_search_count(&made[i].puzzle, 2, &solution), 1);
            assert_same_grid(&solution, &made[i].solution);
            for (int cell = 0; cell < CELLS; cell++) {
                if (made[i].puzzle.cells[cell] == 0)
                    continue;
                sudoku_grid less = made[i].puzzle;
                for (int turn = 0, at = cell; turn < 4; turn++) {
                    const int r = at / 9, c = at % 9;
                    const int images[SYMMETRIES] = {
                        at, 80 - at, 9 * (8 - c) + r, 9 * r + 8 - c, 9 * (8 - r) + c, 9 * c + r};
                    at = images[symmetry];
                    assert_int_not_equal(made[i].puzzle.cells[at], 0);
                    less.cells[at] = 0;
                }
                assert_int_equal(sudoku_search_count(&less, 2, NULL), 2);
            }
        }
    }
}

static void a_candidate_depends_only_on_seed_and_number(void **state)
{
    (void)state;
    sudoku_candidate row[SIZE], alone;
    make(sudoku_best_engine(), (sudoku_request){.seed = 5}, 0, SIZE, row);
    for (uint64_t i = 0; i < SIZE; i++) {
        make(ENGINE_SEARCH, (sudoku_request){.seed = 5}, i, 1, &alone);
        assert_same_grid(&alone.puzzle, &row[i].puzzle);
    }
    make(ENGINE_SEARCH, (sudoku_request){.seed = 6}, 0, 1, &alone);
    for (int i = 0; i < SIZE; i++)
        assert_memory_not_equal(&alone.solution, &row[i].solution, CELLS);
}

static void a_candidate_fits_if_its_full_rating_does(void **state)
{
    (void)state;
    sudoku_candidate made[SIZE];
    make(sudoku_best_engine(), (sudoku_request){.min_tenths = 20, .max_tenths = 42}, 0, SIZE, made);
    int fitting = 0;
    for (int i = 0; i < SIZE; i++) {
        sudoku_grade grade;
        assert_int_equal(sudoku_grade_puzzle(&made[i].puzzle, &made[i].solution, INT_MAX, &grade),
                         SUDOKU_OK);
        assert_int_equal(made[i].fits, grade.rating >= 20 && grade.rating <= 42);
        fitting += made[i].fits;
    }
    assert_in_range(fitting, 1, SIZE - 1);
}

static void only_ratings_on_the_scale_can_be_met(void **state)
{
    (void)state;
    assert_true(sudoku_can_meet(&(sudoku_request){0}));
    assert_true(sudoku_can_meet(&(sudoku_request){.min_tenths = 13, .max_tenths = 15}));
    assert_false(sudoku_can_meet(&(sudoku_request){.min_tenths = 13, .max_tenths = 14}));
    assert_false(sudoku_can_meet(&(sudoku_request){.min_tenths = 30, .max_tenths = 20}));
    assert_false(sudoku_can_meet(&(sudoku_request){.min_tenths = 200}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_are_symmetric_and_minimal),
        cmocka_unit_test(a_candidate_depends_only_on_seed_and_number),
        cmocka_unit_test(a_candidate_fits_if_its_full_rating_does),
        cmocka_unit_test(only_ratings_on_the_scale_can_be_met),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
