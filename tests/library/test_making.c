/* The promises of sudoku.h on puzzles made to order, minimized and shuffled. tests/install.sh
 * checks that a seed gives the same puzzles as in the program. */
#include "support/support.h"

#include <string.h>

static int count_uses(const sudoku_explained_step *step, void *context)
{
    *(int *)context += strcmp(step->technique, "xy-wing") == 0;
    return 0;
}

static void generate_meets_clues_and_technique(void **state)
{
    (void)state;
    sudoku_grid puzzles[3], plain[3], solution;
    size_t made;
    sudoku_generate_options options = {.min_clues = 40, .max_clues = 41};
    assert_int_equal(sudoku_generate_with_options(&options, puzzles, 3, &made, NULL), SUDOKU_OK);
    assert_int_equal(made, 3);
    for (size_t i = 0; i < made; i++) {
        assert_in_range(sudoku_count_givens(&puzzles[i]), 40, 41);
        assert_int_equal(sudoku_solve(&puzzles[i], &solution), SUDOKU_OK);
    }

    options = (sudoku_generate_options){.technique = "XY Wing"};
    assert_int_equal(sudoku_generate_with_options(&options, puzzles, 1, NULL, NULL), SUDOKU_OK);
    int uses = 0;
    sudoku_explain_steps(puzzles, NULL, &(sudoku_explain_options){.ladder = SUDOKU_LADDER_PLAYER},
                         count_uses, &uses);
    assert_true(uses > 0);

    assert_int_equal(sudoku_generate_with_options(NULL, puzzles, 3, NULL, NULL), SUDOKU_OK);
    assert_int_equal(sudoku_generate(&(sudoku_request){0}, plain, 3, NULL), SUDOKU_OK);
    assert_memory_equal(puzzles, plain, sizeof plain);
}

static void generate_says_why_it_fails(void **state)
{
    (void)state;
    static const struct {
        sudoku_generate_options options;
        sudoku_status status;
        const char *word;
    } cases[] = {
        {{.max_clues = 16}, SUDOKU_INVALID, "17"},
        {{.min_clues = 82}, SUDOKU_INVALID, "81"},
        {{.min_clues = -1}, SUDOKU_INVALID, "negative"},
        {{.max_tenths = -1}, SUDOKU_INVALID, "negative"},
        {{.technique = "z-wing"}, SUDOKU_INVALID, "name"},
        {{.technique = "unique loop"}, SUDOKU_INVALID, "ladder"},
        {{.symmetry = (sudoku_symmetry)6}, SUDOKU_INVALID, "symmetry"},
        {{.reserved[0] = 1}, SUDOKU_INVALID, "reserved"},
        {{.max_clues = 17, .tries = 10}, SUDOKU_GAVE_UP, "gave up"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        sudoku_grid puzzle;
        sudoku_error error;
        size_t made = 9;
        assert_int_equal(sudoku_generate_with_options(&cases[i].options, &puzzle, 1, &made, &error),
                         cases[i].status);
        assert_int_equal(made, 0);
        assert_non_null(strstr(error.message, cases[i].word));
    }
}

static void minimize_leaves_only_what_is_needed(void **state)
{
    (void)state;
    const sudoku_grid full = grid_of(EXAMPLE_SOLUTION), empty = {{0}};
    sudoku_grid grids[] = {full, {{5, 5}}, {{1}}, {{10}}, full}, solution;
    const sudoku_status wanted[] = {SUDOKU_OK, SUDOKU_NO_SOLUTION, SUDOKU_MULTIPLE_SOLUTIONS,
                                    SUDOKU_INVALID, SUDOKU_OK};
    sudoku_status statuses[COUNT(grids)];
    sudoku_minimize_options options = {.reserved[3] = 1};
    assert_int_equal(sudoku_minimize_many(grids, 5, &options, grids, statuses), SUDOKU_INVALID);
    assert_same_grid(&grids[0], &full);

    assert_int_equal(sudoku_minimize_many(grids, 5, NULL, grids, statuses), SUDOKU_NO_SOLUTION);
    assert_memory_equal(statuses, wanted, sizeof wanted);
    for (int i = 1; i <= 3; i++)
        assert_same_grid(&grids[i], &empty);
    assert_memory_not_equal(&grids[0], &grids[4], sizeof full);
    for (int cell = 0; cell < CELLS; cell++) {
        sudoku_grid less = grids[0];
        less.cells[cell] = 0;
        assert_int_equal(sudoku_solve(&less, &solution),
                         grids[0].cells[cell] != 0 ? SUDOKU_MULTIPLE_SOLUTIONS : SUDOKU_OK);
    }

    options = (sudoku_minimize_options){.symmetry = SUDOKU_SYMMETRY_ROTATE180};
    assert_int_equal(sudoku_minimize_many(&full, 1, &options, grids, statuses), SUDOKU_OK);
    assert_in_range(sudoku_count_givens(grids), 17, 40);
    for (int cell = 0; cell < CELLS; cell++)
        assert_int_equal(grids[0].cells[cell] == 0, grids[0].cells[CELLS - 1 - cell] == 0);
}

static void shuffle_gives_disguises(void **state)
{
    (void)state;
    const sudoku_grid example = grid_of(EXAMPLE), invalid = {{10}};
    sudoku_grid grids[] = {example, invalid, example}, wanted;
    assert_int_equal(
        sudoku_shuffle_many(grids, 1, &(sudoku_shuffle_options){.reserved = {1}}, grids),
        SUDOKU_INVALID);
    assert_same_grid(&grids[0], &example);

    assert_int_equal(sudoku_shuffle_many(grids, 3, NULL, grids), SUDOKU_INVALID);
    assert_same_grid(&grids[1], &invalid);
    assert_memory_not_equal(&grids[0], &grids[2], sizeof example);
    sudoku_canon(&example, &wanted);
    for (int i = 0; i <= 2; i += 2) {
        sudoku_canon(&grids[i], &grids[i]);
        assert_same_grid(&grids[i], &wanted);
    }
}

static void an_array_may_be_done_in_pieces(void **state)
{
    (void)state;
    enum { SIZE = 2100, CUT = 2000, REST = SIZE - CUT };
    static sudoku_grid puzzles[SIZE], whole[SIZE], rest[REST];
    static sudoku_status statuses[SIZE];
    for (size_t i = 0; i < SIZE; i++)
        puzzles[i] = grid_of(EXAMPLE);

    sudoku_shuffle_many(puzzles, SIZE, &(sudoku_shuffle_options){.seed = 5}, whole);
    sudoku_shuffle_many(puzzles + CUT, REST,
                        &(sudoku_shuffle_options){.seed = 5, .first_index = CUT}, rest);
    assert_memory_equal(whole + CUT, rest, sizeof rest);

    sudoku_minimize_options options = {.seed = 5};
    assert_int_equal(sudoku_minimize_many(puzzles, SIZE, &options, whole, statuses), SUDOKU_OK);
    options.first_index = CUT;
    assert_int_equal(sudoku_minimize_many(puzzles + CUT, REST, &options, rest, statuses),
                     SUDOKU_OK);
    assert_memory_equal(whole + CUT, rest, sizeof rest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generate_meets_clues_and_technique),
        cmocka_unit_test(generate_says_why_it_fails),
        cmocka_unit_test(minimize_leaves_only_what_is_needed),
        cmocka_unit_test(shuffle_gives_disguises),
        cmocka_unit_test(an_array_may_be_done_in_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
