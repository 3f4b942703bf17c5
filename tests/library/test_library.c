/* The promises of sudoku.h on reading, solving and generating, and on threads and memory. The
 * Makefile links this test so that allocations pass through it, where the linker can. */
#include "support/support.h"

#include <pthread.h>
#include <string.h>

static const char *const chains = /* rated 9.4 */
    "...4...8......91...8..13..42......7..3.1..9....7..5.....5.6....6......2..4.9..3.5";

/* How many more allocations succeed; no end if negative. */
static long allowance = -1;

#ifndef __APPLE__
static bool may_allocate(void)
{
    return allowance < 0 || (allowance > 0 && allowance-- > 0);
}

/* The names are the linker's. NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*) */
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters, *__wrap_##name parameters;                                     \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        return may_allocate() ? __real_##name arguments : NULL;                                    \
    }
WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *block, size_t size), (block, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */
#endif

static void every_format_reads_back(void **state)
{
    (void)state;
    sudoku_random random = {1};
    for (int round = 0; round < 400; round++) {
        const sudoku_grid grid = round < 4 ? (sudoku_grid){{0}} : random_grid(&random, 0);
        char text[SUDOKU_TEXT_SIZE];
        sudoku_grid read;
        assert_int_equal(sudoku_write(&grid, (sudoku_format)(round % 4), text), SUDOKU_OK);
        assert_int_equal(sudoku_read(text, &read, NULL), SUDOKU_OK);
        assert_same_grid(&read, &grid);
    }
}

static void a_damaged_puzzle_keeps_its_place(void **state)
{
    (void)state;
    static const char text[] = EXAMPLE "\n" EXAMPLE "1\n" EXAMPLE_SOLUTION "\n" EXAMPLE;
    const sudoku_grid wanted = grid_of(EXAMPLE_SOLUTION);
    sudoku_grid puzzles[3], solutions[3];
    sudoku_status statuses[3];
    sudoku_error error;
    size_t count;
    assert_int_equal(sudoku_read_many(text, strlen(text), puzzles, 3, &count, &error),
                     SUDOKU_INVALID);
    assert_int_equal(count, 4);
    assert_int_equal(error.line, 2);
    assert_non_null(strstr(error.message, "82"));

    assert_int_equal(sudoku_solve_many(puzzles, 3, solutions, statuses), SUDOKU_INVALID);
    assert_int_equal(statuses[0], SUDOKU_OK);
    assert_int_equal(statuses[1], SUDOKU_INVALID);
    assert_same_grid(&solutions[2], &wanted);

    uint64_t counts[3];
    assert_int_equal(sudoku_count_many(puzzles, 3, 0, counts), SUDOKU_INVALID);
    assert_memory_equal(counts, ((uint64_t[]){1, 0, 1}), sizeof counts);

    char written[SUDOKU_TEXT_SIZE];
    assert_int_equal(sudoku_write(&puzzles[1], SUDOKU_FORMAT_LINE, written), SUDOKU_INVALID);
    assert_int_equal(sudoku_canon(&puzzles[1], &solutions[1]), SUDOKU_INVALID);
    assert_int_equal(sudoku_rate(&puzzles[1], &(sudoku_rating){0}), SUDOKU_INVALID);
}

static void read_wants_exactly_one_puzzle(void **state)
{
    (void)state;
    sudoku_grid grid;
    sudoku_error error;
    assert_int_equal(sudoku_read("", &grid, &error), SUDOKU_INVALID);
    assert_non_null(strstr(error.message, "no puzzle"));
    assert_int_equal(sudoku_read(EXAMPLE "\n" EXAMPLE, &grid, &error), SUDOKU_INVALID);
    assert_non_null(strstr(error.message, "several"));
}

static void solve_tells_none_one_and_several_apart(void **state)
{
    (void)state;
    const sudoku_grid wanted = grid_of(EXAMPLE_SOLUTION), empty = {{0}};
    sudoku_grid grid = grid_of(EXAMPLE);
    assert_int_equal(sudoku_solve(&grid, &grid), SUDOKU_OK);
    assert_same_grid(&grid, &wanted);
    assert_int_equal(sudoku_solve(&(sudoku_grid){{5, 5}}, &grid), SUDOKU_NO_SOLUTION);
    assert_same_grid(&grid, &empty);
    assert_int_equal(sudoku_solve(&empty, &grid), SUDOKU_MULTIPLE_SOLUTIONS);
    assert_memory_equal(grid.cells, "\1\2\3\4\5\6\7\10\11\4\5\6", 12);
    assert_int_equal(sudoku_rate(&empty, &(sudoku_rating){0}), SUDOKU_MULTIPLE_SOLUTIONS);
    assert_string_equal(sudoku_status_text(SUDOKU_NO_SOLUTION), "no solution");
    assert_string_equal(sudoku_status_text((sudoku_status)99), "unknown status");
}

static void generate_meets_refuses_or_gives_up(void **state)
{
    (void)state;
    sudoku_grid puzzles[5];
    size_t made;
    assert_int_equal(
        sudoku_generate(&(sudoku_request){.min_tenths = 25, .max_tenths = 49}, puzzles, 5, NULL),
        SUDOKU_OK);
    for (size_t i = 0; i < 5; i++) {
        sudoku_rating rating;
        assert_int_equal(sudoku_rate(&puzzles[i], &rating), SUDOKU_OK);
        assert_string_equal(rating.level, "hard");
    }
    assert_int_equal(
        sudoku_generate(&(sudoku_request){.max_tenths = 10, .tries = 20}, puzzles, 5, &made),
        SUDOKU_GAVE_UP);
    assert_int_equal(made, 0);
    assert_int_equal(sudoku_generate(&(sudoku_request){.min_tenths = -1}, puzzles, 5, &made),
                     SUDOKU_INVALID);
    assert_int_equal(sudoku_generate(&(sudoku_request){.max_tenths = 9}, puzzles, 5, &made),
                     SUDOKU_INVALID);
    assert_int_equal(
        sudoku_generate(&(sudoku_request){.symmetry = (sudoku_symmetry)6}, puzzles, 5, &made),
        SUDOKU_INVALID);
}

/* One call of each kind. Stops at the first that fails. */
typedef struct {
    const char *puzzle;
    sudoku_status status;
    uint64_t count;
    int tenths;
    sudoku_grid made[40], solved[40], minimal[40], ordered, canonical;
    size_t told; /* the length of all the steps' text */
    sudoku_check_result checked;
} tour;

static int add_length(const sudoku_explained_step *step, void *context)
{
    *(size_t *)context += strlen(step->text) + strlen(step->nudge) + strlen(step->notation);
    return 0;
}

static sudoku_status explain_and_remake(tour *seen, const sudoku_grid *puzzle)
{
    static const sudoku_explain_options for_players = {.ladder = SUDOKU_LADDER_PLAYER};
    static const sudoku_generate_options gentle = {.min_clues = 30, .technique = "naked single"};
    sudoku_status statuses[COUNT(seen->solved)];
    seen->told = 0;
    sudoku_status status = sudoku_explain_steps(puzzle, NULL, NULL, add_length, &seen->told);
    if (status == SUDOKU_OK)
        status = sudoku_explain_steps(puzzle, NULL, &for_players, add_length, &seen->told);
    if (status == SUDOKU_OK)
        status =
            sudoku_minimize_many(seen->solved, COUNT(seen->solved), NULL, seen->minimal, statuses);
    if (status == SUDOKU_OK)
        status = sudoku_generate_with_options(&gentle, &seen->ordered, 1, NULL, NULL);
    return status;
}

static void *take_tour(void *argument)
{
    tour *seen = argument;
    sudoku_grid puzzle;
    sudoku_rating rating = {0};
    sudoku_status statuses[COUNT(seen->made)], status = sudoku_read(seen->puzzle, &puzzle, NULL);
    if (status == SUDOKU_OK)
        status = sudoku_rate(&puzzle, &rating);
    if (status == SUDOKU_OK)
        status = sudoku_count(&(sudoku_grid){{0}}, 2000, &seen->count);
    if (status == SUDOKU_OK)
        status = sudoku_generate(&(sudoku_request){.seed = 3}, seen->made, COUNT(seen->made), NULL);
    if (status == SUDOKU_OK)
        status = sudoku_solve_many(seen->made, COUNT(seen->made), seen->solved, statuses);
    if (status == SUDOKU_OK)
        status = sudoku_canon(&seen->solved[0], &seen->canonical);
    if (status == SUDOKU_OK)
        status = explain_and_remake(seen, &puzzle);
    sudoku_check(&(sudoku_grid){{5, 5}}, NULL, &seen->checked);
    seen->status = status;
    seen->tenths = rating.tenths;
    return NULL;
}

static void assert_same_tour(const tour *found, const tour *wanted)
{
    assert_int_equal(found->status, SUDOKU_OK);
    assert_int_equal(found->count, 2000);
    assert_int_equal(found->tenths, wanted->tenths);
    assert_memory_equal(found->solved, wanted->solved, sizeof found->solved);
    assert_same_grid(&found->canonical, &wanted->canonical);
    assert_int_equal(found->told, wanted->told);
    assert_memory_equal(found->minimal, wanted->minimal, sizeof found->minimal);
    assert_same_grid(&found->ordered, &wanted->ordered);
    assert_string_equal(found->checked.message, wanted->checked.message);
}

static void threads_with_small_stacks_agree(void **state)
{
    (void)state;
    static tour tours[2];
    pthread_t threads[2];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, 512 << 10), 0);
    for (int i = 0; i < 2; i++) {
        tours[i].puzzle = chains;
        assert_int_equal(pthread_create(&threads[i], &attributes, take_tour, &tours[i]), 0);
    }
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&attributes);
    assert_same_tour(&tours[0], &tours[1]);
    assert_int_equal(tours[0].tenths, 94);
}

static void running_out_of_memory_is_reported_or_harmless(void **state)
{
    (void)state;
#ifdef __APPLE__
    print_message("skipped: this linker has no --wrap, to make allocations fail\n");
    skip();
#endif
    static tour wanted, found;
    wanted.puzzle = found.puzzle =
        "...25.9.75....4.........6..68..1..3.....7...4.1..32.....5..37..8...2....34.....6.";
    take_tour(&wanted);
    int failures = 0;
    for (long limit = 0, unused = 0; unused == 0; limit++) {
        allowance = limit;
        take_tour(&found);
        unused = allowance;
        allowance = -1;
        if (found.status == SUDOKU_NO_MEMORY)
            failures++;
        else
            assert_same_tour(&found, &wanted);
    }
    assert_true(failures >= 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_reads_back),
        cmocka_unit_test(a_damaged_puzzle_keeps_its_place),
        cmocka_unit_test(read_wants_exactly_one_puzzle),
        cmocka_unit_test(solve_tells_none_one_and_several_apart),
        cmocka_unit_test(generate_meets_refuses_or_gives_up),
        cmocka_unit_test(threads_with_small_stacks_agree),
        cmocka_unit_test(running_out_of_memory_is_reported_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
