/* The ways to lay out a grid: what stands around its cells, and what shows a blank. */
#include "support/reader.h"

/* `row` is written nine times, with a cell for each @ and the row's number for a %. */
typedef struct {
    const char *before, *row, *after, *blank;
} layout;

static void put_grid(document *text, const char *cells, layout how)
{
    put(text, how.before);
    for (const char *number = "123456789"; *number != '\0'; number++) {
        for (const char *at = how.row; *at != '\0'; at++)
            if (*at != '@')
                put_bytes(text, *at == '%' ? number : at, 1);
            else if (*cells++ == '.')
                put(text, how.blank);
            else
                put_bytes(text, cells - 1, 1);
    }
    put(text, how.after);
}

static void grids_may_be_laid_out_in_many_ways(void **state)
{
    (void)state;
    static const layout layouts[] = {
        {"", "@@@@@@@@@\n", "\n", "."},
        {"", "[@, @, @, @, @, @, @, @, @]\n", "\n", "0"},
        {"+---+\n", "| @ @ @ | @ @ @ | @ @ @ |\n+-------+-------+-------+\n", "\n", "."},
        {"", "@@@|@@@|@@@\n---+---+---\n", "\n", "-"},
        {"", "@ @ @ @ @ @ @ @ @\n", "", "\xC2\xB7"},
        {"", "@,@,@,@,@,@,@,@,@\n", "\n", ""},
        {"", "@,@,@,@,@,@,@,@,@\n", ",,,,,,,,\n", "0"},
        {"", "[\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"],\n", "\n", ""},
        {"", "@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0\n", "", "0"},
        {"", "[@. @. @. @. @. @. @. @. @.]\n", "", "0"},
        {"int grid[9][9] = {", "{@,@,@,@,@,@,@,@,@}, // row %\n", "};\n", "0"},
        {"  A B C D E F G H I\n", "% @ @ @ @ @ @ @ @ @\n", "\n", "."},
        {"", "Row %: @ @ @ @ @ @ @ @ @\n", "", "?"},
        {"", "r% | @@@ @@@ @@@\n", "", "X"},
        {"[\n", " [\n  @,\n  @,\n  @,\n  @,\n  @,\n  @,\n  @,\n  @,\n        @\n ],\n", "]\n", "0"},
        {"", "@ @ @ @ @ @ @ @ @ ", "\n", "."},
        {"", "@,@,@,@,@,@,@,@,@\n", "", "NA"},
        {"", "  - [@, @, @, @, @, @, @, @, @]\n", "", "0"},
        {"", "{@, @, @, @, @, @, @, @, @}, // %\n", "", "0"},
        {"", "│ @ │ @ │ @ │ @ │ @ │ @ │ @ │ @ │ @ │\n", "\n", " "},
        {"", "> | @ | @ | @ | @ | @ | @ | @ | @ | @ |\n", "\n", " "},
        {"", "@@@@@@@@@/", "\n", "0"},
        {"", "@@@ @@@ @@@|", "\n", "."},
        {"", " * @ @ @ @ @ @ @ @ @\n", " *\n", "."},
        {"", "// @@@ @@@ @@@\n", "//\n", "0"},
        {"", "| @ @ @ | @ @ @ | @ @ @ |     % hints left, 12:30\n", "\n", "."},
        {"", "Score 1234567%   @ @ @ @ @ @ @ @ @  ED=7.1/1.2/1.2\n", "", "."},
        {"", "% | @ @ @ @ @ @ @ @ @ | %\n", "\n", "."},
        {"", "row(%, [@,@,@,@,@,@,@,@,@]).\n", "", "0"},
        {"", "|@ @ @|@ @ @|@ @ @|\n", "\n", " "},
        {"", " @ @ @ | @ @ @ | @ @ @\n", "\n", " "},
        {"", "| @  @  @ | @  @  @ | @  @  @ |  row %\n", "\n", " "},
        {"", "  \"@@@@@@@@@\",\n", "\n", " "},
        {"[", "@,@,@,@,@,@,@,@,@,", "],", "0"},
        {"[", "[@, @, @, @, @, @, @, @, @], ", "], ", "None"},
    };
    static document text;
    for (size_t i = 0; i < COUNT(layouts); i++) {
        text.size = 0;
        put_grid(&text, P, layouts[i]);
        put_grid(&text, Q, layouts[i]);
        check_examples(&(example){text.bytes, "PQ", ""}, 1);
        text.size = 0;
        put_grid(&text, F, layouts[i]);
        check_examples(&(example){text.bytes, "F", ""}, 1);
        if (layouts[i].blank[0] != '-') { /* nothing but dashes is a frame */
            text.size = 0;
            put_grid(&text, E, layouts[i]);
            check_examples(&(example){text.bytes, "E", ""}, 1);
        }
    }
}

/* Sparse, full and clashing grids alike, as `rows`, `list` and `grid` write them. */
static void any_grid_reads_back(void **state)
{
    (void)state;
    static const layout layouts[] = {
        {"", "@@@@@@@@@\n", "\n", "."},
        {"", "[@, @, @, @, @, @, @, @, @]\n", "\n", "0"},
        {"+-------+-------+-------+\n", "| @ @ @ | @ @ @ | @ @ @ |\n",
         "+-------+-------+-------+\n\n", "."},
    };
    static document text;
    static reading found;
    static sudoku_grid grids[3 * (CELLS + 1)];
    sudoku_random random = sudoku_random_stream(3, 0);
    for (size_t i = 0; i < COUNT(grids); i++) {
        char cells[CELLS + 1] = "";
        for (int cell = 0; cell < CELLS; cell++) {
            const bool given = sudoku_random_below(&random, CELLS) < (int)i / 3;
            cells[cell] = ".123456789"[given ? 1 + sudoku_random_below(&random, DIGITS) : 0];
        }
        memcpy(cells, F, i % 4 == 3 ? DIGITS : 0); /* a first row that looks like a header */
        grids[i] = grid_of(cells);
        put_grid(&text, cells, layouts[i % COUNT(layouts)]);
    }
    read_document(&text, &found);
    assert_int_equal(found.count, COUNT(grids));
    for (size_t i = 0; i < COUNT(grids); i++)
        assert_true(is_puzzle(&found, i, &grids[i]));
}

static void tables_may_have_headers(void **state)
{
    (void)state;
    static const layout layouts[] = {
        {"| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", "|@|@|@|@|@|@|@|@|@|\n", "", " "},
        {",0,1,2,3,4,5,6,7,8\n", "%,@,@,@,@,@,@,@,@,@\n", "", ""},
        {"A,B,C,D,E,F,G,H,I\n", "r%,@,@,@,@,@,@,@,@,@\n", "", ""},
        {"  1 2 3 4 5 6 7 8 9\n", "% @ @ @ @ @ @ @ @ @\n", "", "0"},
    };
    static document text;
    for (size_t i = 0; i < COUNT(layouts); i++) {
        text.size = 0;
        put_grid(&text, P, layouts[i]);
        check_examples(&(example){text.bytes, "P", ""}, 1);
    }
}

static void check_pair(layout how, const char *entries, const char *cause)
{
    static document text;
    text.size = 0;
    put_grid(&text, P, how);
    put_grid(&text, Q, how);
    check_examples(&(example){text.bytes, entries, cause}, 1);
}

static void blanks_may_be_dashes_spaces_or_empty_fields(void **state)
{
    (void)state;
    static const layout layouts[] = {
        {"", "@@@@@@@@@\n", "\n", "–"},
        {"", "@ @ @ @ @ @ @ @ @ \n", "\n", " "},
        {"", "| @ @ @ | @ @ @ | @ @ @ |\n", "\n", " "},
        {"", "@,@,@,@,@,@,@,@,@,\n", "", ""},
        {"", "\t@\t@\t@\t@\t@\t@\t@\t@\t@\n", "", ""},
        {"", ",@,@,@,@,@,@,@,@,@,,\n", "\n", ""},
        {"My puzzle,,,,,,,,\n,,,,,,,,\n1,2,3,4,5,6,7,8,9\n", "@,@,@,@,@,@,@,@,@\n", "", ""},
        {"My puzzle,,,,,,,,\n,,,,,,,,\n", "@,@,@,@,@,@,@,@,@\n", "", ""},
        {"", "@,@,@,@,@,@,@,@,@\n", ",,,,,,,,\n", ""},
    };
    for (size_t i = 0; i < COUNT(layouts); i++)
        check_pair(layouts[i], "PQ", "");
}

static void an_unknown_blank_is_refused(void **state)
{
    (void)state;
    static const char *const blanks[] = {"b", "+", "⬜", "□", "empty"};
    for (size_t i = 0; i < COUNT(blanks); i++) {
        check_pair((layout){"", "@@@@@@@@@\n", "\n" E "\n", blanks[i]}, "!E!E", "a blank");
        check_pair((layout){"", "@ @ @ @ @ @ @ @ @\n", "\n", blanks[i]}, "!!", "a blank");
        check_pair((layout){"", "@,@,@,@,@,@,@,@,@,", "\n", blanks[i]}, "!!", "");
    }
}

static void a_title_may_hold_a_long_number(void **state)
{
    (void)state;
    static const char *const titles[] = {"Evil Puzzle 7,351,204,118\n",
                                         "ID: 4839201756\n",
                                         "20241225\n",
                                         "25/12/24 10:30\n",
                                         "SE 7.2/1.2/1.2\n",
                                         "Puzzle 482913756\n\n"};
    for (size_t i = 0; i < COUNT(titles); i++)
        check_pair((layout){titles[i], "@@@@@@@@@\n", "", "."}, "PQ", "");
}

static void a_line_may_have_81_fields(void **state)
{
    (void)state;
    static document text;
    put_grid(&text, P, (layout){"", "@,@,@,@,@,@,@,@,@,", "", ""});
    text.bytes[text.size - 1] = '\n';
    check_examples(&(example){text.bytes, "P", ""}, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_may_be_laid_out_in_many_ways),
        cmocka_unit_test(any_grid_reads_back),
        cmocka_unit_test(tables_may_have_headers),
        cmocka_unit_test(blanks_may_be_dashes_spaces_or_empty_fields),
        cmocka_unit_test(an_unknown_blank_is_refused),
        cmocka_unit_test(a_title_may_hold_a_long_number),
        cmocka_unit_test(a_line_may_have_81_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
