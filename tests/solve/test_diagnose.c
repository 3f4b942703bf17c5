#include "support/support.h"

#include "generate/generate.h"
#include "solve/diagnose.h"

static void assert_culprits_are_all_needed(const sudoku_grid *puzzle, sudoku_grid culprits)
{
    assert_int_equal(count_solutions_of(&culprits, 1, NULL), 0);
    for (int cell = 0; cell < CELLS; cell++) {
        if (culprits.cells[cell] == 0)
            continue;
        assert_int_equal(culprits.cells[cell], puzzle->cells[cell]);
        culprits.cells[cell] = 0;
        assert_int_equal(count_solutions_of(&culprits, 1, NULL), 1);
        culprits.cells[cell] = puzzle->cells[cell];
    }
}

static void assert_fixes_are_complete(const sudoku_grid *puzzle, const sudoku_diagnosis *found)
{
    int listed = 0;
    for (int cell = 0; cell < CELLS; cell++)
        for (uint8_t digit = 0; digit <= DIGITS; digit++) {
            sudoku_grid changed = *puzzle;
            changed.cells[cell] = digit;
            if (count_solutions_of(&changed, 2, NULL) != 1)
                continue;
            assert_int_equal(found->fixes[listed].cell, cell);
            assert_int_equal(found->fixes[listed++].digit, digit);
        }
    assert_true(listed > 0);
    assert_int_equal(found->fix_count, listed);
}

static void any_typo_in_a_proper_puzzle_is_found(void **state)
{
    (void)state;
    enum { SIZE = 120 };
    static sudoku_attempt proper[SIZE];
    assert_int_equal(
        sudoku_make_attempts(ENGINE_PORTABLE, &(sudoku_order){.seed = 1}, 0, SIZE, proper),
        SUDOKU_OK);
    sudoku_random random = {1};
    int unsolvable = 0, multiple = 0;
    for (int i = 0; i < SIZE; i++) {
        sudoku_grid puzzle = proper[i].puzzle;
        int cell = sudoku_random_below(&random, CELLS);
        while (i % 2 == 0 && puzzle.cells[cell] == 0)
            cell = (cell + 1) % CELLS;
        puzzle.cells[cell] = (uint8_t)(i % 4 == 0 ? 0 : 1 + sudoku_random_below(&random, DIGITS));
        const uint64_t count = count_solutions_of(&puzzle, DIAGNOSIS_LIMIT, NULL);
        if (count == 1)
            continue;

        sudoku_diagnosis found;
        sudoku_diagnose_position(sudoku_best_engine(), &puzzle, NULL, &found);
        assert_int_equal(found.solutions, count);
        assert_fixes_are_complete(&puzzle, &found);
        if (count == 0)
            assert_culprits_are_all_needed(&puzzle, found.culprits);
        else
            assert_int_equal(sudoku_count_givens(&found.culprits), 0);
        ++*(count == 0 ? &unsolvable : &multiple);
    }
    assert_true(unsolvable > 20 && multiple > 20);
}

static void any_swap_of_neighbours_is_found(void **state)
{
    (void)state;
    sudoku_random random = {2};
    int broken = 0;
    for (int round = 0; round < 100; round++) {
        sudoku_grid puzzle = minimal_puzzle(&random);
        const int line = sudoku_random_below(&random, 9), place = sudoku_random_below(&random, 8);
        const int cell = round % 2 == 0 ? 9 * line + place : 9 * place + line;
        const int other = round % 2 == 0 ? cell + 1 : cell + 9;
        const uint8_t digit = puzzle.cells[cell];
        puzzle.cells[cell] = puzzle.cells[other];
        puzzle.cells[other] = digit;

        sudoku_diagnosis found;
        sudoku_diagnose_position(sudoku_best_engine(), &puzzle, NULL, &found);
        int listed = 0;
        for (int i = 0; i < found.swap_count; i++)
            listed += found.swaps[i][0] == cell && found.swaps[i][1] == other;
        assert_int_equal(listed, found.solutions != 1);
        broken += listed;
    }
    assert_true(broken > 20);
}

static void two_typos_far_apart_have_no_fix(void **state)
{
    (void)state;
    sudoku_grid puzzle = grid_of(EXAMPLE);
    puzzle.cells[0] = 4;
    puzzle.cells[80] = 5;
    sudoku_diagnosis found;
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, NULL, &found);
    assert_int_equal(found.fix_count, 0);
    assert_same_grid(&found.culprits, &(sudoku_grid){{[0] = 4, [8] = 4}});
}

static void the_simplest_cause_comes_first(void **state)
{
    (void)state;
    sudoku_diagnosis found;
    sudoku_grid puzzle = grid_of(
        "31...26....2....45.7..6.9....1.78...2...9......95...8.7..1...54.....3.7.5........");
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, NULL, &found);
    assert_int_equal(found.cause, CAUSE_NO_DIGIT_FITS);
    assert_int_equal(found.cell, 7);
    assert_int_equal(sudoku_count_givens(&found.culprits), 21);

    puzzle.cells[80] = 5;
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, NULL, &found);
    assert_int_equal(found.cause, CAUSE_CONFLICT);
    assert_int_equal(found.conflict.second, 80);

    puzzle = (sudoku_grid){{[3] = 7, [15] = 7, [18] = 1, [19] = 2, [20] = 3}};
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, NULL, &found);
    assert_int_equal(found.cause, CAUSE_NO_PLACE);
    assert_int_equal(found.house, FIRST_ROW + 2);
    assert_int_equal(found.digit, 7);

    puzzle = grid_of(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, NULL, &found);
    assert_int_equal(found.cause, CAUSE_GIVENS);
}

static void a_seventeenth_given_can_be_the_fix(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(
        ".........4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");
    sudoku_diagnosis found;
    sudoku_diagnose_position(sudoku_best_engine(), &puzzle, NULL, &found);
    assert_int_equal(found.cause, CAUSE_SEVERAL);
    assert_fixes_are_complete(&puzzle, &found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_typo_in_a_proper_puzzle_is_found),
        cmocka_unit_test(any_swap_of_neighbours_is_found),
        cmocka_unit_test(two_typos_far_apart_have_no_fix),
        cmocka_unit_test(the_simplest_cause_comes_first),
        cmocka_unit_test(a_seventeenth_given_can_be_the_fix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
