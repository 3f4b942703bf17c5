/* The reader's four guarantees, on generated files. SUDOKU_ROUNDS sets how many of each kind. */
#include "core/marks.h"
#include "support/documents.h"
#include "text/grid_text.h"

static sample file;
static reading found;

static uint64_t rounds(void)
{
    const char *const asked = getenv("SUDOKU_ROUNDS");
    return asked != NULL ? strtoull(asked, NULL, 10) : 600;
}

static bool reads_right(const sudoku_read_options *options)
{
    static document ids;
    ids.size = 0;
    put(&ids, "");
    bool is_right = found.count == (size_t)file.count && !found.unknown_name;
    for (int i = 0; is_right && i < file.count; i++) {
        const size_t at = (size_t)i;
        is_right = i == file.damaged ? is_fault(found.faults[at])
                                     : is_puzzle(&found, at, &file.puzzles[i]);
        if (options->second != SECOND_UNUSED && file.has_solutions && i != file.damaged)
            is_right &= memcmp(&found.seconds[at], &file.solutions[i], CELLS) == 0;
        put(&ids, options->kept_count > 0 ? file.ids[i] : "");
        put(&ids, options->kept_count > 0 ? "|" : "");
    }
    return is_right && strcmp(ids.bytes, found.texts.bytes) == 0;
}

/* Some rounds ask for second grids, and some for a field. One in eight is also read in pieces of
 * several sizes, with and without the short cut, which is the third guarantee. */
static void check_files(sample_writer *write, bool damage, uint64_t seed)
{
    for (uint64_t round = 0; round < rounds(); round++) {
        sudoku_random random = sudoku_random_stream(seed, round);
        write(&random, damage, &file);
        const sudoku_read_options options = {.second =
                                                 round % 3 == 1 ? SECOND_ANSWER : SECOND_UNUSED,
                                             .kept = &file.id_name,
                                             .kept_count = round % 5 == 2 && file.id_name != NULL};
        if (round % 8 == 0)
            read_with_options(&file.text, options, &found);
        else
            read_bytes(file.text.bytes, file.text.size, (feeding){.options = options}, &found);
        if (!reads_right(&options))
            fail_msg("round %d gave %zu results for %d records, of which number %d is "
                     "damaged:\n%s",
                     (int)round, found.count, file.count, file.damaged + 1, file.text.bytes);
    }
}

static void a_table_gives_one_result_for_each_record(void **state)
{
    (void)state;
    check_files(write_table, false, 1);
}

static void json_gives_one_result_for_each_record(void **state)
{
    (void)state;
    check_files(write_json, false, 2);
}

static void ordinary_titles_change_nothing(void **state)
{
    (void)state;
    check_files(write_free_text, false, 3);
}

static void a_damaged_record_is_one_result_and_harms_no_other(void **state)
{
    (void)state;
    check_files(write_table, true, 4);
    check_files(write_json, true, 5);
    check_files(write_free_text, true, 6);
}

/* Cuts a line of JSON anywhere before the end of its puzzle. */
static void a_cut_line_of_json_is_one_result(void **state)
{
    (void)state;
    static const char *const lines[] = {"{\"id\": 7, \"tags\": [1, {\"a\": []}], \"puzzle\": \"" P
                                        "\", \"s\": \"" S "\"}",
                                        "{\"solution\":\"" S "\",\"in\":{\"board\":\"" P "\"}}"};
    static const char *const frames[][3] = {
        {"", "\n", ""}, {"[\n", ",\n", "]"}, {"{\"all\": [\n", ",\n", "]}"}};
    for (size_t i = 0; i < COUNT(lines) * COUNT(frames) * 3; i++) {
        const char *const line = lines[i % COUNT(lines)],
                          *const *frame = frames[i / COUNT(lines) % COUNT(frames)];
        const size_t place = (const size_t[]){0, 1, 3}[i / (COUNT(lines) * COUNT(frames))];
        for (size_t size = 2; size < (size_t)(strstr(line, P) - line) + CELLS; size++) {
            char wanted[] = "PPPP";
            wanted[place] = '!';
            file.text.size = 0;
            put(&file.text, frame[0]);
            for (size_t k = 0; k < 4; k++) {
                put_bytes(&file.text, line, k == place ? size : strlen(line));
                put(&file.text, k == place || k == 3 ? "\n" : frame[1]);
            }
            put(&file.text, frame[2]);
            read_bytes(file.text.bytes, file.text.size, (feeding){0}, &found);
            /* Left in an open list, the rest is valid JSON, and only its end shows the damage. */
            const bool is_in_list = frame[0][0] == '{' && memchr(line, '[', size) != NULL &&
                                    size <= strcspn(line, "}") + 1;
            const bool shows_late = is_in_list && found.count >= 4 && name_of(&found, 3) == '!';
            check_reading(&found, (example){file.text.bytes,
                                            !shows_late        ? wanted
                                            : found.count == 4 ? "PPP!"
                                                               : "PPP!!",
                                            ""});
        }
    }
}

/* A cell with one mark left reads as a placed digit, so the marks are what must come back. */
static void what_we_write_reads_back(void **state)
{
    (void)state;
    for (uint64_t round = 0; round < rounds(); round++) {
        sudoku_random random = sudoku_random_stream(7, round);
        const sudoku_grid solution = random_solution(&random);
        const sudoku_grid grid =
            random_givens(&random, &solution,
                          round % 2 == 0 ? 66 + sudoku_random_below(&random, 16)
                                         : sudoku_random_below(&random, 66));
        const sudoku_marks marks = sudoku_candidates(&grid, NULL);
        sudoku_buffer text = {0};
        for (sudoku_format format = SUDOKU_FORMAT_LINE; format <= SUDOKU_FORMAT_GRID; format++) {
            sudoku_put_grid(&text, &grid, format);
            sudoku_put(&text, "\n");
        }
        sudoku_put_marks(&text, &grid, NULL);
        sudoku_put(&text, "\n");
        sudoku_put_sukaku(&text, &grid, NULL);
        read_bytes(text.bytes, text.length, (feeding){0}, &found);
        sudoku_buffer_free(&text);
        assert_int_equal(found.count, 6);
        for (size_t i = 0; i < 4; i++)
            assert_true(is_puzzle(&found, i, &grid));
        for (size_t i = 4; i < 6; i++) {
            const sudoku_marks back =
                sudoku_candidates(&found.grids[i], found.has_marks[i] ? &found.marks[i] : NULL);
            assert_false(is_fault(found.faults[i]));
            for (int cell = 0; cell < CELLS; cell++) {
                assert_int_equal(back.cells[cell] & ~marks.cells[cell], 0);
                assert_int_not_equal(back.cells[cell] & mark_of(solution.cells[cell]), 0);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_gives_one_result_for_each_record),
        cmocka_unit_test(json_gives_one_result_for_each_record),
        cmocka_unit_test(ordinary_titles_change_nothing),
        cmocka_unit_test(a_damaged_record_is_one_result_and_harms_no_other),
        cmocka_unit_test(a_cut_line_of_json_is_one_result),
        cmocka_unit_test(what_we_write_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
