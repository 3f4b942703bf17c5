#include "support/support.h"

#include "text/escape.h"

static void assert_holds(sudoku_buffer *buffer, const char *wanted)
{
    sudoku_put_bytes(buffer, "", 1);
    assert_string_equal(buffer->bytes, wanted);
    sudoku_buffer_free(buffer);
}

static void users_text_stays_text(void **state)
{
    (void)state;
    static const struct {
        const char *text, *terminal, *html, *json;
    } cases[] = {
        {"a<b>&'\"\\", "a<b>&'\"\\", "a&#60;b&#62;&#38;&#39;&#34;\\", "a<b>&'\\\"\\\\"},
        {"\033[2J\n", "\\x1b[2J\\x0a", "\\x1b[2J\\x0a", "\\u001b[2J\\u000a"},
        {"\x7f\xc2\x9b", "\\x7f\\x9b", "\\x7f\\x9b", "\\u007f\\u009b"},
        {"é数🙂", "é数🙂", "é数🙂", "é数🙂"},
        {"\xe9t\xc3", "\\xe9t\\xc3", "\\xe9t\\xc3", "\\ufffdt\\ufffd"},
        {"\xed\xa0\x80", "\\xed\\xa0\\x80", "\\xed\\xa0\\x80", "\\ufffd\\ufffd\\ufffd"},
        {"\xc0\xaf", "\\xc0\\xaf", "\\xc0\\xaf", "\\ufffd\\ufffd"},
        {"\xe0\x82\x9b", "\\xe0\\x82\\x9b", "\\xe0\\x82\\x9b", "\\ufffd\\ufffd\\ufffd"},
        {"\xf4\x90\x80\x80", "\\xf4\\x90\\x80\\x80", "\\xf4\\x90\\x80\\x80",
         "\\ufffd\\ufffd\\ufffd\\ufffd"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        sudoku_buffer out = {0};
        sudoku_put_escaped(&out, cases[i].text, FOR_TERMINAL);
        assert_holds(&out, cases[i].terminal);
        sudoku_put_escaped(&out, cases[i].text, FOR_HTML);
        assert_holds(&out, cases[i].html);
        sudoku_put_escaped(&out, cases[i].text, FOR_JSON);
        assert_holds(&out, cases[i].json);
    }
}

static void numbers_are_spelled_whole(void **state)
{
    (void)state;
    sudoku_buffer out = {0};
    sudoku_put_number(&out, UINT64_MAX);
    sudoku_put_rating(&out, 107);
    sudoku_put_json_cell(&out, 33, 9);
    sudoku_put_rating(&out, 0);
    assert_holds(&out, "1844674407370955161510.7[4,7,9]0.0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(numbers_are_spelled_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
