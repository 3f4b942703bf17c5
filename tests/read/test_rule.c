/* The reading rule, case by case: what it reads, what it refuses, and when it answers. */
#include "support/reader.h"

static void puzzles_stand_anywhere_in_a_line(void **state)
{
    (void)state;
    static const example examples[] = {
        {S "," P ",17\n" P "\t" S, "PP", ""},
        {"\"1\";\"" P "\";\"" S "\";\"2024-01-15T10:00:00\"", "P", ""},
        {"[\"" P "\", \"" Q "\", \"" P "\"]", "PQP", ""},
        {"[\"" S "\", \"" F "\"]", "SF", ""},
        {P "\n" S "\n", "PS", ""},
        {"Puzzle #1: " P "\nhttps://example.org/#" Q "\n# " P "\n" Q " #" P, "PQQ", ""},
        {"\"week #a\"," P, "P", ""},
        {P "\xEF\xBB\xBF" Q, "PQ", ""},
        {"9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08 " P, "P", ""},
        {P "\n" FOUR_TIMES("--------------------") "-\n" FOUR_TIMES("..........") "\n" Q, "PQ", ""},
        {"{\n  \"puzzle\": \"" P "\",\n  \"solution\": \"" S "\"\n}", "P", ""},
        {"{\n \"answer\": \"" S "\",\n \"quiz\": \"" P "\",\n \"id\": 1\n}", "P", ""},
        {"Puzzle: " P "\nSolution: " S "\nSolution: " Q, "PQ", ""},
        {"Sudoku 2024 #15," P "\n#N/A," Q "\n| #2 | " P " |\nhttps://b.com/#/play/" Q, "PQPQ", ""},
        {"#" P "\n#1 " P "\n #1," P "\n" Q " # 12 " P, "PQ", ""},
        {"**" P "**\nname," S, "PS", ""},
        {P "\nID: 4839201756\n" Q "\nSE 7.2/1.2/1.2\n" P "\n25/12/24 10:30\n" Q, "PQPQ", ""},
        {"+1+2+3+4+5+6+7+8+9"
         "456789123789123456234567891567891234891234567345678912678912345912345678",
         "F", ""},
        {"834...19\n" P, "!P", "8 cells"},
        {"83400019\n" P, "!P", "8 cells"},
        {"board = [[0, 0, 0, 0, 0, 0, O, 0, 4],\n.2875..3.\n.31..2...\n" P2 P3, "!", "letter O"},
    };
    check_examples(examples, COUNT(examples));
}

static void a_damaged_line_keeps_its_place(void **state)
{
    (void)state;
    static const example examples[] = {
        {P "\n12\n" Q "\n5\n" P "\n..3.1\n" Q "\n1.", "P!Q!P!Q!", "2 cells"},
        {P "\n..3.1.4.5..6\n..3.1.4.5..6\n" Q, "P!!Q", "12 cells"},
        {"[\"" P "\",\"" P "1\",\"" Q "1\",\"" Q "\"]", "P!!Q", "82 cells"},
        {P "\n" E ".\n" Q, "P!Q", "82 cells"},
        {P "," S "1\n" S "," P "1", "P!", "82 cells"},
        {"..3.1.4.5..6," S, "!", "12 cells"},
        {"," S "\n7,," S "\nn/a," S "\n7," S, "!!!S", "no puzzle"},
        {"5#" FOUR_TIMES("..7....6..195....98") "...\n" Q, "!Q", "79 cells"},
        {"2,53..7....6..195....9,diabolical\n<game data=\"53..7....6..195....98..\"/>", "!!",
         "20 cells"},
        {"1," P ",easy\n2,,easy\nid,puzzle,level\n3," Q ",easy", "P!Q", "no puzzle"},
        {P "\n5.3E+80\n" Q, "P!Q", "spreadsheet"},
        {"q" P, "!", "letter q"},
        {"\xC3\xA9" P, "!", "U+00E9"},
        {"\xB7" P, "!", "save the file as UTF-8"},
        {FOUR_TIMES("ooo1ooo2ooo3ooo4oo56") "o", "!", "letter o where 0"},
        {FOUR_TIMES("1,,,2,,,3,,,4,,,5,,") "\n" P, "!P", "57 cells"},
        {FOUR_TIMES("1,,,2,,,3,,,4,,,5,,,") "two", "!", "not one cell"},
        {FOUR_TIMES(FOUR_TIMES(FOUR_TIMES("1,,,"))) "\n" P, "!P", "expected 81"},
    };
    check_examples(examples, COUNT(examples));
}

static void results_read_back(void **state)
{
    (void)state;
    static const example examples[] = {
        {P "\nInvalid\nNo Solution\nMultiple Solutions\n" E "\n" S, "P!!!ES", "result Invalid"},
        {P1 P2 P3 "\nNo Solution\n\n" Q1 Q2 Q3, "P!Q", "result No Solution"},
        {"{\"file\":\"#\\\"puzzle\\\":" Q "\",\"line\":3,\"puzzle\":\"" P "\",\"status\":\"ok\"}\n"
         "{\"file\":\"-\",\"line\":3,\"puzzle\":\"" S "\",\"status\":\"ok\",\"solution\":\"" S
         "\"}\n"
         "{\"puzzle\":\"" E
         "\",\"status\":\"ok\",\"cells\":[" FOUR_TIMES(FOUR_TIMES("[1,2,3],")) "]}",
         "PSE", ""},
        {"{\"file\":\"" Q "\",\"line\":3,\"puzzle\":null,\"status\":\"multiple\"}", "!",
         "Multiple"},
        {"{\"line\": 3, \"puzzle\": null, \"status\": \"invalid\"}", "!", "Invalid"},
        {"line,puzzle,status,solution,error\n3," P ",unique," S ",\n"
         "4,,invalid,,\"found 80 cells, expected 81\"\n5," Q ",unsolvable,,\n"
         "6," S ",unique," S ",\n7," E ",multiple," F ",\n8,,conflict,\n9,,multiple,\n",
         "P!QSE!!", "Invalid"},
        {"puzzle,status,solution,rating,level,error\n" P ",unique," S ",1.2,easy,", "P", ""},
    };
    check_examples(examples, COUNT(examples));
}

static void rows_make_grids_in_nines(void **state)
{
    (void)state;
    static const example examples[] = {
        {P1 P2 P3 ONE_ROW "\n" Q1 Q2 Q3, "!Q", "10 rows"},
        {P1 P2 TWO_ROWS "\n" Q1 Q2 Q3 ONE_ROW, "!!", "8 rows"},
        {P1 P2 TWO_ROWS Q1 Q2 Q3, "!!", "17 rows"},
        {P1 P2 TWO_ROWS "=========\n" Q1 Q2 Q3, "!Q", "8 rows"},
        {P1 P2 TWO_ROWS "2\n" Q1 Q2 Q3, "!Q", "8 rows"},
        {P1 P2 TWO_ROWS Q "\n" P1 P2 P3, "!QP", "8 rows"},
        {P1 "\n" P2 P3 Q1 Q2 "\n" Q3, "PQ", ""},
        {"1\n;;;;;;;;4\n;2;8;7;5;;;3;\n;3;1;;;2;;;\n" P2 P3, "P", ""},
        {P1 "\n" P2 P3 Q1 Q2 Q3 "\n" P1 P2, "PQ!", "6 rows"},
        {P1 "\n" P2 "\n\n" Q1 "\n" Q2 "\n" Q3 "\n\n" P1 "\n" P2 "\n" P3, "!QP", "6 rows"},
        {P1 "\n" P2 "\n" TWO_ROWS "\n" Q1 "\n" Q2 "\n" Q3, "!Q", "8 rows"},
        {P1 "   O 5 7 \n....9....\n...681.59\n" P3, "!", "letter O"},
        {P1 ",,,12,,,,,\n....9....\n...681.59\n" P3, "!", "row of 2 cells"},
        {FOUR_TIMES("1 2  3\n  4 5 6 7 8  \n"), "!", "row of 3 cells"},
        {FOUR_TIMES(FOUR_TIMES("1,\n0,\n0,\n0,\n0,\n")) "]", "!", "row of 8 cells"},
        {P1 "\n" P2 ONE_ROW "\n" P3 "\n" Q1 "\n" Q2 "\n" TWO_ROWS, "!!", "10 rows"},
        {P1 "65.2\n....9....\n...681.59\n" P3 Q1 Q2 Q3, "!Q", "row of 4 cells"},
        {P1 "65.abc...\n....9....\n...681.59\n" P3 Q1 Q2 Q3, "!Q", "letter a"},
        {P1 "65.2370..\n....9....\n...681.59\n" P3, "!", "mixed blanks"},
        {P1 "65 237   \n....9....\n...681.59\n" P3, "!", "mixed blanks"},
        {P1 "6,5,,two,3,7,,,\n....9....\n...681.59\n" P3, "!", "not one cell"},
        {P1 "6,5,,2,3,7,,\n....9....\n...681.59\n" P3, "!", "row of 8 cells"},
        {"1234\n" P1 P2 P3 "1235\n" Q1 Q2 Q3 "7.25\n", "PQ", ""},
        {"123456789\n" P1 P2 P3, "P", ""},
        {P1 P2 TWO_ROWS "# note\n" ONE_ROW Q1 Q2 Q3, "PQ", ""},
        {P1 P2 TWO_ROWS "# note\n" Q1 Q2 Q3, "!Q", "8 rows"},
        {"Puzzle 482913756\n" P1 P2 TWO_ROWS, "!", "8 rows"},
        {"1 2 3 4 5 6 7 8 9\n" FOUR_TIMES("1 . . . . . . . .\n. . . . . . . . 2\n"), "!", "8 rows"},
        {FOUR_TIMES("1 . . . . . . . . 2\n2 . . . . . . . . 3\n") "9 . . . . . . . 4", "!",
         "row of 8 cells"},
        {FOUR_TIMES("|1| | | | | | | | |\n| | | | | | | | |2|\n") "q |3| | | | | | | |", "!",
         "not one cell"},
        {FOUR_TIMES(",1,,,,,,,,\n,,2,,,,,,,\n") ",,,3,,,,,,", "!", "row of 10 cells"},
        {"1,2,3,4,5,6,7,8,9\n" FOUR_TIMES("1,,,,,,,,\n,,,,,,,,2\n"), "!", "8 rows"},
        {P1 ",,,,q,,,,\n....9....\n...681.59\n" P3, "!", "row of 0 cells"},
        {"123456789\n" FOUR_TIMES(".........\n.........\n") ".........", "!", "column header"},
    };
    check_examples(examples, COUNT(examples));
}

static void other_sizes_are_refused_by_name(void **state)
{
    (void)state;
    static const example examples[] = {
        {P "\n\n1..4\n..2.\n.3..\n4..1\n\n1 0 0 4\n0 0 2 0\n0 3 0 0\n4 0 0 1\n" Q, "P!!Q", "4x4"},
        {FOUR_TIMES("1 . . | 4 . 6\n") "------+------\n1 . . | 4 . 6\n1 . . | 4 . 6", "!", "6x6"},
        {FOUR_TIMES(FOUR_TIMES("1.A..F.C.3..G..B\n")) P, "!P", "16x16"},
        {FOUR_TIMES(FOUR_TIMES("1.A..F.C.3..G..B")), "!", "16x16"},
        {"1..4..2..3..4..1", "!", "4x4"},
        {FOUR_TIMES("1..4..2..3..4..1\n") P, "!!!!P", "4x4"},
        {"1,,,4,,6\n" FOUR_TIMES(",,2,,,\n") ",,,,,\n", "!", "6x6"},
        {"row,column,digit\n" FOUR_TIMES(FOUR_TIMES("1,2,3\n") "4,5,6\n") P, "!P", "triples"},
        {"20\n" FOUR_TIMES(FOUR_TIMES("1 2 3\n") "4 5 6\n"), "!", "triples"},
        {FOUR_TIMES(FOUR_TIMES("(1,2,3), ") "(4,5,6), "), "!", "triples"},
        {FOUR_TIMES(FOUR_TIMES("1..4..2..")), "!", "12x12"},
        {FOUR_TIMES("1..4..2.."), "!", "6x6"},
    };
    check_examples(examples, COUNT(examples));
}

static void a_list_of_uneven_rows_is_refused(void **state)
{
    (void)state;
    static const example examples[] = {
        {"[[1,0,0,0,0,0,0,0],[2,0,0,0,0,0,0,0,0,0]" FOUR_TIMES(
             ",[0,0,0,0,0,0,0,0,0]") ",[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]"
                                     "]",
         "!", "uneven"},
    };
    check_examples(examples, COUNT(examples));
}

static void answers_wait_no_longer_than_they_must(void **state)
{
    (void)state;
    static const example piped[] = {
        {P "\n", "P", ""},
        {P "\r", "P", ""},
        {P, "", ""},
        {P "1\n" P "\n12\n", "!P!", "82 cells"},
        {"[" FOUR_TIMES("[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0],") "[0,0,0,0,0,0,0,0,0]]\n", "E",
         ""},
        {"id,puzzle\n1,\n2," P "\n", "!P", "no puzzle"},
        {"[{\"p\": \"" P "\"}", "P", ""},
        {P "\n53..7....6..195\n53..\n", "P!!", "15 cells"},
        {P1 P2 P3, "", ""},
        {P1 P2 P3 "\n", "P", ""},
        {P1 "\n" P2 "\n" P3 "\n", "P", ""},
        {P1 P2 TWO_ROWS "\n" Q1 Q2 Q3 "\n", "!Q", "8 rows"},
    };
    static const example typed[] = {
        {P1 P2 TWO_ROWS, "", ""},
        {P1 P2 TWO_ROWS "\n" Q1 Q2 Q3, "!Q", "8 rows"},
        {P1 P2 P3, "P", ""},
        {"---------\n" P1 "\n" P2 "\n" P3, "P", ""},
        {"123456789\n" P1 P2 P3, "P", ""},
    };
    static reading found;
    for (size_t i = 0; i < COUNT(piped) + COUNT(typed); i++) {
        const feeding how = {.options.typed = i >= COUNT(piped), .left_open = true};
        const example *each = how.options.typed ? &typed[i - COUNT(piped)] : &piped[i];
        read_bytes(each->text, strlen(each->text), how, &found);
        check_reading(&found, *each);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_stand_anywhere_in_a_line),
        cmocka_unit_test(a_damaged_line_keeps_its_place),
        cmocka_unit_test(results_read_back),
        cmocka_unit_test(rows_make_grids_in_nines),
        cmocka_unit_test(other_sizes_are_refused_by_name),
        cmocka_unit_test(a_list_of_uneven_rows_is_refused),
        cmocka_unit_test(answers_wait_no_longer_than_they_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
