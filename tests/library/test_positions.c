/* The promises of sudoku.h on pencil marks, checking, verifying and explaining. */
#include "support/support.h"

#include <string.h>

/* As HoDoKu writes a position: 9 is removed from r1c1, or else 7, its true digit. */
#define MARKED ":0000:x:" EXAMPLE ":911:::"
#define TRUE_DIGIT_ERASED ":0000:x:" EXAMPLE ":711:::"

/* It needs chains on both ladders. */
#define DIABOLICAL                                                                                 \
    "...25.9.75....4.........6..68..1..3.....7...4.1..32.....5..37..8...2....34.....6."

static uint16_t mark(int digit)
{
    return (uint16_t)(1 << (digit - 1));
}

static void marks_are_never_dropped_unseen(void **state)
{
    (void)state;
    static const char text[] = EXAMPLE "\n" TRUE_DIGIT_ERASED "\n" EXAMPLE "1\n";
    const sudoku_grid example = grid_of(EXAMPLE);
    sudoku_grid placed[3], solution;
    sudoku_marks marks[3], plain;
    sudoku_error error;
    size_t count;
    assert_int_equal(sudoku_read(TRUE_DIGIT_ERASED, placed, &error), SUDOKU_INVALID);
    assert_non_null(strstr(error.message, "sudoku_read_with_marks"));
    assert_int_equal(sudoku_read(":0000:x:" EXAMPLE "::::", placed, NULL), SUDOKU_OK);

    assert_int_equal(sudoku_read_many(text, strlen(text), placed, 3, &count, &error),
                     SUDOKU_INVALID);
    assert_int_equal(count, 3);
    assert_int_equal(error.line, 2);
    assert_same_grid(&placed[0], &example);
    assert_int_equal(sudoku_solve(&placed[1], &solution), SUDOKU_INVALID);

    assert_int_equal(
        sudoku_read_many_with_marks(text, strlen(text), placed, marks, 3, &count, &error),
        SUDOKU_INVALID);
    assert_int_equal(error.line, 3);
    assert_int_equal(sudoku_fill_marks(&example, &plain), SUDOKU_OK);
    assert_int_equal(plain.cells[0], mark(7) | mark(9));
    assert_memory_equal(&marks[0], &plain, sizeof plain);
    assert_same_grid(&placed[1], &example);
    assert_int_equal(marks[1].cells[0], mark(9));
    assert_memory_equal(&marks[2], &(sudoku_marks){{0}}, sizeof plain);

    assert_int_equal(
        sudoku_read_many_with_marks(MARKED, strlen(MARKED), NULL, NULL, 0, &count, NULL),
        SUDOKU_OK);
    assert_int_equal(count, 1);
}

static void written_marks_read_back_with_the_same_solutions(void **state)
{
    (void)state;
    sudoku_random random = {1};
    char text[SUDOKU_MARKS_TEXT_SIZE];
    for (int round = 0; round < 200; round++) {
        const sudoku_grid solution = random_solution(&random);
        const sudoku_grid placed = random_givens(&random, &solution, round / 4);
        sudoku_marks marks, marks_read;
        sudoku_fill_marks(&placed, &marks);
        for (int cell = 0; cell < round % CELLS; cell++)
            marks.cells[cell] &= (uint16_t)sudoku_random_next(&random) | mark(solution.cells[cell]);

        sudoku_grid read, first, first_read;
        assert_int_equal(
            sudoku_write_with_marks(&placed, &marks, (sudoku_marks_format)(round % 2), text),
            SUDOKU_OK);
        assert_int_equal(sudoku_read_with_marks(text, &read, &marks_read, NULL), SUDOKU_OK);
        assert_int_equal(sudoku_solve_with_marks(&read, &marks_read, &first_read),
                         sudoku_solve_with_marks(&placed, &marks, &first));
        assert_same_grid(&first_read, &first);
    }
    const sudoku_grid empty = {{0}};
    assert_int_equal(sudoku_write_with_marks(&empty, NULL, SUDOKU_MARKS_GRID, text), SUDOKU_OK);
    assert_string_equal(text + strlen(text) - 3, "-'\n");
    assert_int_equal(sudoku_write_with_marks(&empty, NULL, (sudoku_marks_format)2, text),
                     SUDOKU_INVALID);
}

static void marks_alone_can_make_a_puzzle(void **state)
{
    (void)state;
    const sudoku_grid empty = {{0}}, wanted = grid_of(EXAMPLE_SOLUTION), example = grid_of(EXAMPLE);
    sudoku_marks marks;
    sudoku_grid grid = empty;
    sudoku_rating rating;
    uint64_t total;
    assert_int_equal(sudoku_fill_marks(&example, &marks), SUDOKU_OK);
    assert_int_equal(sudoku_solve_with_marks(&grid, &marks, &grid), SUDOKU_OK);
    assert_same_grid(&grid, &wanted);
    assert_int_equal(sudoku_count_with_marks(&empty, &marks, 0, &total), SUDOKU_OK);
    assert_int_equal(total, 1);
    assert_int_equal(sudoku_count_with_marks(&empty, NULL, 77, &total), SUDOKU_OK);
    assert_int_equal(total, 77);
    assert_int_equal(sudoku_rate_with_marks(&empty, &marks, &rating), SUDOKU_OK);
    assert_in_range(rating.tenths, 10, 23);

    marks.cells[0] = mark(9);
    assert_int_equal(sudoku_solve_with_marks(&example, &marks, &grid), SUDOKU_NO_SOLUTION);
    assert_same_grid(&grid, &empty);
    marks.cells[0] = mark(10);
    assert_int_equal(sudoku_solve_with_marks(&example, &marks, &grid), SUDOKU_INVALID);
    assert_int_equal(sudoku_count_with_marks(&example, &marks, 0, &total), SUDOKU_INVALID);
    assert_int_equal(sudoku_solve_with_marks(&wanted, &marks, &grid), SUDOKU_OK);
}

static void check_finds_the_typo(void **state)
{
    (void)state;
    static sudoku_check_result found, with_marks;
    sudoku_grid grid = grid_of(EXAMPLE), solution;
    sudoku_marks marks;
    assert_int_equal(sudoku_check(&grid, NULL, &found), SUDOKU_OK);
    assert_int_equal(found.solutions, 1);
    assert_int_equal(found.fix_count, 0);

    grid.cells[0] = 4;
    assert_int_equal(sudoku_check(&grid, NULL, &found), SUDOKU_NO_SOLUTION);
    assert_same_grid(&found.at_fault, &(sudoku_grid){{[0] = 4, [8] = 4}});
    assert_non_null(strstr(found.message, "4 appears twice in row 1"));
    assert_int_equal(found.fix_count, 3);
    for (int i = 0; i < found.fix_count; i++) {
        sudoku_grid fixed = grid;
        fixed.cells[found.fixes[i].cell] = found.fixes[i].digit;
        assert_int_equal(sudoku_solve(&fixed, &solution), SUDOKU_OK);
    }

    assert_int_equal(sudoku_read_with_marks(TRUE_DIGIT_ERASED, &grid, &marks, NULL), SUDOKU_OK);
    assert_int_equal(sudoku_check(&grid, &marks, &found), SUDOKU_NO_SOLUTION);
    assert_int_equal(found.erased_count, 1);
    assert_memory_equal(found.erased, (&(sudoku_cell_digit){0, 7}), sizeof *found.erased);

    /* Marks that rule nothing out are no marks. */
    grid = grid_of(DIABOLICAL);
    grid.cells[3] = 0;
    sudoku_fill_marks(&grid, &marks);
    assert_int_equal(sudoku_check(&grid, NULL, &found), SUDOKU_MULTIPLE_SOLUTIONS);
    assert_int_equal(sudoku_check(&grid, &marks, &with_marks), SUDOKU_MULTIPLE_SOLUTIONS);
    assert_memory_equal(&found, &with_marks, sizeof found);

    grid.cells[80] = 10;
    assert_int_equal(sudoku_check(&grid, NULL, &found), SUDOKU_INVALID);
}

static void verify_tells_right_unfinished_and_wrong_apart(void **state)
{
    (void)state;
    const sudoku_grid example = grid_of(EXAMPLE), solution = grid_of(EXAMPLE_SOLUTION);
    const sudoku_grid puzzles[] = {example, {{0}}, example, example, example};
    sudoku_grid answers[] = {solution, solution, solution, solution, solution};
    answers[2].cells[0] = answers[3].cells[0] = 0;
    answers[3].cells[1] = 8;
    answers[4].cells[0] = 10;
    const sudoku_status wanted[] = {SUDOKU_OK, SUDOKU_OK, SUDOKU_UNFINISHED, SUDOKU_WRONG_ANSWER,
                                    SUDOKU_INVALID};
    sudoku_status statuses[COUNT(wanted)];
    assert_int_equal(sudoku_verify_many(puzzles, answers, COUNT(wanted), statuses),
                     SUDOKU_UNFINISHED);
    assert_memory_equal(statuses, wanted, sizeof wanted);

    sudoku_verify_result result;
    assert_int_equal(sudoku_verify(&example, &answers[3], &result), SUDOKU_WRONG_ANSWER);
    assert_same_grid(&result.wrong, &(sudoku_grid){{0, 8}});
    assert_int_equal(result.left, 1);
    assert_string_equal(result.message, "r1c2=8 is wrong; 1 cell left");
}

static void the_longest_messages_fit(void **state)
{
    (void)state;
    enum { ROOM_FOR_ANY_PIECE = 100 };
    const sudoku_grid solution = grid_of(EXAMPLE_SOLUTION), example = grid_of(EXAMPLE);
    sudoku_grid changed;
    for (int cell = 0; cell < CELLS; cell++)
        changed.cells[cell] = (uint8_t)(solution.cells[cell] % 9 + 1);
    memcpy(changed.cells, solution.cells, CELLS / 2 + 1);
    sudoku_verify_result verified;
    assert_int_equal(sudoku_verify(&solution, &changed, &verified), SUDOKU_WRONG_ANSWER);
    assert_non_null(strstr(verified.message, "r9c9"));
    assert_true(strlen(verified.message) < SUDOKU_MESSAGE_SIZE - ROOM_FOR_ANY_PIECE);

    static sudoku_check_result checked;
    assert_int_equal(sudoku_check(&example, &(sudoku_marks){{0}}, &checked), SUDOKU_NO_SOLUTION);
    assert_int_equal(checked.erased_count, CELLS - sudoku_count_givens(&example));
    assert_non_null(strstr(checked.message, "r9c9"));
}

/* A player who follows the steps by their data alone. */
typedef struct {
    sudoku_grid placed, solution;
    sudoku_marks marks;
    int steps, chains, hardest, stop_after;
    const char *first_technique;
} follower;

static follower start_following(const char *text)
{
    follower player = {0};
    assert_int_equal(sudoku_read_with_marks(text, &player.placed, &player.marks, NULL), SUDOKU_OK);
    assert_int_equal(sudoku_solve(&player.placed, &player.solution), SUDOKU_OK);
    return player;
}

static int look(const sudoku_explained_step *step, void *context)
{
    follower *player = context;
    assert_same_grid(step->placed, &player->placed);
    assert_memory_equal(step->marks, &player->marks, sizeof player->marks);
    assert_true((step->place.digit != 0) != (step->removed_count != 0));
    assert_int_equal(step->text[strlen(step->text) - 1], '.');
    assert_in_range(strlen(step->nudge), 10, strlen(step->text) + 30);
    assert_string_not_equal(step->nudge, step->text);
    player->first_technique = player->steps == 0 ? step->technique : player->first_technique;
    player->hardest = step->tenths > player->hardest ? step->tenths : player->hardest;
    player->chains += strstr(step->notation, " => ") != NULL;
    player->steps++;
    return player->steps == player->stop_after;
}

static int follow(const sudoku_explained_step *step, void *context)
{
    follower *player = context;
    const int stop = look(step, context);
    for (size_t i = 0; i < step->removed_count; i++) {
        const sudoku_cell_digit gone = step->removed[i];
        assert_int_not_equal(gone.digit, player->solution.cells[gone.cell]);
        assert_true(player->marks.cells[gone.cell] & mark(gone.digit));
        player->marks.cells[gone.cell] ^= mark(gone.digit);
    }
    if (step->place.digit != 0)
        player->placed.cells[step->place.cell] = step->place.digit;
    sudoku_marks allowed;
    assert_int_equal(sudoku_fill_marks(&player->placed, &allowed), SUDOKU_OK);
    for (int cell = 0; cell < CELLS; cell++)
        player->marks.cells[cell] &= allowed.cells[cell];
    return stop;
}

static sudoku_status ask(follower *player, sudoku_explain_options options,
                         sudoku_step_callback *callback)
{
    const follower start = *player;
    return sudoku_explain_steps(&start.placed, &start.marks, &options, callback, player);
}

static void the_steps_lead_to_the_solution_on_either_ladder(void **state)
{
    (void)state;
    follower rated = start_following(DIABOLICAL), player = rated, marked = start_following(MARKED);
    sudoku_rating rating;
    assert_int_equal(sudoku_rate(&rated.placed, &rating), SUDOKU_OK);
    assert_int_equal(ask(&rated, (sudoku_explain_options){0}, follow), SUDOKU_OK);
    assert_same_grid(&rated.placed, &rated.solution);
    assert_int_equal(rated.hardest, rating.tenths);

    assert_int_equal(ask(&player, (sudoku_explain_options){.ladder = SUDOKU_LADDER_PLAYER}, follow),
                     SUDOKU_OK);
    assert_same_grid(&player.placed, &player.solution);
    assert_true(player.chains > 0);
    assert_true(player.steps < rated.steps);

    assert_int_equal(ask(&marked, (sudoku_explain_options){0}, follow), SUDOKU_OK);
    assert_same_grid(&marked.placed, &marked.solution);
}

static void explain_gives_only_what_is_asked(void **state)
{
    (void)state;
    const follower start = start_following(EXAMPLE);
    follower player = start;
    assert_int_equal(ask(&player, (sudoku_explain_options){.steps = SUDOKU_STEPS_HINT}, follow),
                     SUDOKU_OK);
    assert_int_equal(sudoku_count_givens(&player.placed), sudoku_count_givens(&start.placed) + 1);

    player = start;
    player.stop_after = 3;
    assert_int_equal(ask(&player, (sudoku_explain_options){0}, follow), SUDOKU_OK);
    assert_int_equal(player.steps, 3);

    sudoku_explain_options options = {.steps = SUDOKU_STEPS_NEXT, .technique = "Naked-Single"};
    player = start;
    assert_int_equal(ask(&player, options, look), SUDOKU_OK);
    assert_int_equal(player.steps, 1);
    assert_string_equal(player.first_technique, "naked single");

    int singles = 0;
    for (int cell = 0; cell < CELLS; cell++)
        singles +=
            start.placed.cells[cell] == 0 && __builtin_popcount(start.marks.cells[cell]) == 1;
    player = start;
    options.steps = SUDOKU_STEPS_ALL;
    assert_int_equal(ask(&player, options, look), SUDOKU_OK);
    assert_int_equal(player.steps, singles);
}

static void explain_refuses_before_any_step(void **state)
{
    (void)state;
    static const sudoku_explain_options invalid[] = {
        {.technique = "x-wing"},
        {.steps = SUDOKU_STEPS_NEXT, .technique = "z-wing"},
        {.ladder = (sudoku_explain_ladder)2},
        {.steps = (sudoku_explain_extent)4},
        {.reserved[7] = 1},
    };
    follower player = start_following(EXAMPLE);
    for (size_t i = 0; i < COUNT(invalid); i++)
        assert_int_equal(ask(&player, invalid[i], look), SUDOKU_INVALID);
    assert_int_equal(sudoku_explain_steps(&(sudoku_grid){{0}}, NULL, NULL, look, &player),
                     SUDOKU_MULTIPLE_SOLUTIONS);
    player = start_following(TRUE_DIGIT_ERASED);
    assert_int_equal(ask(&player, (sudoku_explain_options){0}, look), SUDOKU_NO_SOLUTION);
    assert_int_equal(player.steps, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_are_never_dropped_unseen),
        cmocka_unit_test(written_marks_read_back_with_the_same_solutions),
        cmocka_unit_test(marks_alone_can_make_a_puzzle),
        cmocka_unit_test(check_finds_the_typo),
        cmocka_unit_test(verify_tells_right_unfinished_and_wrong_apart),
        cmocka_unit_test(the_longest_messages_fit),
        cmocka_unit_test(the_steps_lead_to_the_solution_on_either_ladder),
        cmocka_unit_test(explain_gives_only_what_is_asked),
        cmocka_unit_test(explain_refuses_before_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
