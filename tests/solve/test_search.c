/* Each build of the search that this CPU can run, against the plain algorithm. */
#include "support/support.h"

#include "solve/cpu.h"
#include "solve/engine.h"
#include "solve/search/probe.h"

static void (*const builds[])(sudoku_search_task *) = {sudoku_search_portable, sudoku_search_avx2,
                                                       sudoku_search_avx512};

static size_t count_builds(void)
{
    return sudoku_cpu_has_avx512() ? 3 : sudoku_cpu_has_avx2() ? 2 : 1;
}

/* Erases up to that many marks, of which a few are true digits. */
static sudoku_marks random_marks(sudoku_random *random, const sudoku_grid *puzzle, int erased)
{
    sudoku_marks marks = sudoku_candidates(puzzle, NULL);
    while (erased-- > 0) {
        const int cell = sudoku_random_below(random, CELLS);
        if (puzzle->cells[cell] == 0)
            marks.cells[cell] &= (uint16_t)~mark_of(1 + sudoku_random_below(random, DIGITS));
    }
    return marks;
}

static void every_build_agrees_with_backtrack(void **state)
{
    (void)state;
    sudoku_random random = {1};
    for (int round = 0; round < 600; round++) {
        const sudoku_grid puzzle = random_grid(&random, 29);
        const sudoku_marks some = random_marks(&random, &puzzle, 12),
                           *marks = round % 3 == 0 ? &some : NULL;
        solution_list wanted = {0};
        sudoku_backtrack(&puzzle, marks, (sudoku_watcher){keep_solution, &wanted, NULL});
        uint64_t boards_left = 0;
        for (size_t build = 0; build < count_builds(); build++) {
            solution_list found = {0};
            builds[build](&(sudoku_search_task){&puzzle, marks, NO_LIMIT, UINT64_MAX, true,
                                                .visit = keep_solution, .context = &found});
            assert_memory_equal(found.grids, wanted.grids, sizeof found.grids);

            sudoku_grid any;
            sudoku_search_task task = {&puzzle, marks, KEPT, UINT64_MAX, .solution = &any};
            builds[build](&task);
            assert_int_equal(task.found, wanted.count);
            assert_true(wanted.count == 0 || sudoku_solves(&any, &puzzle));
            assert_true(build == 0 || task.boards_left == boards_left); /* the same guesses */
            boards_left = task.boards_left;
        }
    }
}

/* Counts with no guesses but careful ones. */
static size_t count_by_probing(const sudoku_marks *candidates)
{
    static blame blamed;
    board stack[CELLS + 1], *top = stack;
    size_t count = 0;
    load_candidates(top, candidates);
    while (count < KEPT) {
        const board_state found = settle_stored(top);
        board *const next =
            found == OPEN ? push_carefully(&(sudoku_search_task){0}, &blamed, top) : NULL;
        count += found == SOLVED;
        if (next == NULL && top == stack)
            break;
        top = next != NULL ? next : top - 1;
    }
    return count;
}

static void probing_loses_no_solution_and_repeats_none(void **state)
{
    (void)state;
    sudoku_random random = {2};
    int with_several = 0;
    for (int round = 0; round < 400; round++) {
        const sudoku_grid puzzle =
            round % 4 == 0 ? minimal_puzzle(&random) : random_grid(&random, 27);
        const sudoku_marks marks = random_marks(&random, &puzzle, round % 4 * 4);
        solution_list wanted = {0};
        sudoku_backtrack(&puzzle, &marks, (sudoku_watcher){keep_solution, &wanted, NULL});
        assert_int_equal(count_by_probing(&marks), wanted.count);
        with_several += wanted.count > 1;
    }
    assert_true(with_several > 40);
}

/* A probe is as much work as any other board, so it counts as one. The bound is for the
 * whole file, which takes 234,097. */
static void sukaku_is_solved_with_little_work(void **state)
{
    (void)state;
    for (size_t build = 0; build < count_builds(); build++) {
        FILE *file = open_corpus("sukaku.txt");
        uint64_t boards = 0, puzzles = 0;
        for (char line[800]; fgets(line, sizeof line, file) != NULL; puzzles++) {
            sudoku_marks marks = {{0}};
            for (int i = 0; i < CELLS * DIGITS; i++)
                marks.cells[i / 9] |= mark_of(line[i] != '.' ? i % 9 + 1 : 0);
            sudoku_search_task task = {&(sudoku_grid){{0}}, &marks, 2, .boards_left = UINT64_MAX};
            builds[build](&task);
            assert_int_equal(task.found, 1);
            boards += UINT64_MAX - task.boards_left;
        }
        fclose(file);
        assert_in_range(boards, puzzles, 240000);
    }
}

static void a_bounded_search_stops_at_its_bound(void **state)
{
    (void)state;
    sudoku_search_task task = {&(sudoku_grid){{0}}, NULL, NO_LIMIT, .boards_left = 200};
    assert_in_range(sudoku_search(ENGINE_SEARCH, &task), 1, 200);
    assert_int_equal(task.boards_left, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_build_agrees_with_backtrack),
        cmocka_unit_test(probing_loses_no_solution_and_repeats_none),
        cmocka_unit_test(sukaku_is_solved_with_little_work),
        cmocka_unit_test(a_bounded_search_stops_at_its_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
