/* The players' ladder, and the questions that can be asked about a position. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "core/marks.h"
#include "explain/ladder.h"
#include "solve/engine.h"
#include "support/player_audit.h"

static bool needs(const position *at, sudoku_technique technique)
{
    bool answer = false;
    assert_int_equal(sudoku_needs(&at->placed, NULL, technique, &answer), SUDOKU_OK);
    return answer;
}

/* For each rung, a puzzle that needs it. */
static const char *const witnesses[] = {
    [LAST_CELL] =
        "..5319284428756931931842576659237148187495623342681759214973865896524317573168492",
    [HIDDEN_SINGLE] =
        ".5.9..32.......9.8.3..6............6.6....25.8.5....79.7.....8..813.574.....2....",
    [NAKED_SINGLE] =
        "..3.8......8.14.35.1...5...9...42.1.1.7....4....57.........68......2...1..5....97",
    [POINTING] =
        "...7.......9...451..1.5.....8.9.........2.87.2......49.3...41..52...96....62.....",
    [CLAIMING] =
        "...91......62.871.........8...5..1....536..2..14......958...23........7.....9.6.1",
    [NAKED_PAIR] =
        ".......8...256.....6.72..4...8.....7.21.9........3.4...3.......25.9..8..9...4.7.5",
    [HIDDEN_PAIR] =
        "..5....8.1...8..733..........1.9.4...4......1.....62..7.3.61....2.3..5..4....9.6.",
    [NAKED_TRIPLE] =
        ".......27.2......67.9..4.8.......8.4..36......9.752......98......6.....1.5..3.6..",
    [HIDDEN_TRIPLE] =
        "381...............5.....63.....7.5..4.......373.9.18..24.8....9...1.4..7.79..5.6.",
    [NAKED_QUAD] =
        ".....7.........3.....8...542...7...959.4......4..8.....1..25.3...764.5........86.",
    [HIDDEN_QUAD] =
        "1.89.....45.......9....5....46....17..2.6..........5.....6..72..3.4.7..6...2.1.9.",
    [X_WING] = "..3....2.69..84......6...5..82.....9.6...2...54.9.......8.7....2.....37..7.4....1",
    [SKYSCRAPER] =
        "...7.....8.961...4..4..57..6..4..3.8.5...........8.2.....5.4...4...6..2.18..2...3",
    [TWO_STRING_KITE] =
        "5.8.4....3.6.9.2.5.92.1...............9....38...1.85.......386.62....4..7..5..9..",
    [TURBOT_FISH] =
        "..8..716.2.96......14..32.......1.5..8......2...8.9.....23..51.5...8.3...4.......",
    [EMPTY_RECTANGLE] =
        "5....3....6.9.4.7..9.2..1....5...9.4..9...6.....4...1.15.....3...43.........875.9",
    [XY_WING] = "......5.6.3...7...6..24....3..5.2.1.1..3...79...19.2..4.....8....8.5.....6....354",
    [W_WING] = ".....5.28......74.79..3...5.8..793...4.3.61....6.8....9.1..3....6..1.8.....6.....",
    [XYZ_WING] =
        "1..9...8.....3..6...85.2...5.....3.4.9....12......5.9.2...7.6....1.....998.4..2..",
    [SWORDFISH] =
        "7.41..8.5.........1.....34....25...3...7...2.....34.5...3......47...12...9.6857..",
    [REMOTE_PAIR] =
        "...6251...4......86........2..7..5.......8.2..69......78.2..4.6..38..2.1.....7.8.",
    [UNIQUE_RECTANGLE] =
        "27.8.....4.5.7..2...........4.......7.....9..38..12.74...49538....78..1..6......9",
    [HIDDEN_RECTANGLE] =
        "..7.89...4...7...69...5....1..2..5.4.9....2..5......3.......4...6.....89..47.8...",
    [BIVALUE_UNIVERSAL_GRAVE] =
        ".......7.1.....6...9.1.2.8...4....92..9.3.1..3.......4...61....4.73.5...8.1.24..9",
    [FINNED_X_WING] =
        "...2......8...5...2...8...7.6..1873.4...3....12.9........5.9..48....127...9....1.",
    [JELLYFISH] =
        ".....8...7.......5....3.2...2..5.8.9.6...3...1..6...5.9.25...7...5....9...376...2",
    [FINNED_SWORDFISH] =
        ".1.5..7..64.3.7..1.......2.13...56.4..96.137...8................9.7..5.2...2..13.",
    [FINNED_JELLYFISH] =
        "..71..6..9...6.8..4...29..3...3......3.....59.9..867....6.............478..9.3...",
    [SIMPLE_COLOURING] =
        ".4716..5.............7.8...15.....98...........3..12..69......1.3.629.7..8...3..2",
    [X_CHAIN] = "......9.1..3..2...62.........72.....3....1..5..64.5...91...46.2.....674....8.....",
    [XY_CHAIN] =
        "7.....94.1...........8.3..7.6..........7.8..9.2...96.3..5.47.6.43..1.7..2........",
    [SUE_DE_COQ] =
        "....71......3...4.12........4..3...6.87.....55....4..3.9.4...7.....2..6..3.6..8.2",
    [AIC] = "...25.9.75....4.........6..68..1..3.....7...4.1..32.....5..37..8...2....34.....6.",
    [ALS_XZ] = "1...6..34.......8.6....82.9..6....9...2.5.8..41....3.6.9...74..2..4.......793....",
    [ALS_XY_WING] =
        ".6..12..5..1..9..32.....7.......6.....749..8..2..5.4...8.....9....8..63.....37...",
};

static void every_rung_is_needed_by_some_puzzle(void **state)
{
    (void)state;
    assert_int_equal(COUNT(witnesses), LAST_PLAYER_RUNG + 1);
    for (sudoku_technique needed = LAST_CELL; needed <= LAST_PLAYER_RUNG; needed++) {
        const position at = position_of(grid_of(witnesses[needed]));
        const audit path = check_path(&at, PLAYER_LADDER);
        assert_int_equal(path.hardest, needed);
        for (sudoku_technique other = NO_TECHNIQUE; other <= NESTED_CHAIN; other++)
            assert_int_equal(needs(&at, other), other == needed);
    }
}

static void paths_and_hints_follow_from_the_marks(void **state)
{
    (void)state;
    sudoku_random random = {1};
    for (int i = 0; i < 300; i++) {
        const position at = position_of(minimal_puzzle(&random));
        const audit path = check_path(&at, PLAYER_LADDER);
        assert_int_equal(needs(&at, path.hardest), path.hardest <= LAST_PLAYER_RUNG);
        check_path(&at, RATING_LADDER);
        assert_int_equal(
            ask(&at, (sudoku_question){.ladder = PLAYER_LADDER, .want = WANT_HINT}).placed, 1);
    }
}

static void the_rating_ladder_finishes_what_names_cannot(void **state)
{
    (void)state;
    const position at = position_of(grid_of(
        "9..76.54.7..5..3.6.......9.5...7.2...9..35.6...82.....3....76...1.6........32...4"));
    assert_true(check_path(&at, PLAYER_LADDER).hardest > LAST_PLAYER_RUNG);
    assert_false(needs(&at, LAST_PLAYER_RUNG));
}

/* The rating ladder takes a pointing or a pair wherever it finds one. */
static void a_hint_has_only_the_steps_that_its_digit_rests_on(void **state)
{
    (void)state;
    const position at = position_of(grid_of(
        "....315.653...7...6..2457.33..572.181253...79...19.235453...8....8453....6....354"));
    assert_int_equal(ask(&at, (sudoku_question){.want = WANT_HINT}).steps, 4);
    assert_int_equal(ask(&at, (sudoku_question){.ladder = PLAYER_LADDER, .want = WANT_HINT}).steps,
                     2);
}

static bool is_rare(sudoku_technique technique)
{
    return technique == REMOTE_PAIR || technique == BIVALUE_UNIVERSAL_GRAVE ||
           technique == UNIQUE_LOOP;
}

/* Erases wrong marks at random, which leaves singles and patterns of every kind about. */
static void every_step_of_every_technique_follows(void **state)
{
    (void)state;
    sudoku_random random = {2};
    int found[TECHNIQUES] = {0};
    for (int i = 0; i < 40; i++) {
        position at = position_of(minimal_puzzle(&random));
        at.has_marks = true;
        memcpy(at.placed.cells, at.solution.cells, i % 4 == 3 ? 8 : 0); /* for a last cell */
        for (int mark = 0; mark < MARKS; mark++)
            if (at.solution.cells[mark / 9] != mark % 9 + 1 && sudoku_random_below(&random, 3) == 0)
                at.marks.cells[mark / 9] &= (uint16_t)~bit(mark % 9);
        for (sudoku_technique technique = NO_TECHNIQUE;
             technique <= (i < 2 ? NESTED_CHAIN : REGION_CHAIN); technique++) {
            const sudoku_ladder ladder = i % 2 == 0 ? RATING_LADDER : PLAYER_LADDER;
            const int steps = check_all(&at, ladder, technique).steps;
            const sudoku_question next = {
                .ladder = ladder, .want = WANT_NEXT_STEP, .technique = technique};
            assert_int_equal(ask(&at, next).steps, steps > 0);
            found[technique] += steps;
        }
    }
    for (sudoku_technique technique = NO_TECHNIQUE; technique <= NESTED_CHAIN; technique++)
        if (found[technique] == 0 && !is_rare(technique))
            fail_msg("no %s was found", technique_name(technique));
}

/* The same candidates, but as marks on an empty grid: swapping two digits may now be forbidden. */
static void uniqueness_needs_placed_digits_with_one_solution(void **state)
{
    (void)state;
    for (sudoku_technique needed = UNIQUE_RECTANGLE; needed <= BIVALUE_UNIVERSAL_GRAVE; needed++) {
        position at = position_of(grid_of(witnesses[needed]));
        at.has_marks = true;
        assert_true(check_path(&at, PLAYER_LADDER).uses[needed] > 0);
        at.placed = (sudoku_grid){{0}};
        for (sudoku_ladder ladder = RATING_LADDER; ladder <= PLAYER_LADDER; ladder++) {
            const audit path = check_path(&at, ladder);
            for (sudoku_technique used = LAST_CELL; used <= NESTED_CHAIN; used++)
                assert_true(path.uses[used] == 0 || sudoku_catalogue[used].family != UNIQUENESS);
        }
    }
}

static void techniques_are_found_by_name(void **state)
{
    (void)state;
    for (sudoku_technique technique = LAST_CELL; technique <= NESTED_CHAIN; technique++) {
        assert_int_equal(sudoku_technique_named(technique_name(technique)), technique);
        assert_true(sudoku_rung_of(RATING_LADDER, technique).technique != NO_TECHNIQUE);
    }
    assert_int_equal(sudoku_technique_named("Two-String-Kite"), TWO_STRING_KITE);
    assert_int_equal(sudoku_technique_named("naked"), NO_TECHNIQUE);
    assert_int_equal(sudoku_technique_named("x-wingy"), NO_TECHNIQUE);
    assert_int_equal(sudoku_technique_named("XWings"), X_WING);
    assert_int_equal(sudoku_technique_named("y-wing"), XY_WING);
    assert_true(is_on_player_ladder(W_WING));
    assert_false(is_on_player_ladder(Y_CYCLE));
}

/* Where the cells and digits of a position go when it is shuffled. */
typedef struct {
    uint8_t lines[2][9], digits[DIGITS];
    bool transposes;
} disguise;

static disguise random_disguise(sudoku_random *random)
{
    disguise made = {.transposes = sudoku_random_below(random, 2) == 1};
    sudoku_random_order(random, made.digits, DIGITS);
    for (int side = 0; side < 2; side++) {
        uint8_t thirds[3], within[3];
        sudoku_random_order(random, thirds, 3);
        for (int line = 0; line < 9; line++) {
            if (line % 3 == 0)
                sudoku_random_order(random, within, 3);
            made.lines[side][line] = (uint8_t)(3 * thirds[line / 3] + within[line % 3]);
        }
    }
    return made;
}

/* Takes a candidate as HoDoKu writes it: digit, row, column. */
static int disguised(const disguise *as, long written)
{
    const int row = as->lines[0][written / 10 % 10 - 1], column = as->lines[1][written % 10 - 1];
    return 9 * (as->transposes ? 9 * column + row : 9 * row + column) +
           as->digits[written / 100 - 1];
}

static candidate_set read_candidates(const char *text, const disguise *as)
{
    candidate_set set = {{0}};
    for (char *end = NULL; *text >= '1' && *text <= '9'; text = end + (*end == ' '))
        add_candidate(&set, disguised(as, strtol(text, &end, 10)));
    return set;
}

/* Reads ":0000:x:GRID:ERASED:::", in whose grid a + stands before an entry. */
static position read_position(const char *text, const disguise *as)
{
    position at = {.has_marks = true};
    text += strlen(":0000:x:");
    for (int cell = 0; cell < CELLS; cell++, text++) {
        text += *text == '+';
        if (*text == '.')
            continue;
        const int candidate =
            disguised(as, 100 * (*text - '0') + 10 * row_of(cell) + column_of(cell) + 11);
        at.placed.cells[candidate / 9] = (uint8_t)(candidate % 9 + 1);
    }
    at.marks = sudoku_candidates(&at.placed, NULL);
    const candidate_set erased = read_candidates(text + 1, as);
    FOR_EACH_CANDIDATE (mark, &erased)
        at.marks.cells[mark / 9] &= (uint16_t)~bit(mark % 9);
    solve_position(&at);
    return at;
}

static void techniques_make_the_known_removals(void **state)
{
    (void)state;
    FILE *file = open_corpus("techniques.tsv");
    sudoku_random random = {3};
    int count = 0, misses = 0;
    for (char line[1024]; fgets(line, sizeof line, file) != NULL; count++) {
        const char *removals = strrchr(line, '\t') + 1;
        char *tab = strchr(line, '\t');
        *tab = '\0';
        const sudoku_technique technique = sudoku_technique_named(line);
        assert_int_not_equal(technique, NO_TECHNIQUE);
        for (int shuffle = 0; shuffle < 4; shuffle++) {
            const disguise as = random_disguise(&random);
            const position at = read_position(tab + 1, &as);
            audit all = check_all(&at, PLAYER_LADDER, technique);
            const candidate_set wanted = read_candidates(removals, &as);
            assert_true(any_candidate(&wanted));
            if (add_candidates(&all.removed, &wanted)) {
                print_error("the %s misses a removal in %s", line, tab + 1);
                misses++;
            }
        }
    }
    fclose(file);
    assert_true(count > 0);
    assert_int_equal(misses, 0);
}

/* Names finish over 98% of the whole file, but a sample can fall a little short of that. */
static void diabolical_paths_are_short_and_named(void **state)
{
    (void)state;
    FILE *file = open_corpus("diabolical.txt");
    int lines = 0, count = 0, named = 0, steps = 0;
    for (char line[128]; fgets(line, sizeof line, file) != NULL; lines++) {
        if (lines % 20 != 0)
            continue;
        const position at = position_of(grid_of(line));
        const audit path = check_path(&at, PLAYER_LADDER);
        assert_int_equal(needs(&at, path.hardest), path.hardest <= LAST_PLAYER_RUNG);
        count++;
        named += path.hardest <= LAST_PLAYER_RUNG;
        steps +=
            path.steps - path.uses[LAST_CELL] - path.uses[HIDDEN_SINGLE] - path.uses[NAKED_SINGLE];
    }
    fclose(file);
    assert_true(count > 0);
    assert_true(100 * named >= 97 * count);
    assert_true(steps <= 9 * count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rung_is_needed_by_some_puzzle),
        cmocka_unit_test(paths_and_hints_follow_from_the_marks),
        cmocka_unit_test(the_rating_ladder_finishes_what_names_cannot),
        cmocka_unit_test(a_hint_has_only_the_steps_that_its_digit_rests_on),
        cmocka_unit_test(every_step_of_every_technique_follows),
        cmocka_unit_test(uniqueness_needs_placed_digits_with_one_solution),
        cmocka_unit_test(techniques_are_found_by_name),
        cmocka_unit_test(techniques_make_the_known_removals),
        cmocka_unit_test(diabolical_paths_are_short_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
