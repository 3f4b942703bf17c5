#include "support/support.h"

#include <limits.h>
#include <string.h>

#include "explain/explain.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "generate/hardness.h"
#include "support/player_audit.h"

enum { SIZE = 48 };

static sudoku_order with_clues(int fewest, int most, sudoku_order order)
{
    order.has_clues = true;
    order.min_clues = fewest;
    order.max_clues = most;
    return order;
}

static void make(sudoku_engine engine, sudoku_order order, uint64_t first, size_t size,
                 sudoku_attempt *made)
{
    assert_null(sudoku_why_impossible(&order));
    assert_int_equal(sudoku_make_attempts(engine, &order, first, size, made), SUDOKU_OK);
}

/* Makes attempts one by one until the run has a puzzle or gives up. */
static sudoku_run_totals run_order(sudoku_order order, sudoku_attempt *last)
{
    sudoku_run_totals run = {0};
    for (uint64_t number = 0; sudoku_run_goes_on(&run, &order, 1); number++) {
        make(sudoku_best_engine(), order, number, 1, last);
        sudoku_take_attempt(&run, &order, last);
    }
    return run;
}

static int image_of(int cell, sudoku_symmetry symmetry)
{
    const int r = cell / 9, c = cell % 9;
    const int images[SYMMETRIES] = {cell,          80 - cell,       9 * (8 - c) + r,
                                    9 * r + 8 - c, 9 * (8 - r) + c, 9 * c + r};
    return images[symmetry];
}

static void assert_no_group_to_spare(const sudoku_grid *puzzle, sudoku_symmetry symmetry)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (puzzle->cells[cell] == 0)
            continue;
        sudoku_grid less = *puzzle;
        for (int turn = 0, at = cell; turn < 4; turn++, at = image_of(at, symmetry))
            less.cells[at] = 0;
        assert_int_equal(count_solutions_of(&less, 2, NULL), 2);
    }
}

static int rating_of(const sudoku_attempt *made)
{
    sudoku_grade grade;
    assert_int_equal(sudoku_grade_position(&made->puzzle, NULL, &made->solution, INT_MAX, &grade),
                     SUDOKU_OK);
    return grade.rating;
}

static void assert_meets(const sudoku_attempt *made, sudoku_order order)
{
    const sudoku_grid *puzzle = &made->puzzle;
    sudoku_grid solution;
    assert_true(made->fits);
    assert_int_equal(count_solutions_of(puzzle, 2, &solution), 1);
    assert_same_grid(&solution, &made->solution);
    for (int cell = 0; cell < CELLS; cell++)
        assert_int_equal(puzzle->cells[cell] == 0,
                         puzzle->cells[image_of(cell, order.symmetry)] == 0);
    if (order.has_clues)
        assert_in_range(sudoku_count_givens(puzzle), order.min_clues, order.max_clues);
    else if (order.technique != LAST_CELL)
        assert_no_group_to_spare(puzzle, order.symmetry);
    if (has_rating_range(&order) || order.wants_rating) {
        assert_int_equal(made->rating, rating_of(made));
        assert_in_range(made->rating, order.min_rating, rating_ceiling(&order));
    }
    bool needs = order.technique == NO_TECHNIQUE;
    if (!needs)
        assert_int_equal(sudoku_needs(puzzle, NULL, order.technique, &needs), SUDOKU_OK);
    assert_true(needs);
}

static sudoku_attempt meet(sudoku_order order)
{
    sudoku_attempt made = {0};
    assert_int_equal(run_order(order, &made).made, 1);
    assert_meets(&made, order);
    return made;
}

static void puzzles_are_symmetric_and_minimal(void **state)
{
    (void)state;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const sudoku_order order = {.symmetry = (sudoku_symmetry)symmetry};
        sudoku_attempt made[SIZE];
        make(sudoku_best_engine(), order, 0, SIZE, made);
        for (int i = 0; i < SIZE; i++)
            assert_meets(&made[i], order);
    }
}

static void digging_takes_groups_out_of_any_puzzle(void **state)
{
    (void)state;
    sudoku_random random = {1};
    for (int round = 0; round < 60; round++) {
        const sudoku_symmetry symmetry = (sudoku_symmetry)(round % SYMMETRIES);
        const sudoku_grid solution = random_solution(&random);
        sudoku_grid before = random_givens(&random, &solution, 55);
        while (count_solutions_of(&before, 2, NULL) != 1)
            before = random_givens(&random, &solution, 55);
        sudoku_grid after = before;
        assert_int_equal(sudoku_dig(ENGINE_SEARCH, symmetry, &after, &random, 1), SUDOKU_OK);
        assert_int_equal(count_solutions_of(&after, 2, NULL), 1);
        assert_no_group_to_spare(&after, symmetry);
        for (int cell = 0; cell < CELLS; cell++)
            for (int turn = 0, at = cell; turn < 4 && after.cells[cell] != 0; turn++) {
                assert_int_equal(after.cells[at], before.cells[at]);
                at = image_of(at, symmetry);
            }
    }
}

static void an_attempt_depends_only_on_order_and_number(void **state)
{
    (void)state;
    const sudoku_order orders[] = {{.seed = 5},
                                   with_clues(21, 21, (sudoku_order){.seed = 5}),
                                   with_clues(36, 44, (sudoku_order){.seed = 5, .min_rating = 25}),
                                   {.seed = 5, .technique = XY_WING}};
    for (size_t i = 0; i < COUNT(orders); i++) {
        const size_t size = i == 0 ? SIZE : 4;
        sudoku_attempt row[SIZE], alone;
        make(sudoku_best_engine(), orders[i], 0, size, row);
        sudoku_order order = orders[i];
        order.wants_rating = true;
        for (size_t number = 0; number < size; number++) {
            make(ENGINE_SEARCH, order, number, 1, &alone);
            assert_same_grid(&alone.puzzle, &row[number].puzzle);
            assert_int_equal(alone.tries, row[number].tries);
        }
        order.seed++;
        make(ENGINE_SEARCH, order, 0, 1, &alone);
        for (size_t number = 0; number < size; number++)
            assert_memory_not_equal(&alone.solution, &row[number].solution, CELLS);
    }
}

static void a_seed_gives_what_it_always_gave(void **state)
{
    (void)state;
    const sudoku_attempt made = meet((sudoku_order){
        .seed = 1, .symmetry = SUDOKU_SYMMETRY_ROTATE180, .min_rating = 25, .max_rating = 49});
    const sudoku_grid wanted = grid_of(
        "5..6....3.7..5.8....3...15..9.2..7.5.4.5.8.1.3.5..1.4..39...4....7.4..9.4....7..2");
    assert_same_grid(&made.puzzle, &wanted);
}

static void two_orders_share_no_grids(void **state)
{
    (void)state;
    const sudoku_order orders[] = {
        {0},
        {.symmetry = SUDOKU_SYMMETRY_MIRROR},
        {.max_rating = 14},
        {.max_rating = MAX_RATING},
        {.min_rating = 15, .max_rating = 24},
        {.max_rating = 49},
        {.max_rating = 49, .levels = (const uint8_t[]){0, 2}, .turns = 2},
        with_clues(30, 30, (sudoku_order){0}),
        with_clues(36, 36, (sudoku_order){0}),
        with_clues(30, 36, (sudoku_order){0}),
        {.technique = NAKED_SINGLE},
        {.technique = POINTING}};
    enum { EACH = 4 };
    sudoku_attempt made[COUNT(orders) * EACH];
    for (size_t i = 0; i < COUNT(orders); i++)
        make(sudoku_best_engine(), orders[i], 0, EACH, made + EACH * i);
    for (size_t i = 0; i < COUNT(made); i++)
        for (size_t k = 0; k < i; k++)
            assert_memory_not_equal(&made[i].solution, &made[k].solution, CELLS);
    assert_int_equal(
        sudoku_seed_of(&(sudoku_order){.min_rating = 40}),
        sudoku_seed_of(&(sudoku_order){.min_rating = 39, .max_rating = MAX_RATING, .tries = 5}));
}

static void an_attempt_fits_if_its_full_rating_does(void **state)
{
    (void)state;
    sudoku_attempt made[SIZE];
    make(sudoku_best_engine(), (sudoku_order){.min_rating = 20, .max_rating = 42}, 0, SIZE, made);
    int fitting = 0;
    for (int i = 0; i < SIZE; i++) {
        const int rating = rating_of(&made[i]);
        assert_int_equal(made[i].fits, rating >= 20 && rating <= 42);
        fitting += made[i].fits;
    }
    assert_in_range(fitting, 1, SIZE - 1);
}

static void clues_come_to_order(void **state)
{
    (void)state;
    const int counts[] = {24, 25, 40, 41, 64, 80, 81};
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        for (size_t i = 0; i < COUNT(counts); i++)
            meet(with_clues(
                counts[i], counts[i],
                (sudoku_order){.symmetry = (sudoku_symmetry)symmetry, .wants_rating = true}));
    meet(with_clues(0, 20, (sudoku_order){0}));
    meet(with_clues(21, 21, (sudoku_order){.symmetry = SUDOKU_SYMMETRY_ROTATE180}));
    for (int level = 0; level < LEVELS - 1; level++) {
        const sudoku_order order = {.min_rating = sudoku_level_starts[level],
                                    .max_rating = sudoku_level_starts[level + 1] - 1};
        meet(with_clues(21, 21, order));
        meet(with_clues(45, 45, order));
    }
    meet(with_clues(60, 60, (sudoku_order){.max_rating = 10}));
}

static void a_run_spreads_over_its_range_of_clues(void **state)
{
    (void)state;
    sudoku_attempt made[SIZE];
    make(sudoku_best_engine(), with_clues(36, 39, (sudoku_order){0}), 0, SIZE, made);
    uint64_t counts = 0;
    for (int i = 0; i < SIZE; i++)
        counts |= (uint64_t)1 << sudoku_count_givens(&made[i].puzzle);
    assert_int_equal(counts, (uint64_t)0xf << 36);
}

static void high_ratings_are_climbed_to(void **state)
{
    (void)state;
    meet((sudoku_order){.min_rating = 94, .max_rating = 99});
    meet(with_clues(28, 30, (sudoku_order){.min_rating = 88}));
}

static void hardness_rises_with_the_rating(void **state)
{
    (void)state;
    const char *const rising[] = {
        EXAMPLE,
        ".694....7.............275.97.8..1.9....7.2....3.6..7.81.386.............6....341.",
        "...2....4.....57....8.3...22.....4.14.6...3..15.8......1.9....76..7.2..3.....62..",
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."};
    int last = -1;
    for (size_t i = 0; i < COUNT(rising); i++) {
        const sudoku_grid puzzle = grid_of(rising[i]);
        const sudoku_grid solution = solution_of(&puzzle);
        const int hardness = sudoku_hardness(&puzzle, &solution);
        assert_in_range(hardness, last + 1, MAX_HARDNESS);
        last = hardness;
    }
    assert_true(last > sudoku_usual_hardness(105));
}

static void techniques_come_to_order(void **state)
{
    (void)state;
    const sudoku_technique techniques[] = {LAST_CELL,        HIDDEN_SINGLE, NAKED_SINGLE, CLAIMING,
                                           HIDDEN_TRIPLE,    X_WING,        SKYSCRAPER,   W_WING,
                                           UNIQUE_RECTANGLE, XY_CHAIN,      AIC};
    for (size_t i = 0; i < COUNT(techniques); i++) {
        const sudoku_attempt made = meet((sudoku_order){.technique = techniques[i]});
        const position at = position_of(made.puzzle);
        const audit path = check_path(&at, PLAYER_LADDER);
        for (sudoku_technique other = X_WING; other <= NESTED_CHAIN; other++)
            assert_true(other == techniques[i] || path.uses[other] == 0);
    }
    meet(with_clues(40, 40,
                    (sudoku_order){.symmetry = SUDOKU_SYMMETRY_MIRROR,
                                   .max_rating = 49,
                                   .technique = XY_WING}));
}

static void a_second_best_waits_its_turn(void **state)
{
    (void)state;
    const sudoku_attempt second_best = {.fits = true, .waits_for = 25, .tries = 10};
    sudoku_run_totals run = {0};
    for (int i = 1; i <= 6; i++)
        assert_int_equal(sudoku_take_attempt(&run, &(sudoku_order){0}, &second_best), i % 3 == 0);
    assert_int_equal(run.made, 2);
}

static void a_run_gives_up_and_tells_its_best_rating(void **state)
{
    (void)state;
    sudoku_attempt last;
    sudoku_run_totals run = run_order(with_clues(17, 17, (sudoku_order){.tries = 30}), &last);
    assert_int_equal(run.made, 0);
    assert_in_range(run.misses, 30, 31);
    run = run_order((sudoku_order){.min_rating = 115, .tries = 300}, &last);
    assert_int_equal(run.made, 0);
    assert_int_equal(run.best_rating, rating_of(&last));
}

static void assert_refused(sudoku_order order, const char *words)
{
    const char *reason = sudoku_why_impossible(&order);
    assert_non_null(reason);
    if (strstr(reason, words) == NULL)
        fail_msg("'%s' lacks '%s'", reason, words);
}

static void the_impossible_is_refused_with_its_reason(void **state)
{
    (void)state;
    assert_refused((sudoku_order){.min_rating = 13, .max_rating = 14}, "no rating");
    assert_refused((sudoku_order){.min_rating = 30, .max_rating = 20}, "no rating");
    assert_refused((sudoku_order){.min_rating = 200}, "no rating");
    assert_refused(with_clues(0, 0, (sudoku_order){0}), "17");
    assert_refused(with_clues(10, 16, (sudoku_order){0}), "17");
    assert_refused(with_clues(82, 99, (sudoku_order){0}), "81");
    assert_refused(with_clues(30, 29, (sudoku_order){0}), "empty");
    assert_refused(with_clues(26, 27, (sudoku_order){.symmetry = SUDOKU_SYMMETRY_ROTATE90}),
                   "multiple of 4");
    assert_refused(with_clues(81, 81, (sudoku_order){.technique = LAST_CELL}), "full grid");
    assert_refused(with_clues(78, 81, (sudoku_order){.min_rating = 12}), "over 77");
    assert_refused(with_clues(76, 81, (sudoku_order){.technique = X_WING}), "over 75");
    assert_refused(with_clues(17, 59, (sudoku_order){.max_rating = 11}), "60");
    assert_refused(with_clues(17, 59, (sudoku_order){.technique = LAST_CELL}), "60");
    assert_refused((sudoku_order){.technique = NISHIO_CHAIN}, "ladder");
    assert_refused((sudoku_order){.max_rating = 24, .technique = X_WING}, "higher");
    assert_refused((sudoku_order){.min_rating = 50, .technique = NAKED_PAIR}, "lower");
}

/* A refusal is wrong if a puzzle shows otherwise. */
static void no_puzzle_belies_a_refusal(void **state)
{
    (void)state;
    for (uint64_t number = 0; number < 900; number++) {
        const int clues = number % 3 == 0 ? 50 + (int)(number / 3 % 31) : 26;
        sudoku_attempt made;
        make(ENGINE_SEARCH, with_clues(17, clues, (sudoku_order){0}), number, 1, &made);
        sudoku_grade grade;
        assert_int_equal(sudoku_grade_position(&made.puzzle, NULL, &made.solution, 64, &grade),
                         SUDOKU_OK);
        const int givens = sudoku_count_givens(&made.puzzle);
        sudoku_order order =
            with_clues(givens, givens,
                       (sudoku_order){.min_rating = grade.rating,
                                      .max_rating = grade.rating <= 64 ? grade.rating : 0});
        bool needs = false;
        while (!needs && order.technique < REMOTE_PAIR) {
            order.technique++;
            assert_int_equal(sudoku_needs(&made.puzzle, NULL, order.technique, &needs), SUDOKU_OK);
        }
        order.technique = needs ? order.technique : NO_TECHNIQUE;
        assert_null(sudoku_why_impossible(&order));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_are_symmetric_and_minimal),
        cmocka_unit_test(digging_takes_groups_out_of_any_puzzle),
        cmocka_unit_test(an_attempt_depends_only_on_order_and_number),
        cmocka_unit_test(a_seed_gives_what_it_always_gave),
        cmocka_unit_test(two_orders_share_no_grids),
        cmocka_unit_test(an_attempt_fits_if_its_full_rating_does),
        cmocka_unit_test(clues_come_to_order),
        cmocka_unit_test(a_run_spreads_over_its_range_of_clues),
        cmocka_unit_test(high_ratings_are_climbed_to),
        cmocka_unit_test(hardness_rises_with_the_rating),
        cmocka_unit_test(techniques_come_to_order),
        cmocka_unit_test(a_second_best_waits_its_turn),
        cmocka_unit_test(a_run_gives_up_and_tells_its_best_rating),
        cmocka_unit_test(the_impossible_is_refused_with_its_reason),
        cmocka_unit_test(no_puzzle_belies_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
