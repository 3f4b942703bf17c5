/* The reader on long and hostile input. */
#include "read/cells/words.h"
#include "support/reader.h"

static void plain_cells_are_digits_and_dots(void **state)
{
    (void)state;
    for (int cell = 0; cell < CELLS; cell++) {
        for (int byte = 1; byte <= UINT8_MAX; byte++) {
            char text[] = EXAMPLE;
            text[cell] = (char)byte;
            sudoku_grid found;
            const bool plain = convert_cells(text, '.', true, &found) != CELLS_OTHER;
            assert_int_equal(plain, byte == '.' || (byte >= '0' && byte <= '9'));
            const sudoku_grid wanted = grid_of(text);
            if (plain)
                assert_same_grid(&found, &wanted);
        }
    }
}

static void put_rows(document *text, int count)
{
    for (int row = 0; row < count; row++) {
        put_bytes(text, &EXAMPLE[row % DIGITS * DIGITS], DIGITS);
        put(text, "\n");
    }
}

static size_t count_examples(const reading *found)
{
    const sudoku_grid wanted = grid_of(EXAMPLE);
    size_t count = 0;
    for (size_t i = 0; i < found->count; i++)
        count += is_puzzle(found, i, &wanted);
    return count;
}

static void a_run_is_held_for_9000_rows(void **state)
{
    (void)state;
    static document text;
    static reading found;
    put_rows(&text, 8999);
    read_document(&text, &found);
    assert_int_equal(found.count, 1000);
    assert_int_equal(count_examples(&found), 0);

    text.size = 0;
    put(&text, "1234\n");
    put_rows(&text, 9020);
    read_document(&text, &found);
    assert_int_equal(found.count, 1003);
    assert_int_equal(count_examples(&found), 1002);
    assert_int_equal(found.lines[1002], 9020);
    assert_true(fault_says(&found.faults[1002], "shifted"));
}

static void a_nul_byte_ends_the_input(void **state)
{
    (void)state;
    static const char bytes[] = EXAMPLE "\n" EXAMPLE "\0\n" EXAMPLE "\n";
    static document text;
    static reading found;
    put_bytes(&text, bytes, sizeof bytes - 1);
    read_document(&text, &found);
    assert_int_equal(found.count, 2);
    assert_int_equal(count_examples(&found), 1);
    assert_int_equal(found.lines[1], 2);
    assert_true(fault_says(&found.faults[1], "NUL"));
}

static void a_line_may_have_16_mib(void **state)
{
    (void)state;
    static reading found;
    const size_t limit = (size_t)16 << 20;
    char *bytes = malloc(1 + limit + sizeof "\n" EXAMPLE);
    assert_non_null(bytes);
    memset(bytes, '#', 1 + limit);
    memcpy(bytes + 1 + limit, "\n" EXAMPLE, sizeof "\n" EXAMPLE);

    read_bytes(bytes + 1, limit + 1 + CELLS, (feeding){0}, &found);
    assert_int_equal(count_examples(&found), 1);
    read_bytes(bytes, 1 + limit + 1 + CELLS, (feeding){0}, &found);
    assert_int_equal(found.count, 2);
    assert_true(fault_says(&found.faults[0], "16 MiB"));
    assert_int_equal(count_examples(&found), 1);
    free(bytes);
}

/* Past the limit of a line, which holds only for each record. */
static void a_json_array_may_be_of_any_length(void **state)
{
    (void)state;
    static const char *const elements[] = {"{\"id\":7,\"puzzle\":\"" EXAMPLE "\"},",
                                           "\"" EXAMPLE "\",", "\"7\":\"" EXAMPLE "\","};
    static const sudoku_read_options options = {0};
    enum { RECORDS = 205000 };
    for (size_t i = 0; i < COUNT(elements); i++) {
        sudoku_reader *reader = sudoku_reader_new(&options);
        sudoku_list list = {0};
        size_t fed = 0, found = 0;
        for (sudoku_reader_state now = READER_FULL; now != READER_DONE;) {
            assert_true(reader != NULL && sudoku_list_reset(&list, 64, &options));
            now = sudoku_reader_take(reader, &list);
            for (size_t k = 0; k < list.count; k++)
                found += !is_fault(list.entries[k].fault);
            const char *piece = fed == 0             ? (i < 2 ? "{\"all\":[" : "{")
                                : fed <= RECORDS     ? elements[i]
                                : fed == RECORDS + 1 ? &"]}"[i / 2]
                                                     : "";
            fed += now == READER_HUNGRY && sudoku_reader_feed(reader, piece, strlen(piece)) > 0;
        }
        assert_int_equal(found, RECORDS);
        sudoku_reader_free(reader);
        sudoku_list_free(&list);
    }
}

/* Reads `before`, so many copies of `piece`, and `after`. */
static void read_long(const char *before, const char *piece, size_t copies, const char *after,
                      reading *found)
{
    sudoku_buffer text = {0};
    sudoku_put(&text, before);
    for (size_t i = 0; i < copies; i++)
        sudoku_put(&text, piece);
    sudoku_put(&text, after);
    assert_false(text.failed);
    read_bytes(text.bytes, text.length, (feeding){0}, found);
    sudoku_buffer_free(&text);
}

static void a_record_past_a_limit_is_one_result(void **state)
{
    (void)state;
    static const char line[] = FOUR_TIMES(FOUR_TIMES("some long words ")) "\n",
                      words[] = FOUR_TIMES(FOUR_TIMES("some long words "));
    static const char table[] = "puzzle,note\n" P ",a\n" P ",\"",
                      list[] = "[{\"p\":\"" P "\"},{\"p\":\"" P "\",\"note\":\"";
    static reading found;
    read_long(table, line, 8000, "\"\n" Q ",b\n", &found);
    check_reading(&found, (example){"2 MB in quotes", "PPQ", ""});
    read_long(table, line, 70000, "\"\n" Q ",b\n", &found);
    check_reading(&found, (example){"17 MB in quotes", "P!Q", "16 MiB"});
    read_long(list, words, 70000, "\"},{\"p\":\"" Q "\"}]", &found);
    check_reading(&found, (example){"17 MB in a string", "P!Q", "16 MiB"});
    read_long("puzzle,note\n" P, ",a", 20000, "\n" Q ",b\n", &found);
    check_reading(&found, (example){"20,000 fields", "!Q", "16384 fields"});
}

/* If this took quadratic time, it would not end. */
static void stray_quotes_and_brackets_are_passed(void **state)
{
    (void)state;
    static const char *const lines[] = {"a,\"b\n", "a\",b,\"c\n", "[\n", "{\"a\": [\n"};
    static reading found;
    for (size_t i = 0; i < COUNT(lines); i++) {
        read_long("", lines[i], 100000, "\n" Q "\n", &found);
        assert_int_equal(name_of(&found, found.count - 1), 'Q');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_past_a_limit_is_one_result),
        cmocka_unit_test(stray_quotes_and_brackets_are_passed),
        cmocka_unit_test(plain_cells_are_digits_and_dots),
        cmocka_unit_test(a_run_is_held_for_9000_rows),
        cmocka_unit_test(a_nul_byte_ends_the_input),
        cmocka_unit_test(a_line_may_have_16_mib),
        cmocka_unit_test(a_json_array_may_be_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
