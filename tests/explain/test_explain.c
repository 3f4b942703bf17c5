/* The ladder as a whole: its steps are sound, and its ratings are those of the scale. */
#include "support/support.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "explain/chains/chains.h"
#include "explain/explain.h"
#include "solve/search.h"

#define DYNAMIC_PUZZLE                                                                             \
    "...4...8......91...8..13..42......7..3.1..9....7..5.....5.6....6......2..4.9..3.5"
#define PLUS_PUZZLE                                                                                \
    "........1.....234...3.1.25.4..6.......1..4..367.....8...2..5..4.8.7..9..9......3."
#define NESTED_PUZZLE                                                                              \
    "98.7.......6.9.7.......5.9.6..24.9....7..3..2...5...1..6....8....4..2.5....1....3"
#define GOLDEN_NUGGET                                                                              \
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7....."

static sudoku_grade grade_of(const sudoku_grid *puzzle, int ceiling)
{
    const sudoku_grid solution = solution_of(puzzle);
    sudoku_grade grade;
    assert_int_equal(sudoku_grade_position(puzzle, NULL, &solution, ceiling, &grade), SUDOKU_OK);
    return grade;
}

static bool are_rivals(int a, int b)
{
    if (cell_of(a) == cell_of(b))
        return a != b;
    return digit_of(a) == digit_of(b) && has_cell(peers_of(cell_of(a)), cell_of(b));
}

static void check_proof(const sudoku_board *board, const sudoku_proof *proof);

/* Checks a link with nothing but the board and the parents that the link states. */
static void check_link(const sudoku_board *board, const sudoku_link *link)
{
    const int candidate = candidate_of(link->node);
    sudoku_board narrowed = *board;
    for (int parent = NONE; (parent = next_candidate(&link->parents, parent)) != NONE;)
        strike(&narrowed, parent);
    assert_true(any_candidate(&link->parents));
    assert_true(is_open(&narrowed, candidate));
    if (link->reason == RIVAL) {
        assert_true(are_rivals(candidate, next_candidate(&link->parents, NONE)));
    } else if (link->reason == LAST_OPTION) {
        const uint32_t left = narrowed.options[link->constraint];
        assert_int_equal(count_options(left), 1);
        assert_int_equal(sudoku_members[link->constraint][lowest_bit(left)], candidate);
    } else if (link->reason == BY_PROOF) {
        const int conclusion = link->proof->conclusion;
        assert_true(is_true(conclusion) ? are_rivals(candidate_of(conclusion), candidate)
                                        : conclusion == link->node);
        check_proof(&narrowed, link->proof);
    }
}

/* Every link follows from earlier ones of its branch, and every branch ends where it should. */
static void check_proof(const sudoku_board *board, const sudoku_proof *proof)
{
    candidate_set known[2] = {0};
    int branches = 0;
    for (int i = 0; i < proof->count; i++) {
        const sudoku_link *link = &proof->links[i];
        if (link->reason == ASSUMED) {
            memset(known, 0, sizeof known);
            branches++;
        } else {
            candidate_set earlier = known[link->reason == RIVAL];
            assert_false(add_candidates(&earlier, &link->parents));
            check_link(board, link);
        }
        add_candidate(&known[is_true(link->node)], candidate_of(link->node));
        if (i + 1 < proof->count && link[1].reason != ASSUMED)
            continue;
        if (proof->form == FORCING || proof->form == CONTRADICTION) {
            assert_true(has_candidate(&known[false], candidate_of(proof->clash)));
            assert_true(has_candidate(&known[true], candidate_of(proof->clash)));
            assert_int_equal(proof->conclusion, opposite(proof->links[0].node));
        } else {
            assert_int_equal(link->node,
                             proof->form == CYCLE ? proof->links[0].node : proof->conclusion);
        }
    }
    if (proof->form == EVERY_OPTION)
        assert_int_equal(branches, count_options(board->options[proof->constraint]));
    else
        assert_int_equal(branches, proof->form == DOUBLE ? 2 : 1);
}

typedef struct {
    sudoku_grid solution, filled;
    int hardest;
} audit;

static bool check_step(const sudoku_board *board, const sudoku_step *step, void *context)
{
    audit *so_far = context;
    assert_true(any_candidate(&step->removed) != (step->placed != NONE));
    for (int gone = NONE; (gone = next_candidate(&step->removed, gone)) != NONE;) {
        assert_true(is_open(board, gone));
        assert_int_not_equal(so_far->solution.cells[cell_of(gone)], digit_of(gone) + 1);
    }
    if (step->placed != NONE) {
        assert_true(is_open(board, step->placed));
        so_far->filled.cells[cell_of(step->placed)] = (uint8_t)(digit_of(step->placed) + 1);
    }
    assert_true((step->proof != NULL) == (step->pattern.argument == CHAIN));
    if (step->proof != NULL)
        check_proof(board, step->proof);
    if (step->rating > so_far->hardest)
        so_far->hardest = step->rating;
    return true;
}

/* Checks all the steps of a puzzle, and returns the highest rating among them. */
static int check_steps(sudoku_grid puzzle)
{
    audit so_far = {solution_of(&puzzle), puzzle, 0};
    const sudoku_question path = {.placed = &puzzle, .solution = &so_far.solution};
    assert_int_equal(sudoku_find_steps(&path, check_step, &so_far), SUDOKU_OK);
    assert_same_grid(&so_far.filled, &so_far.solution);
    return so_far.hardest;
}

static void steps_keep_the_solution_and_end_in_it(void **state)
{
    (void)state;
    sudoku_random random = {1};
    for (int i = 0; i < 500; i++) {
        const sudoku_grid puzzle = minimal_puzzle(&random);
        const int hardest = check_steps(puzzle);
        assert_int_equal(grade_of(&puzzle, INT_MAX).rating, hardest);
        assert_true(sudoku_rating_exists(hardest));
    }
}

static void the_deepest_chains_are_sound_and_rated_as_published(void **state)
{
    (void)state;
    assert_int_equal(check_steps(grid_of(DYNAMIC_PUZZLE)), 94);
    assert_int_equal(check_steps(grid_of(PLUS_PUZZLE)), 96);
    assert_int_equal(check_steps(grid_of(NESTED_PUZZLE)), 106);
    assert_int_equal(check_steps(grid_of(GOLDEN_NUGGET)), 119);
}

/* No known puzzle needs the last methods, so they get a small grid that needs less. */
static void every_method_gives_a_sound_step(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(
        "..547.126.219.5478..41.2359..85.72344.2..6597.5724.861546...712..3624985289751643");
    audit so_far = {solution_of(&puzzle), puzzle, 0};
    sudoku_board board;
    sudoku_pencil_in(&board, &puzzle, NULL);
    sudoku_chains chains = {.solution = &so_far.solution, .wants_proofs = true};
    for (int method = DYNAMIC; method <= NESTED_5 + 1; method++) {
        sudoku_step step;
        assert_true(sudoku_find_chain(&chains, &board, method, &step));
        assert_true(step.rating >= 85 + 5 * (method - DYNAMIC));
        check_step(&board, &step, &so_far);
    }
    sudoku_free_chains(&chains);
}

static void a_ceiling_only_hides_ratings_above_it(void **state)
{
    (void)state;
    sudoku_random random = {2};
    for (int i = 0; i < 300; i++) {
        const sudoku_grid puzzle = minimal_puzzle(&random);
        const int rating = grade_of(&puzzle, INT_MAX).rating;
        const int lower = sudoku_random_below(&random, rating);
        assert_int_equal(grade_of(&puzzle, rating).rating, rating);
        assert_int_equal(grade_of(&puzzle, rating - 1).rating, rating);
        assert_true(grade_of(&puzzle, lower).rating > lower);
    }
    /* The search ends at the first rung above the ceiling, untried. */
    const sudoku_grid hardest = grid_of(GOLDEN_NUGGET);
    assert_int_equal(grade_of(&hardest, 62).rating, 65);
}

static void a_grade_names_the_hardest_technique(void **state)
{
    (void)state;
    sudoku_grid puzzle = grid_of(EXAMPLE_SOLUTION);
    assert_int_equal(grade_of(&puzzle, INT_MAX).rating, 0);
    assert_string_equal(grade_of(&puzzle, INT_MAX).technique, "none");
    puzzle.cells[40] = 0;
    assert_int_equal(grade_of(&puzzle, INT_MAX).rating, 10);
    assert_string_equal(grade_of(&puzzle, INT_MAX).technique, "last cell");
    puzzle = grid_of(PLUS_PUZZLE);
    assert_string_equal(grade_of(&puzzle, INT_MAX).technique, "dynamic plus chain");
}

static void the_scale_has_gaps(void **state)
{
    (void)state;
    const int present[] = {10, 12, 17, 44, 49, 53, 61, 65, 119};
    const int absent[] = {0, 9, 11, 19, 43, 55, 63, 64, 120};
    for (size_t i = 0; i < COUNT(present); i++) {
        assert_true(sudoku_rating_exists(present[i]));
        assert_false(sudoku_rating_exists(absent[i]));
    }
}

/* Checks the steps and the rating of every line, a puzzle and then a rating such as 7.2. */
static void check_ratings(const char *name, int tolerance)
{
    FILE *file = open_corpus(name);
    int count = 0;
    for (char line[128]; fgets(line, sizeof line, file) != NULL; count++) {
        char *point;
        const long units = strtol(line + CELLS, &point, 10);
        const int wanted = 10 * (int)units + point[1] - '0', found = check_steps(grid_of(line));
        if (abs(found - wanted) > tolerance)
            fail_msg("rated %d tenths: %s", found, line);
    }
    fclose(file);
    assert_true(count > 0);
}

static void ratings_up_to_9_2_agree_exactly(void **state)
{
    (void)state;
    check_ratings("ratings.tsv", 0);
}

/* Sudoku Explainer's ratings are a little arbitrary here, as it takes removals in no set order. */
static void extreme_ratings_agree_within_two_tenths(void **state)
{
    (void)state;
    check_ratings("ratings-extreme.tsv", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_keep_the_solution_and_end_in_it),
        cmocka_unit_test(the_deepest_chains_are_sound_and_rated_as_published),
        cmocka_unit_test(every_method_gives_a_sound_step),
        cmocka_unit_test(a_ceiling_only_hides_ratings_above_it),
        cmocka_unit_test(a_grade_names_the_hardest_technique),
        cmocka_unit_test(the_scale_has_gaps),
        cmocka_unit_test(ratings_up_to_9_2_agree_exactly),
        cmocka_unit_test(extreme_ratings_agree_within_two_tenths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
