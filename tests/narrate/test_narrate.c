/* The ways to tell a puzzle's steps. */
#include "support/support.h"

#include <string.h>

#include "narrate/narrate.h"
#include "solve/search.h"

#define TWO_LEFT "..5319284428756931931842576659237148187495623342681759214973865896524317573168492"
#define NEEDS_A_WING                                                                               \
    "134.8.5265621347..798562314381.25.6747631..52259.76.3181564.2..92..5164.64.29.1.5"
#define NEEDS_NESTING                                                                              \
    "98.7.......6.9.7.......5.9.6..24.9....7..3..2...5...1..6....8....4..2.5....1....3"

/* The answer to a question about a grid, with a NUL after it. */
static sudoku_buffer answer_of(const char *grid, sudoku_question question, sudoku_style style,
                               int *told)
{
    sudoku_grid puzzle = grid_of(grid), solution = solution_of(&puzzle);
    question.placed = &puzzle;
    question.solution = &solution;
    sudoku_buffer out = {0};
    assert_int_equal(sudoku_tell(&out, &question, style, told), SUDOKU_OK);
    sudoku_put_bytes(&out, "", 1);
    return out;
}

static sudoku_buffer narration_of(const char *grid, sudoku_narration format, bool hint)
{
    int told;
    return answer_of(grid, (sudoku_question){.want = hint ? WANT_HINT : WANT_PATH},
                     (sudoku_style){.format = format}, &told);
}

static sudoku_question next_step_of(sudoku_technique technique)
{
    return (sudoku_question){
        .ladder = PLAYER_LADDER, .want = WANT_NEXT_STEP, .technique = technique};
}

static void assert_answer(const char *grid, sudoku_question question, sudoku_style style, int steps,
                          const char *wanted)
{
    int told;
    sudoku_buffer out = answer_of(grid, question, style, &told);
    assert_string_equal(out.bytes, wanted);
    assert_int_equal(told, steps);
    sudoku_buffer_free(&out);
}

static void assert_narration(const char *grid, sudoku_narration style, bool hint,
                             const char *wanted)
{
    sudoku_buffer out = narration_of(grid, style, hint);
    assert_string_equal(out.bytes, wanted);
    sudoku_buffer_free(&out);
}

static int occurrences(const sudoku_buffer *text, const char *part)
{
    const size_t length = strlen(part);
    int count = 0;
    for (size_t at = 0; at + length <= text->length; at++)
        count += text->bytes[at] == part[0] && memcmp(text->bytes + at, part, length) == 0;
    return count;
}

static void text_has_a_line_for_each_step(void **state)
{
    (void)state;
    assert_narration(
        TWO_LEFT, NARRATE_TEXT, false,
        "Last cell: r1c1 is the only empty cell in column 1, which lacks 7, so place 7 in r1c1.\n"
        "Last cell: r1c2 is the only empty cell in box 1, which lacks 6, so place 6 in r1c2.\n");
}

static void json_is_one_compact_array(void **state)
{
    (void)state;
    assert_narration(TWO_LEFT, NARRATE_JSON, true,
                     "[{\"technique\":\"last cell\",\"rating\":1.0,\"text\":\"Last cell: r1c1 is "
                     "the only empty cell in column 1, which lacks 7, so place 7 in "
                     "r1c1.\",\"place\":[[1,1,7]],\"remove\":[]}]");
    sudoku_buffer json = narration_of(NEEDS_A_WING, NARRATE_JSON, true);
    assert_non_null(strstr(json.bytes, "[{\"technique\":\"xy-wing\",\"rating\":4.2,"));
    assert_non_null(strstr(json.bytes, "\"place\":[],\"remove\":[[7,9,3]]},{"));
    sudoku_buffer_free(&json);
}

static void a_full_grid_has_no_steps(void **state)
{
    (void)state;
    assert_narration(EXAMPLE_SOLUTION, NARRATE_TEXT, false, "");
    assert_narration(EXAMPLE_SOLUTION, NARRATE_JSON, true, "[]");
    assert_narration(EXAMPLE_SOLUTION, NARRATE_HTML, false,
                     "<p>The grid is complete and correct.</p>\n");
}

static void a_hint_is_the_explanation_up_to_the_first_digit(void **state)
{
    (void)state;
    sudoku_buffer hint = narration_of(NEEDS_A_WING, NARRATE_TEXT, true);
    sudoku_buffer all = narration_of(NEEDS_A_WING, NARRATE_TEXT, false);
    assert_memory_equal(hint.bytes, all.bytes, hint.length - 1);
    assert_true(occurrences(&hint, "so remove") >= 1);
    assert_int_equal(occurrences(&hint, "so place"), 1);
    assert_string_equal(strchr(strstr(hint.bytes, "so place"), '\n'), "\n");
    sudoku_buffer_free(&hint);
    sudoku_buffer_free(&all);
}

static void nested_chains_show_their_links_and_need_no_escaping(void **state)
{
    (void)state;
    sudoku_buffer text = narration_of(NEEDS_NESTING, NARRATE_TEXT, false);
    assert_true(occurrences(&text, "[suppose ") > 0);
    assert_int_equal(occurrences(&text, "["), occurrences(&text, "]"));
    assert_int_equal(occurrences(&text, "("), occurrences(&text, ")"));
    assert_int_equal(occurrences(&text, ".\n"), occurrences(&text, "\n"));
    assert_null(strpbrk(text.bytes, "\"\\<&%"));
    sudoku_buffer_free(&text);
}

static void a_double_chain_tells_both_cases(void **state)
{
    (void)state;
    sudoku_buffer text = narration_of(
        "..7...8......2.9.....983..74..5......6..3..1...1.....43...9.1...7...43..6....2.5.",
        NARRATE_TEXT, false);
    assert_true(occurrences(&text, "; either way ") > 0);
    sudoku_buffer_free(&text);
}

static void a_picture_marks_the_pattern_and_its_result(void **state)
{
    (void)state;
    sudoku_buffer html = narration_of(NEEDS_A_WING, NARRATE_HTML, true);
    const char *start = strstr(html.bytes, "<div");
    html.length = (size_t)(strstr(start, "</div>") - start);
    memmove(html.bytes, start, html.length);
    assert_int_equal(occurrences(&html, "class='shade"), 3);
    assert_int_equal(occurrences(&html, "class='on'"), 6);
    assert_int_equal(occurrences(&html, "class='removed'"), 1);
    assert_int_equal(occurrences(&html, "<li>XY-wing"), 1);
    sudoku_buffer_free(&html);
}

static void singles_share_a_picture(void **state)
{
    (void)state;
    sudoku_buffer html = narration_of(TWO_LEFT, NARRATE_HTML, false);
    assert_int_equal(occurrences(&html, "<div"), 1);
    assert_int_equal(occurrences(&html, "class='number'"), 2);
    sudoku_buffer_free(&html);
}

static void a_page_is_complete_and_self_contained(void **state)
{
    (void)state;
    sudoku_buffer head = {0}, html = narration_of(NEEDS_NESTING, NARRATE_HTML, false);
    sudoku_buffer text = narration_of(NEEDS_NESTING, NARRATE_TEXT, false);
    sudoku_put_narration_css(&head);
    assert_int_equal(occurrences(&html, "<li>"), occurrences(&text, "\n"));
    assert_int_equal(occurrences(&html, "<svg"), occurrences(&html, "</svg>"));
    assert_int_equal(occurrences(&html, "<div"), occurrences(&html, "</div>"));
    assert_int_equal(occurrences(&html, "&rarr;"), occurrences(&text, "->"));
    assert_int_equal(occurrences(&html, "&ne;"), occurrences(&text, "!="));
    assert_true(html.length < 1000000);
    assert_int_equal(occurrences(&html, "href") + occurrences(&html, "style"), 0);
    assert_int_equal(occurrences(&head, "<svg"), 0);
    sudoku_buffer_free(&head);
    sudoku_buffer_free(&html);
    sudoku_buffer_free(&text);
}

static const struct {
    sudoku_technique technique;
    const char *grid, *line;
} wordings[] = {
    {W_WING, "....1..8..1256..7..6.72.541..8.5.1.7.21.9........3.4..137.85..425497.8..986.4.7.5",
     "W-wing: if r5c7 is not 3, it is 6; then the 6 of row 1 is not in r1c7 but in r1c9; then r8c9 "
     "is not 6 but 3; either way 3 is in r5c7 or r8c9, so remove 3 from r5c9. (3=6)r5c7 - r1c7 = "
     "r1c9 - (6=3)r8c9 => r5c9<>3\n"},
    {EMPTY_RECTANGLE,
     "..8.456.94631985725...268.4..16.49579.65..248...9.2361...4..123...2..785..2853496",
     "Empty rectangle: if the 1 of box 1 is not in r1c1, it is in r1c2 or r3c2; then the 1 of row "
     "9 is not in r9c2 but in r9c1; either way 1 is in r1c1 or r9c1, so remove 1 from r8c1. "
     "(1)r1c1 = r13c2 - r9c2 = r9c1 => r8c1<>1\n"},
    {REMOTE_PAIR,
     ".24.3..1.3..2.6.4...7.4.32.4.6.92853.983.54622..864197..145.289..2.8..3484..2..71",
     "Remote pair: r2c5, r5c5, r4c4 and r4c2 can only hold 1 and 7, and each sees the next; the "
     "first and the last therefore hold one each, so remove 1 from r2c2. (1=7)r2c5 - (7=1)r5c5 - "
     "(1=7)r4c4 - (7=1)r4c2 => r2c2<>1\n"},
    {AIC, ".....46..15....4........1.35.2.398.6...5613276..8.29.52...9753...5.2.789..7...26.",
     "AIC: if the 5 of row 9 is not in r9c5, it is in r9c6; then the 8 of box 8 is not in r9c6 but "
     "in r9c5; that rules out 5 in r9c5 and closes a loop; wherever one of its candidates rules "
     "out the next, one of the two is therefore true, so remove 1 and 4 from r9c5, and 3 from "
     "r9c6. (5)r9c5 = (5-8)r9c6 = (8-5)r9c5 => r9c5<>1, r9c5<>4, r9c6<>3\n"},
    {FINNED_X_WING,
     "........88746329.......92.....4736...4...638...3..15.42..31....4.....1933.19.5...",
     "Finned x-wing: either 1 is in the fin, r2c8 in box 3, or its other places in rows 2 and 5, "
     "r2c9, r5c1 and r5c9, all lie in columns 1 and 9, so remove 1 from r3c9.\n"},
    {UNIQUE_RECTANGLE,
     "....48796.98.....4647.95..2....3..17.137...2.7.6.14..3.7..5...8539...2.1864.2..7.",
     "Unique rectangle: if r2c5, r2c6, r8c5 and r8c6 held only 6 and 7, the two could be swapped "
     "for a second solution; 7 has no other place in their rows and columns, and in r2c6 or r8c5 "
     "it would be in both and bring that about (type 6), so remove 7 from r2c6 and r8c5.\n"},
    {HIDDEN_RECTANGLE,
     "......4..645..8.2..3.2465..352791648.7.624395469835217..6.8..34..34..8..7841.39.2",
     "Hidden rectangle: if r1c4, r1c9, r2c4 and r2c9 held only 3 and 9, the two could be swapped "
     "for a second solution; r2c4 has only those two and 3 has no place outside the rectangle in "
     "row 1 and column 9, which means that 9 in r1c9 would bring that about, so remove 9 from "
     "r1c9.\n"},
    {SIMPLE_COLOURING,
     "........9.4.891.3..9...6...5.9.43.7.4.....9.36.3.8.451.6831.59413....6289.4..8317",
     "Simple colouring: 8 has two places in each of row 5 and boxes 4 and 6, which puts it either "
     "in r4c2 and r5c8 or in r4c7 and r5c2; 8 in r1c2 would clash with both colours, so remove 8 "
     "from r1c2.\n"},
    {SUE_DE_COQ,
     "...81.47668.4721.9174....2893.7482...4..3.8.7817256943..1.27.847...84..2428...7..",
     "Sue de coq: r3c4 and r3c6 (3, 5, 6 and 9), with r3c7 (3 and 5) in row 3 and r3c5 (6 and 9) "
     "in box 2, have just enough digits to go round and must use them all, so remove 9 from "
     "r1c6.\n"},
    {ALS_XZ, "....852.7235..91.887...29.5642897351.8.6.34727.3.246893..248.16.2...6.94.6.9.1.23",
     "ALS-XZ: the sets r6c2 and r7c2 (1, 5 and 9) and r5c3 (1 and 9) each have one digit to spare, "
     "and only one of them can have 1; the other needs all its other digits, among them 9, so "
     "remove 9 from r7c3.\n"},
    {ALS_XY_WING,
     "....852.7235..91.887...29.5642897351.8.6.34727.3.246893..248.16.2...6.94.6.9.1.23",
     "ALS-XY-wing: the sets r5c3 (1 and 9) and r7c2 (5 and 9) each have one digit to spare, as "
     "does the set r6c2 (1 and 5), which takes 1 from the first or 5 from the second; that set "
     "needs all its other digits, among them 9, so remove 9 from r7c3.\n"},
};

static void the_players_techniques_have_their_words(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT(wordings); i++)
        assert_answer(wordings[i].grid, next_step_of(wordings[i].technique), (sudoku_style){0}, 1,
                      wordings[i].line);
}

static void a_chain_has_its_notation_and_its_links(void **state)
{
    (void)state;
    assert_answer(
        NEEDS_A_WING, next_step_of(XY_WING), (sudoku_style){.format = NARRATE_JSON}, 1,
        "[{\"technique\":\"xy-wing\",\"rating\":4.2,\"text\":\"XY-wing: if r7c6 is not 3, it is 7; "
        "then r8c4 is not 7 but 8; then r8c9 is not 8 but 3; either way 3 is in r7c6 or r8c9, so "
        "remove 3 from r7c9.\",\"place\":[],\"remove\":[[7,9,3]],\"notation\":\"(3=7)r7c6 - "
        "(7=8)r8c4 - (8=3)r8c9 => r7c9<>3\"}]");
    int told;
    sudoku_buffer html = answer_of(NEEDS_A_WING, next_step_of(XY_WING),
                                   (sudoku_style){.format = NARRATE_HTML}, &told);
    /* The legend has one of each. */
    assert_int_equal(occurrences(&html, "class='strong'"), 1 + 3);
    assert_int_equal(occurrences(&html, "class='weak'"), 1 + 2);
    assert_int_equal(occurrences(&html, "&lt;&gt;"), 1);
    assert_true(strstr(html.bytes, "class='digits'") >
                strstr(strstr(html.bytes, "<div"), "class='weak'"));
    sudoku_buffer_free(&html);
}

static void a_terminal_shows_the_marks_with_or_without_colour(void **state)
{
    (void)state;
    static const char plain[] =
        "XY-wing: if r7c6 is not 3, it is 7; then r8c4 is not 7 but 8; then r8c9 is not 8 but 3; "
        "either way 3 is in r7c6 or r8c9, so remove 3 from r7c9.\n"
        "  (3=7)r7c6 - (7=8)r8c4 - (8=3)r8c9 => r7c9<>3\n"
        "       c1 c2 c3   c4  c5 c6    c7 c8 c9\n"
        "     +----------+------------+-----------+\n"
        "  r1 | 1  3  4  | 79  8  79  | 5  2  6   |\n"
        "  r2 | 5  6  2  | 1   3  4   | 7  89 89  |\n"
        "  r3 | 7  9  8  | 5   6  2   | 3  1  4   |\n"
        "     +----------+------------+-----------+\n"
        "  r4 | 3  8  1  | 49  2  5   | 49 6  7   |\n"
        "  r5 | 4  7  6  | 3   1  89  | 89 5  2   |\n"
        "  r6 | 2  5  9  | 48  7  6   | 48 3  1   |\n"
        "     +----------+------------+-----------+\n"
        "  r7 | 8  1  5  | 6   4  37* | 2  79 9-3 |\n"
        "  r8 | 9  2  37 | 78* 5  1   | 6  4  38* |\n"
        "  r9 | 6  4  37 | 2   9  378 | 1  78 5   |\n"
        "     +----------+------------+-----------+\n"
        "     * chain   - removed\n"
        "\n";
    assert_answer(NEEDS_A_WING, next_step_of(XY_WING), (sudoku_style){.format = NARRATE_TERMINAL},
                  1, plain);
    int told;
    sudoku_buffer text =
        answer_of(NEEDS_A_WING, next_step_of(XY_WING),
                  (sudoku_style){.format = NARRATE_TERMINAL, .colour = true}, &told);
    assert_true(occurrences(&text, "\033[") > 0);
    for (char *code = strchr(text.bytes, '\033'); code != NULL; code = strchr(code, '\033')) {
        const char *rest = strchr(code, 'm') + 1;
        memmove(code, rest, strlen(rest) + 1);
    }
    assert_string_equal(text.bytes, plain);
    sudoku_buffer_free(&text);
}

static void a_terminal_draws_a_single_only_if_it_is_the_whole_hint(void **state)
{
    (void)state;
    sudoku_buffer hint = narration_of(TWO_LEFT, NARRATE_TERMINAL, true);
    sudoku_buffer path = narration_of(TWO_LEFT, NARRATE_TERMINAL, false);
    assert_int_equal(occurrences(&hint, "r1 | +7*"), 1);
    assert_int_equal(occurrences(&path, "\n"), 2);
    sudoku_buffer_free(&hint);
    sudoku_buffer_free(&path);
}

static void a_nudge_gives_nothing_away(void **state)
{
    (void)state;
    const sudoku_question hint = {.want = WANT_HINT};
    assert_answer(NEEDS_A_WING, hint, (sudoku_style){.nudge = true}, 1,
                  "XY-wing: look at box 8.\n");
    assert_answer(TWO_LEFT, hint, (sudoku_style){.format = NARRATE_TERMINAL, .nudge = true}, 1,
                  "Last cell: look at column 1.\n");
    assert_answer(TWO_LEFT, hint, (sudoku_style){.format = NARRATE_JSON, .nudge = true}, 1,
                  "[{\"technique\":\"last cell\",\"rating\":1.0,\"text\":\"Last cell: look at "
                  "column 1.\",\"place\":[],\"remove\":[],\"house\":\"column 1\"}]");
    int told;
    sudoku_buffer html =
        answer_of(TWO_LEFT, hint, (sudoku_style){.format = NARRATE_HTML, .nudge = true}, &told);
    assert_int_equal(occurrences(&html, "class='shade"), 9);
    assert_int_equal(occurrences(&html, "<text"), 18 + 79); /* the labels and the placed digits */
    assert_int_equal(occurrences(&html, "r1c1"), 0);
    sudoku_buffer_free(&html);
}

static void a_missing_technique_is_said_to_be_missing(void **state)
{
    (void)state;
    const sudoku_question question = next_step_of(W_WING);
    assert_answer(TWO_LEFT, question, (sudoku_style){0}, 0, "This position has no w-wing.\n");
    assert_answer(TWO_LEFT, question, (sudoku_style){.format = NARRATE_JSON}, 0, "[]");
    assert_answer(TWO_LEFT, question, (sudoku_style){.format = NARRATE_HTML}, 0,
                  "<p>This position has no w-wing.</p>\n");
    assert_answer(EXAMPLE_SOLUTION, question, (sudoku_style){0}, 0,
                  "The grid is complete and correct.\n");
}

static void a_failed_buffer_is_reported(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(EXAMPLE), solution = grid_of(EXAMPLE_SOLUTION);
    sudoku_buffer out = {.failed = true};
    const sudoku_question question = {.placed = &puzzle, .solution = &solution};
    int told;
    assert_int_equal(sudoku_tell(&out, &question, (sudoku_style){.format = NARRATE_HTML}, &told),
                     SUDOKU_NO_MEMORY);
    sudoku_buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_a_line_for_each_step),
        cmocka_unit_test(json_is_one_compact_array),
        cmocka_unit_test(a_full_grid_has_no_steps),
        cmocka_unit_test(a_hint_is_the_explanation_up_to_the_first_digit),
        cmocka_unit_test(nested_chains_show_their_links_and_need_no_escaping),
        cmocka_unit_test(a_double_chain_tells_both_cases),
        cmocka_unit_test(a_picture_marks_the_pattern_and_its_result),
        cmocka_unit_test(singles_share_a_picture),
        cmocka_unit_test(a_page_is_complete_and_self_contained),
        cmocka_unit_test(the_players_techniques_have_their_words),
        cmocka_unit_test(a_chain_has_its_notation_and_its_links),
        cmocka_unit_test(a_terminal_shows_the_marks_with_or_without_colour),
        cmocka_unit_test(a_terminal_draws_a_single_only_if_it_is_the_whole_hint),
        cmocka_unit_test(a_nudge_gives_nothing_away),
        cmocka_unit_test(a_missing_technique_is_said_to_be_missing),
        cmocka_unit_test(a_failed_buffer_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
