/* The three ways to tell a puzzle's steps. */
#include "support.h"

#include <string.h>

#include "narrate/narrate.h"
#include "solve/search.h"

#define TWO_LEFT "..5319284428756931931842576659237148187495623342681759214973865896524317573168492"
#define NEEDS_A_WING                                                                               \
    "134.8.5265621347..798562314381.25.6747631..52259.76.3181564.2..92..5164.64.29.1.5"
#define NEEDS_NESTING                                                                              \
    "98.7.......6.9.7.......5.9.6..24.9....7..3..2...5...1..6....8....4..2.5....1....3"

/* The narration, with a NUL after it. */
static sudoku_buffer narration_of(const char *grid, sudoku_narration style, bool hint)
{
    sudoku_grid puzzle = grid_of(grid), solution;
    assert_int_equal(sudoku_search_count(&puzzle, 2, &solution), 1);
    sudoku_buffer out = {0};
    assert_int_equal(sudoku_narrate(&out, &puzzle, &solution, style, hint), SUDOKU_OK);
    sudoku_put_bytes(&out, "", 1);
    return out;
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
    assert_narration(EXAMPLE_SOLUTION, NARRATE_HTML, false, "<p>The grid is already full.</p>\n");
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
    sudoku_narration_head(&head);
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

static void a_failed_buffer_is_reported(void **state)
{
    (void)state;
    const sudoku_grid puzzle = grid_of(EXAMPLE), solution = grid_of(EXAMPLE_SOLUTION);
    sudoku_buffer out = {.failed = true};
    assert_int_equal(sudoku_narrate(&out, &puzzle, &solution, NARRATE_HTML, false),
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
        cmocka_unit_test(a_failed_buffer_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
