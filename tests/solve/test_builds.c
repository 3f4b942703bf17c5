/* An engine runs no code that was built for a later one, so it is the way round a faulty CPU. */
#include <string.h>

#include "generate/generate.h"
#include "solve/diagnose.h"
#include "solve/search.h"
#include "support/support.h"

#ifndef __APPLE__ /* whose linker cannot wrap */
static int calls[ENGINES];

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define COUNTED(build, engine)                                                                     \
    void __real_sudoku_search_##build(sudoku_search_task *task);                                   \
    void __wrap_sudoku_search_##build(sudoku_search_task *task);                                   \
    void __wrap_sudoku_search_##build(sudoku_search_task *task)                                    \
    {                                                                                              \
        calls[engine]++;                                                                           \
        __real_sudoku_search_##build(task);                                                        \
    }
COUNTED(portable, ENGINE_PORTABLE)
COUNTED(avx2, ENGINE_AVX2)
COUNTED(avx512, ENGINE_AVX512)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void use(sudoku_engine engine)
{
    enum { SIZE = 200 };
    static sudoku_attempt made[SIZE];
    static sudoku_grid puzzles[SIZE], solutions[SIZE];
    static sudoku_diagnosis diagnosis;
    uint64_t counts[SIZE];
    assert_int_equal(sudoku_make_attempts(engine, &(sudoku_order){0}, 0, SIZE, made), SUDOKU_OK);
    for (size_t i = 0; i < SIZE; i++) {
        puzzles[i] = made[i].puzzle;
        memset(puzzles[i].cells, 0, i % 2 * DIGITS);
    }
    sudoku_solve_each(engine, puzzles, SIZE, solutions, counts);
    assert_int_equal(sudoku_count_position(engine, &(sudoku_grid){{0}}, NULL, 5000), 5000);
    sudoku_marks marks = sudoku_candidates(&puzzles[1], NULL);
    marks.cells[0] = 0;
    sudoku_diagnose_position(engine, &puzzles[1], &marks, &diagnosis);
    assert_int_equal(
        sudoku_make_attempts(engine, &(sudoku_order){.technique = POINTING}, 0, 1, made),
        SUDOKU_OK);
}
#endif

static void an_engine_runs_its_own_build_of_search(void **state)
{
    (void)state;
#ifdef __APPLE__
    skip();
#else
    for (sudoku_engine engine = ENGINE_PORTABLE; engine <= sudoku_best_engine(); engine++) {
        memset(calls, 0, sizeof calls);
        use(engine);
        assert_true(calls[engine] > 0);
        for (int later = (int)engine + 1; later < ENGINES; later++)
            assert_int_equal(calls[later], 0);
    }
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_engine_runs_its_own_build_of_search)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
