/* The tests of the kernel on its own, where `search` cannot cover for it. The including file
 * defines LANES, and perhaps PATCHES. */
#ifndef SUDOKU_TESTS_LANES_TESTS_H
#define SUDOKU_TESTS_LANES_TESTS_H

#include "support/support.h"

#define KERNEL sudoku_lanes_tested
#include "solve/lanes/lanes.h"
sudoku_kernel KERNEL;
#include "solve/lanes/kernel.h"

#include "solve/engine.h"

enum { SIZE = 1300, AMPLE = 1 << 24 };

static sudoku_grid puzzles[SIZE], solutions[SIZE];
static uint64_t counts[SIZE];
static sudoku_terms terms;

static sudoku_batch random_batch(uint64_t seed, int fewest_givens, size_t size, uint64_t limit)
{
    sudoku_random random = {seed};
    for (size_t i = 0; i < size; i++) {
        puzzles[i] = random_grid(&random, fewest_givens);
        counts[i] = PENDING;
    }
    terms = (sudoku_terms){KERNEL, limit, .budget = AMPLE};
    return (sudoku_batch){puzzles, size, counts, solutions, .limit = limit};
}

static void counts_are_those_of_search(void **state)
{
    (void)state;
    static const size_t sizes[] = {1, 63, 511, 512, 513, SIZE};
    for (size_t s = 0; s < COUNT(sizes); s++) {
        sudoku_batch batch = random_batch(s, 22, sizes[s], s % 2 == 0 ? 300 : 2);
        KERNEL(&batch, &terms);
        for (size_t i = 0; i < batch.size; i++) {
            sudoku_grid wanted;
            assert_int_equal(counts[i], count_solutions_of(&puzzles[i], batch.limit, &wanted));
            if (counts[i] == 1)
                assert_same_grid(&solutions[i], &wanted);
        }
    }
}

static void answers_are_those_of_the_plain_algorithm(void **state)
{
    (void)state;
    for (int in_reading_order = 0; in_reading_order < 2; in_reading_order++) {
        sudoku_batch batch = random_batch(40, 30, 600, 2);
        terms.in_reading_order = in_reading_order;
        KERNEL(&batch, &terms);
        for (size_t i = 0; i < batch.size; i++) {
            sudoku_grid wanted;
            assert_int_equal(counts[i],
                             sudoku_solve_position(ENGINE_BACKTRACK, &puzzles[i], NULL, &wanted));
            if (counts[i] == 1 || (counts[i] > 0 && in_reading_order))
                assert_same_grid(&solutions[i], &wanted);
        }
    }
}

static void solutions_in_order_are_the_first(void **state)
{
    (void)state;
    for (uint64_t limit = 1; limit <= 2; limit++) {
        sudoku_batch batch = random_batch(6 + limit, 22, SIZE, limit);
        terms.in_reading_order = true;
        KERNEL(&batch, &terms);
        for (size_t i = 0; i < SIZE; i++) {
            sudoku_grid wanted;
            const uint64_t count = sudoku_solve_position(ENGINE_SEARCH, &puzzles[i], NULL, &wanted);
            assert_int_equal(counts[i], count < limit ? count : limit);
            if (count > 0)
                assert_same_grid(&solutions[i], &wanted);
        }
    }
}

static void stragglers_stay_pending(void **state)
{
    (void)state;
    sudoku_batch batch = random_batch(10, 22, SIZE, 2);
    terms.stragglers = 200;
    KERNEL(&batch, &terms);
    size_t pending = 0;
    for (size_t i = 0; i < SIZE; i++) {
        pending += counts[i] == PENDING;
        if (counts[i] != PENDING)
            assert_int_equal(counts[i], count_solutions_of(&puzzles[i], 2, NULL));
    }
    assert_in_range(pending, 1, 200);
}

/* The next part of the arrays, which is not ready the first time that it is asked for. */
typedef struct {
    sudoku_batch parts[SIZE + 1], *next;
    int asked, taken;
} relay;

static sudoku_batch *take_next(void *context)
{
    relay *all = context;
    const bool is_ready = all->asked++ % 3 != 0 && all->next->size > 0;
    all->taken += is_ready;
    return is_ready ? all->next : NULL;
}

static void lanes_run_on_into_the_batch_ahead(void **state)
{
    (void)state;
    static const size_t lengths[] = {1, 70, 300, SIZE / 2};
    static relay all;
    for (size_t s = 0; s < 3 * COUNT(lengths); s++) {
        const size_t length = lengths[s / 3];
        random_batch(20 + s, 22, SIZE, s % 3 == 0 ? 16 : 2);
        terms.stragglers = s % 3 == 1 ? 10 : 0;
        terms.in_reading_order = s % 3 == 2;
        memset(&all, 0, sizeof all);
        for (size_t at = 0; at < SIZE; at += length)
            all.parts[at / length] =
                (sudoku_batch){puzzles + at,   SIZE - at < length ? SIZE - at : length,
                               counts + at,    solutions + at,
                               terms.limit,    take_next,
                               .context = &all};
        for (sudoku_batch *part = all.parts; part->size > 0; part++) {
            all.next = part + 1;
            KERNEL(part, &terms);
            for (size_t i = 0; i < part->size; i++) {
                sudoku_grid wanted;
                if (part->counts[i] == PENDING && terms.stragglers > 0)
                    continue;
                assert_int_equal(part->counts[i],
                                 count_solutions_of(&part->puzzles[i], terms.limit, NULL));
                if (sudoku_solve_position(ENGINE_SEARCH, &part->puzzles[i], NULL, &wanted) == 1 ||
                    (terms.in_reading_order && part->counts[i] > 0))
                    assert_same_grid(&part->solutions[i], &wanted);
            }
        }
        assert_true(all.taken > 0);
    }
}

static void subtrees_spread_over_the_lanes(void **state)
{
    (void)state;
    sudoku_batch batch = random_batch(8, 26, 40, NO_LIMIT);
    KERNEL(&batch, &terms);
    for (size_t i = 0; i < batch.size; i++)
        assert_int_equal(counts[i], count_solutions_of(&puzzles[i], NO_LIMIT, NULL));
}

static void a_puzzle_past_its_budget_stays_pending(void **state)
{
    (void)state;
    sudoku_batch batch = random_batch(9, 0, SIZE, 2);
    terms.budget = 30;
    counts[5] = 77;
    KERNEL(&batch, &terms);
    assert_int_equal(counts[5], 77);
    size_t pending = 0;
    for (size_t i = 6; i < SIZE; i++) {
        pending += counts[i] == PENDING;
        if (counts[i] != PENDING)
            assert_int_equal(counts[i], count_solutions_of(&puzzles[i], 2, NULL));
    }
    assert_in_range(pending, 1, SIZE - 100);
}

static int test_kernel(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_those_of_search),
        cmocka_unit_test(answers_are_those_of_the_plain_algorithm),
        cmocka_unit_test(solutions_in_order_are_the_first),
        cmocka_unit_test(stragglers_stay_pending),
        cmocka_unit_test(lanes_run_on_into_the_batch_ahead),
        cmocka_unit_test(subtrees_spread_over_the_lanes),
        cmocka_unit_test(a_puzzle_past_its_budget_stays_pending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
