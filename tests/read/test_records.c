/* Records of CSV and JSON, second grids, and what the reader keeps beside a puzzle. */
#include "support/reader.h"

#define SHORT "..3.1.4.5..6"

static void a_table_is_held_to_its_puzzle_column(void **state)
{
    (void)state;
    static const example examples[] = {
        {"My puzzles,,\n\nid,puzzle,solution\n1," P "," S "\n,,\n2," Q ",\n", "PQ", ""},
        {"sep=;\nid;quiz;rating\n1;" P ";2,5\n2;\"" Q "\";3,1\n", "PQ", ""},
        {"id,puzzle,solution\n1,," S "\n2," P "," S "\n3," S "\n4," SHORT "," S "\n5\n", "!P!!!",
         "no puzzle"},
        {"puzzle,solution\nlost," S "\n" P "," S "\n" S "\n", "!P!", "no puzzle"},
        {"id,puzzle,attempt\n1,," Q "\n2," P "," Q "\n3,," Q "\n", "!P!", "no puzzle"},
        {"a,b,c\n1,,x\n2," P ",y\nk,n/a,z\n", "!P!", "no puzzle"},
        {"1,,easy\n2,5.3,easy\n3," P ",easy\n4,easy\n", "!!P!", "no puzzle"},
        {S "\t" P "\n" S "\t\n" S "\t" Q "\n", "P!Q", "no puzzle"},
        {"easy,hard\n" P "," Q "\n," P "\n", "PQ!P", "no puzzle"},
        {"id,puzzle\n1," P "\nquiz,id\n" Q ",2\n\n" P "," S "\n" Q "\n", "PQPQ", ""},
        {"id,note,puzzle\n1,a,b," P "\n2,c," Q "\n3,d,\n", "PQ!", "no puzzle"},
        {"note,puzzle\n\"open," P "\nb," Q "\n", "PQ", ""},
        {"id,question,answer\n1,\"Solve:\n" P1 "---+---\n" P2 P3 "\"," S "\n2,\"" Q1 Q2 "\"," S
         "\n",
         "P!", "6 rows"},
        {"id,puzzle\n" P " " S "\n" Q "\n", "PQ", ""},
        {"quizzes,solutions\n#N/A," S "\n" Q "," F "\n#DIV/0!," S, "!Q!", "no puzzle"},
        {"id,puzzle,level\n#1," P ",easy\n#2," SHORT "\n# a, b, c\n#3," Q ",easy", "P!Q",
         "12 cells"},
        {"type,board\npuzzle,53..7....\npuzzle," P, "!P", "no puzzle"},
        {"grid,note\n72000\n" P ",a", "!P", ""},
        {"puzzle\n" P "\nN/A\n7..\n\"" P1 "\"\n\"" Q1 Q2 Q3 "\"", "P!!!Q", "no puzzle"},
        {"puzzle,solution\n" P "," S Q "," F, "P!", "no puzzle"},
        {"id,solution\n1," S "\n2," F "\n", "SF", ""},
        {"puzzle,solution\n1..4..2..3..4..1,1234341223414123\n", "!", "4x4"},
    };
    check_examples(examples, COUNT(examples));
}

static void put_columns(document *text, const char *before, const char *cells, const char *after)
{
    put(text, before);
    for (const char *cell = cells; *cell != '\0'; cell++) {
        put(text, cell > cells ? "," : "");
        put_bytes(text, *cell == '.' ? "0" : cell, 1);
    }
    put(text, after);
}

static void check_columns(bool headed, const char *const records[][3], const char *entries)
{
    static document text;
    text.size = 0;
    for (int i = 0; headed && i < CELLS; i++)
        text.size += (size_t)sprintf(text.bytes + text.size, i + 1 < CELLS ? ",%d" : ",%d\n", i);
    for (size_t i = 0; i < strlen(entries); i++)
        put_columns(&text, records[i][0], records[i][1], records[i][2]);
    check_examples(&(example){text.bytes, entries, ""}, 1);
}

static void an_id_may_stand_before_81_columns(void **state)
{
    (void)state;
    for (int headed = 0; headed < 2; headed++) {
        check_columns(headed,
                      (const char *const[][3]){{"0,", P, "\n"}, {"1,", Q, "\n"}, {"12,", P, "\n"}},
                      "PQP");
        check_columns(
            headed,
            (const char *const[][3]){{"4,", &P[1], "\n"}, {"5,", Q, "\n"}, {"6,", &P[1], "\n"}},
            "!Q!");
    }
    check_columns(false, (const char *const[][3]){{"", P, ",3\n"}, {"", Q, ",1\n"}}, "PQ");
    check_columns(false, (const char *const[][3]){{"", P S, "\n"}, {"", Q F, "\n"}}, "PQ");
    check_columns(false, (const char *const[][3]){{"", P, ",3\n"}}, "!");
}

#define ROW "[0,0,0,0,0,0,0,0,0]"
#define NESTED_E "[" FOUR_TIMES(ROW "," ROW ",") ROW "]"

static void json_is_read_by_its_grammar(void **state)
{
    (void)state;
    static const example examples[] = {
        {"[{\"id\":1,\"p\":\"" P "\",\"s\":\"" S "\"},{\"id\":2,\"s\":\"" S
         "\"},{\"id\":3,\"p\":\"" Q "\"}]",
         "P!Q", "no puzzle"},
        {"{\"id\":1}\n{\"id\":2,\"board\":\"" P "\"}\n{\"id\":3,\"board\":\"12\"}\n{}\n", "!P!!",
         "no puzzle"},
        {"{\"solution\":\"" S "\"}\n{\"solution\":\"" S "\",\"puzzle\":\"" P "\"}\n", "!P",
         "no puzzle"},
        {"{\"solution\":\"" S "\"}\n{\"solution\":\"" F "\"}\n{\"solution\":\"" S "\"}\n", "SFS",
         ""},
        {"{\"id\":1,\"puz\n{\"id\":2,\"puzzle\":\n{\"id\":3,\"puzzle\":\"" P
         "\"}\n{\"id\":4,\"puzzle\":\"" Q "\"",
         "!!PQ", "JSON"},
        {"{\"meta\":{\"puzzle\":\"No. 7\"},\"first\":\"" Q
         "\",\"all\":[{\"data\":{\"grid\":" NESTED_E "}}]}",
         "QE", ""},
        {"{\"puzzle\":{\"grid\":\"" P "\"},\"solution\":{\"grid\":\"" S "\"}}", "P", ""},
        {"{\"id\":1,\"in\":{\"puzzle\":\"" P
         "\"}}\n{\"id\":2,\"in\":{}}\n{\"id\":3,\"in\":{\"puzzle\":\"\"}}",
         "P!!", "no puzzle"},
        {"{\"puzzles\":[\"" P "\",\"" Q "\",null],\"solutions\":[\"" S "\",\"" F "\"]}", "PQ!",
         "no puzzle"},
        {"{\"puzzle\":\"........4\\n.2875..3.\\n.31..2...\\n65.237...\\n....9....\\n...681.59\\n..."
         "9..86.\\n.9..2431.\\n5........\"}",
         "P", ""},
        {"[" NESTED_E ",[" ROW "," ROW "]," NESTED_E "]", "E!E", "18 cells"},
        {"[[1,0,0,4],[0,0,2,0],[0,3,0,0],[4,0,0,1]]\n{\"puzzle\":[[1,0,0,4],[0,0,2,0],[0,3,0,0],[4,"
         "0,0,1]]}",
         "!!", "4x4"},
        {"[{'puzzle': '" P "', 'ok': True},\n {grid: \"" Q "\", // last\n },\n]", "PQ", ""},
        {"{\"a\":{\"id\":0,\"board\":\"" P "\"},\"b\":{\"id\":1,\"board\":\"" Q
         "\"},\"c\":{\"id\":2,\"board\":null},\"meta\":{\"id\":9}}",
         "PQ!", "no puzzle"},
        {"[{\"p\":\"" P "\"},{\"p\":\"" P "\",\"x\":" FOUR_TIMES(FOUR_TIMES("[[[[["))
             FOUR_TIMES(FOUR_TIMES("]]]]]")) "},{\"p\":\"" Q "\"}]",
         "P!Q", "64 levels"},
        {"{\"board\":\"" P "\",\"moves\":\"" FOUR_TIMES("1 2 3 4 5 6 7 8 9 1 ") "2\"}", "P", ""},
        {"void f()\n{\n  g(\"" P "\");\n  {\"easy\", 40},\n}\n", "P", ""},
        {FOUR_TIMES(FOUR_TIMES("[[[[[")) "\n{\"puzzle\":\"" P "\"}\n", "!P", "64 levels"},
    };
    check_examples(examples, COUNT(examples));
}

/* The letters of the second grids: - for none, 0 for an empty field, ! if it cannot be read. */
static void check_seconds(const char *bytes, sudoku_read_options options, const char *entries,
                          const char *seconds)
{
    static document text;
    static reading found;
    text.size = 0;
    put(&text, bytes);
    options.second = SECOND_ANSWER;
    read_with_options(&text, options, &found);
    check_reading(&found, (example){bytes, entries, ""});
    char letters[MOST_ENTRIES] = "";
    for (size_t i = 0; i < found.count; i++) {
        found.grids[i] = found.seconds[i];
        found.faults[i].kind = FAULT_NONE;
        letters[i] = (char)(found.has_seconds[i] == SECOND_READ ? name_of(&found, i)
                                                                : "-0!"[found.has_seconds[i]]);
    }
    assert_string_equal(letters, seconds);
}

#define S_ROWS                                                                                     \
    "765319284\n428756931\n931842576\n659237148\n187495623\n342681759\n214973865\n896524317\n5731" \
    "68492\n"

static void a_label_makes_a_second_grid(void **state)
{
    (void)state;
    /* The puzzles; and those that are graded, with their answers, before any reason to stop. */
    static const char *const cases[][4] = {
        {P1 P2 P3 "My answer:\n" Q1 Q2 Q3 "\n" E, "PE", "PE", "Q-"},
        {P "\n## Solution\n\n" S_ROWS "[Saved state]\n" P1 P2 P3, "P", "P", "S"},
        {"Solution\n" S_ROWS "Puzzle\n" P1 P2 P3, "P", "", ""},
        {"Solution:\n" S_ROWS, "S", "", ""},
        {P1 P2 P3 "Puzzle 2 (solution on page 9)\n" Q1 Q2 Q3, "PQ", "PQ", "--"},
        {P1 P2 P3 "\n" S_ROWS, "PS", "P", "S"},
        {"Puzzle 1\n" P1 P2 P3 "Solution 1\n" S_ROWS, "P", "P", "S"},
        {P "\n" Q "\nSolution 1\n" S_ROWS, "PQS", "PQ", "-S"},
        {P "\nsolution = [\n" S_ROWS "]\n" Q "\nAnswer:\n" P1 P2, "PQ", "PQ", "S!"},
        {"solution: " S "\npuzzle: " P "\nsolution: " F "\npuzzle: " SHORT SHORT "\n", "P!", "",
         ""},
        {"puzzle: " P "\nsolution: " S "\npuzzle:\nsolution: " F "\n", "P!", "", ""},
        {"Puzzle:\n" P "\nSolution:\n" S "\nPuzzle\n" Q "\nSolution\n" F "\n", "PQ", "PQ", "SF"},
        {P " " S "\n" S " " Q "\n" P " " Q "\n", "PQPQ", "PQPQ", "SS--"},
        {"{\"puzzle\":{\"grid\":\"" P "\"},\"solution\":{\"grid\":\"" S "\"}}", "P", "P", "S"},
        {"puzzle,reply\n" P ",It is " S ".\n", "P", "P", "S"},
        {"puzzle,x,y\n" P ",a," Q "\n" P ",b,\n" P ",c,no\n", "PPP", "PPP", "Q0!"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        check_examples(&(example){cases[i][0], cases[i][1], ""}, 1);
        check_seconds(cases[i][0], (sudoku_read_options){0}, cases[i][2], cases[i][3]);
    }
    check_seconds(S "\nAnswer: " F "\nAnswer: " S "\n" P "\nAnswer: " S,
                  (sudoku_read_options){.answers = true}, "SFSP", "---S");
    check_seconds("{\"answer\":\"\"}\n{\"answer\":\"" S "\"}\n{\"answer\":null}",
                  (sudoku_read_options){.answers = true}, "!S!", "---");
    check_seconds("{\"out\":\"sorry\"}\n{\"out\":\"" S "\"}\n{\"out\":\"no\"}",
                  (sudoku_read_options){.answers = true}, "!S!", "---");
    check_seconds("answer\n" S "\nN/A\n" F, (sudoku_read_options){.answers = true}, "S!F", "---");
    check_seconds("{\"r\\u00e4tsel\":\"" P "\",\"b\":\"" Q "\"}",
                  (sudoku_read_options){.column = "r\xC3\xA4tsel"}, "P", "-");
    check_seconds("a,b,c\n" S "," Q "," P "\n",
                  (sudoku_read_options){.column = "C", .second_column = "2"}, "P", "Q");
}

static void each_line_may_be_a_record(void **state)
{
    (void)state;
    check_seconds("id,puzzle\n1," P "\n\n# " Q "\nSolution: " S "\n" ONE_ROW "{\"answer\":\"" F
                  "\"}\n[\n" P " " Q "\r" P " " S,
                  (sudoku_read_options){.each_line = true}, "!P!!S!F!!P", "---------S");
    check_seconds("{\"puzzle\":\"53..7\r\n" P "\r\n", (sudoku_read_options){.each_line = true},
                  "!P", "--");
    check_seconds(P "\n" P " " Q " " F " " F "\n" P "\n",
                  (sudoku_read_options){.each_line = true, .second = SECOND_ANSWER}, "P", "-");
}

static void check_texts(const char *bytes, sudoku_read_options options, const char *texts)
{
    static document text;
    static reading found;
    text.size = 0;
    put(&text, bytes);
    read_with_options(&text, options, &found);
    assert_string_equal(found.texts.bytes, texts);
}

static void a_record_keeps_its_source_and_fields(void **state)
{
    (void)state;
    const sudoku_read_options source = {.source = SOURCE_PASSAGE};
    const sudoku_read_options kept = {.kept = (const char *const[]){"note", "1"}, .kept_count = 2};
    check_texts("Title\nid,puzzle\r\n1," P "\r\n2," Q, source,
                "<id,puzzle\r\n|1," P "\r\n|2," Q "\n");
    check_texts("# all\nNo. 1\n+--+\n" P1 P2 P3 "+--+\n\n\n7 " Q " # x\n", source,
                "|No. 1\n+--+\n" P1 P2 P3 "+--+\n\n|7 " Q " # x\n");
    check_texts("[{\"p\": \"" P "\"}, \"" Q "\"]", source, "|{\"p\": \"" P "\"}\n|\"" Q "\"\n");
    check_texts("{\"id\":1,\"in\":{\"p\":\"" P "\"},\"n\":2}\n{\"a\":{\"p\":\"" P
                "\"},\"b\":{\"p\":\"" Q "\"}}",
                source,
                "|{\"id\":1,\"in\":{\"p\":\"" P "\"},\"n\":2}\n|{\"p\":\"" P "\"}\n|{\"p\":\"" Q
                "\"}\n");
    check_texts("#,puzzle\n1," P "\n", source, "<#,puzzle\n|1," P "\n");
    check_texts("2023,board\n1," P "\n", source, "<2023,board\n|1," P "\n");
    check_texts(",0\n1," P "\n", source, "<,0\n|1," P "\n");
    check_texts("Puzzle: " P "\n\nSolution: " S "\n" Q, source,
                "|Puzzle: " P "\n\nSolution: " S "\n|" Q "\n");
    check_texts("{\"id\": 9, \"a\": {\"id\": 1, \"puzzle\": \"" P
                "\"}, \"b\": {\"id\": 2, \"puzzle\": \"" Q "\"}, \"c\": {\"puzzle\": \"" Q "\"}}",
                (sudoku_read_options){.kept = (const char *const[]){"id"}, .kept_count = 1},
                "1|2|9|");
    check_texts("id,puzzle,note\n7," P ",\"a,\"\"b\"\"\nc\"\n8," Q "\n", kept, "a,\"b\"\nc|7|~|8|");
    check_texts("{\"id\":1}\n{\"id\":2,\"a\":\"\"}\n{\"id\":3,\"a\":\"" P "\"}\n",
                (sudoku_read_options){.column = "a", .kept = kept.kept + 1, .kept_count = 1},
                "1|2|3|");
    check_texts("{\"n\":1.5,\"puzzle\":\"" P "\"}\n{\"n\":null,\"puzzle\":\"" P
                "\",\"note\":\"\\u00e9\\ud83d\\ude42\\t\\\"\\u0000\"}",
                kept, "~|1.5|\xC3\xA9\xF0\x9F\x99\x82\t\"\xEF\xBF\xBD|~|");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_held_to_its_puzzle_column),
        cmocka_unit_test(an_id_may_stand_before_81_columns),
        cmocka_unit_test(json_is_read_by_its_grammar),
        cmocka_unit_test(a_label_makes_a_second_grid),
        cmocka_unit_test(each_line_may_be_a_record),
        cmocka_unit_test(a_record_keeps_its_source_and_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
