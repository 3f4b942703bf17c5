/* The shortcuts of the chain search, each against the plain way. */
#include "support/support.h"

#include <limits.h>

#include "explain/chains/chains.h"
#include "explain/chains/lemmas.h"
#include "explain/explain.h"
#include "solve/search.h"

#define NESTED_PUZZLE                                                                              \
    "98.7.......6.9.7.......5.9.6..24.9....7..3..2...5...1..6....8....4..2.5....1....3"
#define DEEPER_PUZZLE                                                                              \
    "98.7..6..75..4......3..8.7.8....9.5..3.2..1.....4....6.7...4.3....8..4......1...2"

enum { MOST_STEPS = 200 };

/* The steps of a puzzle that are chains, without their proofs, and the boards before them. */
typedef struct {
    sudoku_grid puzzle, solution;
    int count;
    sudoku_board boards[MOST_STEPS];
    sudoku_step steps[MOST_STEPS];
} history;

static bool note_chain(const sudoku_board *board, const sudoku_step *step, void *context)
{
    history *noted = context;
    if (step->pattern.argument == CHAIN) {
        assert_true(noted->count < MOST_STEPS);
        noted->boards[noted->count] = *board;
        noted->steps[noted->count++] = *step;
    }
    return true;
}

static history *history_of(const char *text)
{
    history *noted = test_calloc(1, sizeof *noted);
    noted->puzzle = grid_of(text);
    noted->solution = solution_of(&noted->puzzle);
    const sudoku_question path = {.placed = &noted->puzzle, .solution = &noted->solution};
    assert_int_equal(sudoku_find_steps(&path, note_chain, noted), SUDOKU_OK);
    assert_true(noted->count > 0);
    return noted;
}

static void assert_same_step(const sudoku_step *found, const sudoku_step *wanted)
{
    assert_int_equal(found->technique, wanted->technique);
    assert_int_equal(found->rating, wanted->rating);
    assert_int_equal(found->placed, wanted->placed);
    assert_memory_equal(&found->removed, &wanted->removed, sizeof wanted->removed);
}

/* Adds the other options of those of a candidate's constraints that have at most `most`. */
static void add_others(candidate_set *set, const sudoku_board *board, int candidate, int most)
{
    for (int kind = 0; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        if (count_options(board->options[at.constraint]) <= most)
            add_options(set, at.constraint, board->options[at.constraint] ^ at.option);
    }
}

/* Follows static links until nothing new is false, whatever clashes on the way. */
static candidate_set plain_reach(const sudoku_board *board, int start)
{
    candidate_set held = {{0}}, denied = {{0}};
    add_candidate(&held, start);
    for (bool grew = true; grew;) {
        candidate_set before = denied;
        FOR_EACH_CANDIDATE (candidate, &held)
            add_others(&denied, board, candidate, DIGITS);
        FOR_EACH_CANDIDATE (candidate, &denied)
            add_others(&held, board, candidate, 2);
        grew = add_candidates(&before, &denied);
    }
    return denied;
}

static chain_search *new_search(const sudoku_grid *solution)
{
    chain_search *search = sudoku_new_search(solution, sudoku_find_lemmas);
    assert_non_null(search);
    return search;
}

static void reach_is_all_that_lines_of_links_make_false(void **state)
{
    (void)state;
    history *noted = history_of(NESTED_PUZZLE);
    chain_search *search = new_search(&noted->solution);
    for (int i = 0; i < noted->count; i += 4) {
        sudoku_move_search(search, &noted->boards[i]);
        FOR_EACH_CANDIDATE (start, &search->open) {
            candidate_set found = *sudoku_reach(sudoku_graph(search), start);
            keep_candidates(&found, &search->open);
            const candidate_set wanted = plain_reach(&search->board, start);
            assert_memory_equal(&found, &wanted, sizeof wanted);
        }
    }
    sudoku_free_search(search);
    test_free(noted);
}

/* Returns how many of the board's branches clash. */
static int compare_outlines(chain_search *search, outline_table *table)
{
    int clashes = 0;
    FOR_EACH_CANDIDATE (candidate, &search->open) {
        const node_set *bound = sudoku_outline(table, candidate);
        const branch *grown = sudoku_branch(search, table->method, node_of(candidate, true));
        clashes += grown->clash != NONE;
        /* Only NESTED_3 passes over some of the chains that its outlines count on. */
        if (table->method != NESTED_3 || grown->clash != NONE)
            assert_int_equal(bound == NULL, grown->clash != NONE);
        if (bound == NULL)
            continue;
        node_set shared = grown->implied;
        keep_nodes(&shared, bound);
        assert_memory_equal(&shared, &grown->implied, sizeof shared);
        if (table->method != NESTED_3)
            assert_memory_equal(&shared, bound, sizeof shared);
    }
    return clashes;
}

static void an_outline_has_the_nodes_of_its_branch(void **state)
{
    (void)state;
    history *noted = history_of(NESTED_PUZZLE);
    chain_search *search = new_search(&noted->solution);
    outline_table *table = test_malloc(sizeof *table);
    for (int method = PLUS; method <= NESTED_3; method++) {
        sudoku_start_outlines(table, method, &search->context->rivals);
        int clashes = 0;
        for (int i = 0; i < noted->count; i++) {
            if (noted->steps[i].technique < DYNAMIC_PLUS_CHAIN)
                continue;
            sudoku_move_search(search, &noted->boards[i]);
            sudoku_move_outlines(table, &search->board);
            clashes += compare_outlines(search, table);
        }
        assert_true(clashes > 0);
    }
    test_free(table);
    sudoku_free_search(search);
    test_free(noted);
}

static void boards_may_come_in_any_order(void **state)
{
    (void)state;
    history *noted = history_of(NESTED_PUZZLE);
    sudoku_chains chains = {.solution = &noted->solution};
    for (int i = noted->count - 1; i >= 0; i--) {
        sudoku_step step;
        for (int method = SIMPLE; !sudoku_find_chain(&chains, &noted->boards[i], method, &step);)
            assert_true(++method <= NESTED_3);
        assert_same_step(&step, &noted->steps[i]);
    }
    sudoku_free_chains(&chains);
    test_free(noted);
}

static void a_listing_starts_with_the_best_and_repeats_nothing(void **state)
{
    (void)state;
    history *noted = history_of(NESTED_PUZZLE), *listed = test_calloc(1, sizeof *listed);
    sudoku_chains chains = {.solution = &noted->solution};
    sudoku_sink sink = {.visit = note_chain, .context = listed};
    int longest = 0;
    for (int i = 0; i < noted->count; i++) {
        const sudoku_technique technique = noted->steps[i].technique;
        const int method = technique == CELL_CHAIN || technique == REGION_CHAIN ? STATIC : SIMPLE;
        if (technique == NISHIO_CHAIN || technique >= DYNAMIC_CHAIN)
            continue;
        listed->count = 0;
        assert_false(sudoku_visit_chains(&chains, &noted->boards[i], method, technique, &sink));
        assert_true(listed->count > 0);
        assert_same_step(&listed->steps[0], &noted->steps[i]);
        candidate_set removed = listed->steps[0].removed;
        for (const sudoku_step *step = &listed->steps[1]; step < &listed->steps[listed->count];
             step++) {
            assert_int_equal(step->technique, technique);
            assert_true(step->rating >= step[-1].rating);
            assert_true(step->placed != NONE || add_candidates(&removed, &step->removed));
        }
        longest = listed->count > longest ? listed->count : longest;
    }
    assert_true(longest > 1);
    sudoku_free_chains(&chains);
    test_free(listed);
    test_free(noted);
}

static void a_board_is_surely_within_no_rating_that_a_later_step_passes(void **state)
{
    (void)state;
    history *noted = history_of(DEEPER_PUZZLE);
    int hardest_left = 0, sure = 0;
    for (int i = noted->count - 1; i >= 0; i--) {
        hardest_left =
            noted->steps[i].rating > hardest_left ? noted->steps[i].rating : hardest_left;
        assert_false(
            sudoku_is_surely_within(&noted->boards[i], &noted->solution, hardest_left - 1));
        const bool within = sudoku_is_surely_within(&noted->boards[i], &noted->solution, INT_MAX);
        assert_false(within && noted->steps[i].technique == NESTED_CHAIN);
        sure += within;
    }
    assert_true(sure > noted->count / 2);
    test_free(noted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reach_is_all_that_lines_of_links_make_false),
        cmocka_unit_test(an_outline_has_the_nodes_of_its_branch),
        cmocka_unit_test(boards_may_come_in_any_order),
        cmocka_unit_test(a_listing_starts_with_the_best_and_repeats_nothing),
        cmocka_unit_test(a_board_is_surely_within_no_rating_that_a_later_step_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
