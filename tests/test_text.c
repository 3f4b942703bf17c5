#include "support.h"

#include "text/escape.h"
#include "text/record.h"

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

static void put_sample(sudoku_buffer *out, bool json, const char *error)
{
    static const sudoku_field fields[] = {
        {"file", true}, {"n", false}, {"left", false}, {"list", true}, {NULL, false}};
    if (!json)
        sudoku_put_header(out, fields);
    sudoku_record record = sudoku_open_record(out, json, fields);
    sudoku_text_field(&record, "a");
    sudoku_number_field(&record, UINT64_MAX);
    sudoku_close_record(&record, error);
}

static void records_fill_in_what_is_left(void **state)
{
    (void)state;
    sudoku_buffer out = {0};
    put_sample(&out, true, NULL);
    assert_holds(&out, "{\"file\":\"a\",\"n\":18446744073709551615,\"left\":null,\"list\":null}\n");
    put_sample(&out, false, NULL);
    assert_holds(&out, "n,left,error\n18446744073709551615,,\n");
    put_sample(&out, false, "found \"x\", not 1");
    assert_holds(&out, "n,left,error\n18446744073709551615,,\"found \"\"x\"\", not 1\"\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(records_fill_in_what_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
