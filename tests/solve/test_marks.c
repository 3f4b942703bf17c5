/* Solving and diagnosing positions with pencil marks. */
#include "support/support.h"

#include "solve/diagnose.h"
#include "solve/search.h"

typedef struct {
    sudoku_grid placed;
    sudoku_marks marks;
} position;

/* Marks that keep the solution's digits, and each other digit so many times in a hundred. */
static sudoku_marks random_marks(sudoku_random *random, const sudoku_grid *solution, int percent)
{
    sudoku_marks marks;
    for (int cell = 0; cell < CELLS; cell++) {
        marks.cells[cell] = mark_of(solution->cells[cell]);
        for (int digit = 1; digit <= DIGITS; digit++)
            if (sudoku_random_below(random, 100) < percent)
                marks.cells[cell] |= mark_of(digit);
    }
    return marks;
}

/* From no digits placed and few marks to many of both; a third have lost a true digit. */
static position random_position(sudoku_random *random)
{
    const sudoku_grid solution = random_solution(random);
    const int givens = sudoku_random_below(random, 36);
    position made;
    made.placed = random_givens(random, &solution, givens);
    made.marks = random_marks(random, &solution, 25 + 2 * givens);
    const int cell = sudoku_random_below(random, CELLS);
    if (sudoku_random_below(random, 3) == 0)
        made.marks.cells[cell] ^= mark_of(solution.cells[cell]);
    return made;
}

static void engines_agree_with_backtrack(void **state)
{
    (void)state;
    sudoku_random random = {1};
    int with_count[3] = {0};
    for (int round = 0; round < 150; round++) {
        const position at = random_position(&random);
        solution_list wanted = {0};
        sudoku_backtrack(&at.placed, &at.marks, (sudoku_watcher){keep_solution, &wanted, NULL});
        const size_t up_to_two = wanted.count < 2 ? wanted.count : 2;
        with_count[up_to_two]++;

        const sudoku_engine lowest = round % 10 == 0 ? ENGINE_BACKTRACK : ENGINE_SEARCH;
        for (sudoku_engine engine = lowest; engine <= sudoku_best_engine(); engine++) {
            solution_list found = {0};
            sudoku_visit_position(engine, &at.placed, &at.marks, keep_solution, &found);
            assert_memory_equal(found.grids, wanted.grids, sizeof found.grids);
            assert_int_equal(sudoku_count_position(engine, &at.placed, &at.marks, KEPT),
                             wanted.count);
            sudoku_grid first;
            assert_int_equal(sudoku_solve_position(engine, &at.placed, &at.marks, &first),
                             up_to_two);
            if (wanted.count > 0)
                assert_same_grid(&first, &wanted.grids[0]);
        }
    }
    assert_true(with_count[0] > 10 && with_count[1] > 10 && with_count[2] > 10);
}

static sudoku_marks all_marks(void)
{
    sudoku_marks marks;
    for (int cell = 0; cell < CELLS; cell++)
        marks.cells[cell] = EVERY_DIGIT;
    return marks;
}

static void only_the_marks_of_blank_cells_count(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(EXAMPLE);
    sudoku_marks marks = all_marks();
    marks.cells[8] = 0;
    assert_int_equal(sudoku_count_position(ENGINE_SEARCH, &puzzle, &marks, 2), 1);
    marks.cells[0] = 0;
    assert_int_equal(sudoku_count_position(ENGINE_SEARCH, &puzzle, &marks, 2), 0);
}

/* Cells of one house with fewer digits between them than cells. No rule sees it, and a search that
 * guesses elsewhere would never end. */
static void crowded_houses_are_refuted(void **state)
{
    (void)state;
    for (int cells = 3; cells <= 7; cells++) {
        sudoku_marks marks = all_marks();
        for (int i = 0; i < cells; i++)
            marks.cells[sudoku_house_cells[4 * cells - 2][8 - i]] = (uint16_t)(mark_of(cells) - 1);
        solution_list found = {0};
        sudoku_visit_position(ENGINE_SEARCH, &(sudoku_grid){{0}}, &marks, keep_solution, &found);
        assert_int_equal(found.count, 0);
        assert_int_equal(sudoku_count_position(ENGINE_SEARCH, &(sudoku_grid){{0}}, &marks, 2), 0);
    }
}

static void erased_true_digits_are_named(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(EXAMPLE);
    sudoku_marks marks = sudoku_candidates(&puzzle, NULL);
    sudoku_diagnosis found;
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, &marks, &found);
    assert_int_equal(found.cause, CAUSE_NONE);

    marks.cells[0] ^= mark_of(7);
    marks.cells[80] ^= mark_of(2);
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, &marks, &found);
    assert_int_equal(found.cause, CAUSE_TRUE_DIGIT_ERASED);
    assert_int_equal(found.erased_count, 2);
    const sudoku_cell_digit wanted[] = {{0, 7}, {80, 2}};
    assert_memory_equal(found.erased, wanted, sizeof wanted);
}

static void a_wrong_digit_is_blamed_before_the_marks(void **state)
{
    (void)state;
    sudoku_grid puzzle = grid_of(EXAMPLE);
    puzzle.cells[0] = 9;
    const sudoku_marks marks = sudoku_candidates(&puzzle, NULL);
    sudoku_diagnosis found, plain;
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, &marks, &found);
    sudoku_diagnose_position(ENGINE_SEARCH, &puzzle, NULL, &plain);
    assert_int_equal(found.cause, plain.cause);
    assert_int_equal(found.culprits.cells[0], 9);
    assert_int_equal(found.fix_count, plain.fix_count);
    assert_int_equal(found.erased_count, 0);
}

/* Without a solution, the marks that allow one once put back; with several, the marks that leave
 * one once the cell has no other. */
static int list_helpful_marks(const position *at, bool solvable, sudoku_cell_digit *list)
{
    int size = 0;
    for (uint8_t cell = 0; cell < CELLS; cell++)
        for (uint8_t digit = 1; digit <= DIGITS && at->placed.cells[cell] == 0; digit++) {
            sudoku_marks changed = at->marks;
            changed.cells[cell] = solvable ? changed.cells[cell] & mark_of(digit)
                                           : changed.cells[cell] | mark_of(digit);
            if (sudoku_search_position(ENGINE_SEARCH, &at->placed, &changed, solvable ? 2 : 1,
                                       NULL) == 1)
                list[size++] = (sudoku_cell_digit){cell, digit};
        }
    return size;
}

static void every_mark_that_helps_is_listed(void **state)
{
    (void)state;
    sudoku_random random = {2};
    int seen[CAUSE_MARKS + 1] = {0};
    for (int round = 0; round < 50; round++) {
        const position at = random_position(&random);
        sudoku_diagnosis found;
        sudoku_diagnose_position(sudoku_best_engine(), &at.placed, &at.marks, &found);
        seen[found.cause]++;
        assert_false(found.cut_short);
        const bool several = found.cause == CAUSE_SEVERAL;
        if (!several && found.cause != CAUSE_MARKS)
            continue;
        sudoku_cell_digit wanted[CELLS * DIGITS];
        const int size = list_helpful_marks(&at, several, wanted);
        assert_int_equal(several ? found.fix_count : found.erased_count, size);
        assert_memory_equal(several ? found.fixes : found.erased, wanted,
                            (size_t)size * sizeof *wanted);
    }
    assert_true(seen[CAUSE_SEVERAL] > 3 && seen[CAUSE_MARKS] > 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_agree_with_backtrack),
        cmocka_unit_test(only_the_marks_of_blank_cells_count),
        cmocka_unit_test(crowded_houses_are_refuted),
        cmocka_unit_test(erased_true_digits_are_named),
        cmocka_unit_test(a_wrong_digit_is_blamed_before_the_marks),
        cmocka_unit_test(every_mark_that_helps_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
