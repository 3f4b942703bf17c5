/* The short cut for regular layouts gives what the rule gives, and is taken where it should be. */
#include "support/reader.h"

#define THREE_TIMES(text) text text text
#define NINE_TIMES(text) THREE_TIMES(THREE_TIMES(text))
#define PUZZLE NINE_TIMES("@@@@@@@@@")
#define SECOND NINE_TIMES("$$$$$$$$$")
#define RULE "+-------+-------+-------+\n"

/* In a record, @ is a cell of the puzzle, $ one of its solution, % a number and ~ a word. */
static const struct {
    const char *header, *record;
    char blank;
} layouts[] = {
    {"", PUZZLE "\n", '.'},
    {"", PUZZLE "\r\n", '0'},
    {"", PUZZLE "\n\n", '-'},
    {"", "%: " PUZZLE "  %.% ~\n", '.'},
    {"", PUZZLE " " SECOND "\n", '0'},
    {"", NINE_TIMES("@@@@@@@@@\n") "\n", '.'},
    {"", NINE_TIMES("@ @ @ @ @ @ @ @ @ \r\n") "\r\n", '0'},
    {"", NINE_TIMES("[@, @, @, @, @, @, @, @, @]\n") "\n", '0'},
    {"", THREE_TIMES(RULE THREE_TIMES("| @ @ @ | @ @ @ | @ @ @ |\n")) RULE "\n", '.'},
    {"", THREE_TIMES(THREE_TIMES("@@@ @@@ @@@\n") "\n") "\n", 'x'},
    {"", THREE_TIMES(THREE_TIMES("@@@|@@@|@@@\n") "---+---+---\n") "\n", '-'},
    {"", NINE_TIMES("@ @ @ @ @ @ @ @ @\n") "\n", '*'},
    {"", "Grid %\n" NINE_TIMES("@@@@@@@@@\n"), '0'},
    {"quizzes,solutions\n", PUZZLE "," SECOND "\n", '0'},
    {"id,puzzle,solution,level\n", "%," PUZZLE "," SECOND ",~\n", '.'},
    {"", "\"~\";\"" PUZZLE "\";%\r\n", '.'},
    {"", "%\t" SECOND "\t" PUZZLE "\n", '.'},
    {"", "%" NINE_TIMES(",@,@,@,@,@,@,@,@,@") "\n", '0'},
    {"",
     "{\"id\": %, \"puzzle\": \"" PUZZLE "\", \"solution\": \"" SECOND "\", \"level\": \"~\"}\n",
     '.'},
    {"", "{\"id\": %, \"data\": {\"puzzle\": \"" PUZZLE "\"}}\n", '.'},
    {"[\n", " {\"grid\": [" NINE_TIMES("[@,@,@,@,@,@,@,@,@],") "],\n  \"name\": \"~\"},\n", '0'},
};

static void put_record(document *text, size_t layout, const sudoku_grid *puzzle,
                       const sudoku_grid *solution, sudoku_random *random)
{
    static const char *const words[] = {"easy", "hard",     "diabolical",
                                        "x",    "solution", "a long, long remark"};
    const uint8_t *cells[] = {puzzle->cells, solution->cells};
    for (const char *at = layouts[layout].record; *at != '\0'; at++) {
        if (*at == '@' || *at == '$') {
            const uint8_t cell = *cells[*at == '$']++;
            put_bytes(text, cell != 0 ? &"0123456789"[cell] : &layouts[layout].blank, 1);
        } else if (*at == '%') {
            for (int digits = 1 + sudoku_random_below(random, 4); digits > 0; digits--)
                put_bytes(text, &"0123456789"[sudoku_random_below(random, 10)], 1);
        } else if (*at == '~') {
            put(text, words[sudoku_random_below(
                          random, sudoku_random_below(random, 8) > 0 ? 3 : COUNT(words))]);
        } else {
            put_bytes(text, at, 1);
        }
    }
}

/* Now and then one that the rule looks at twice: full, empty, clashing, or starting 1 to 9. */
static sudoku_grid odd_puzzle(sudoku_random *random, const sudoku_grid *solution)
{
    const int kind = sudoku_random_below(random, 24);
    sudoku_grid grid = random_givens(random, solution,
                                     kind == 0  ? 0
                                     : kind < 4 ? CELLS + 1 - kind
                                                : 25);
    for (uint8_t cell = 0; cell < DIGITS && (kind == 4 || kind == 5); cell++)
        grid.cells[cell] = (uint8_t)(cell + kind - 4);
    if (kind == 6)
        grid.cells[sudoku_random_below(random, CELLS)] = 5;
    return grid;
}

/* Replaces, adds or removes a few bytes from `start` on. */
static void damage(document *text, size_t start, sudoku_random *random)
{
    static const char keys[] = "0159.-_*xOlq ,;|\t\n\r[]{}\"/:=#+\\";
    static document rest;
    const size_t at = start + (size_t)sudoku_random_below(random, (int)(text->size - start));
    const size_t removed =
        (size_t)sudoku_random_below(random, sudoku_random_below(random, 4) > 0 ? 2 : 90);
    rest.size = 0;
    put(&rest, text->bytes + (at + removed < text->size ? at + removed : text->size));
    text->size = at;
    put_bytes(text, &keys[sudoku_random_below(random, sizeof keys - 1)],
              (size_t)sudoku_random_below(random, 2));
    put(text, rest.bytes);
}

static void the_short_cut_gives_what_the_rule_gives(void **state)
{
    (void)state;
    static const char *const kept[] = {"2", "1"};
    static const sudoku_read_options options[] = {{0},
                                                  {.second = SECOND_ANSWER},
                                                  {.source = SOURCE_PASSAGE},
                                                  {.source = SOURCE_RECORD},
                                                  {.each_line = true},
                                                  {.answers = true, .second = SECOND_ANSWER},
                                                  {.typed = true},
                                                  {.column = "2"},
                                                  {.keeps_all = true},
                                                  {.keeps_all = true, .second = SECOND_ANSWER},
                                                  {.kept = kept, .kept_count = 2}};
    static document text;
    static reading found;
    const char *const rounds = getenv("SUDOKU_ROUNDS");
    for (uint64_t round = 0; round < (rounds != NULL ? strtoull(rounds, NULL, 10) : 385); round++) {
        sudoku_random random = sudoku_random_stream(2, round);
        const sudoku_grid solution = random_solution(&random);
        text.size = 0;
        for (int run = 0; run < 3; run++) {
            const size_t layout = (size_t)sudoku_random_below(&random, COUNT(layouts));
            put(&text, layouts[layout].header);
            for (int i = 0; i < 14; i++) {
                const size_t start = text.size;
                const sudoku_grid puzzle = odd_puzzle(&random, &solution);
                put_record(&text, layout, &puzzle, &solution, &random);
                if (sudoku_random_below(&random, 8) == 0)
                    damage(&text, start, &random);
                put(&text, sudoku_random_below(&random, 40) == 0 ? "Solution:\n" : "");
            }
        }
        read_with_options(&text, options[round % COUNT(options)], &found);
    }
}

#define MARK "\xEF\xBB\xBF"
#define ALMOST_SOLVED                                                                              \
    "7653192844287569319318425766592371481874956233426817592149738658965243175731684.."
#define WIDE(name) "|" NINE_TIMES("   ") name NINE_TIMES("   ")
#define HEADING WIDE("question") WIDE("answer") WIDE("prediction") "|\n"
#define COLUMNS(first) first ",7,0,0,0,0,0,0,0" NINE_TIMES(",0,0,0,0,0,0,0,0")

/* In each, a record has the layout of those above, yet reads otherwise or bears on the next. */
static void a_record_may_only_look_like_the_others(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "id,puzzle,by\n" FOUR_TIMES("1," P ",\"\n") "Ann\"\n",
        FOUR_TIMES(COLUMNS("1") "\n") COLUMNS("7") "\n" COLUMNS("1") ",0\n",
        FOUR_TIMES("1," P "\n") MARK "1," P "\n1," P "\n",
        P1 P2 P3 FOUR_TIMES("id,name\n" P1 P2 P3) "id,name\n1," P "\n",
        "04370000\nt\n" FOUR_TIMES("id,name\n" P1 P2 P3 "Next\n") "09230000",
        ",,,x\n,e\n" FOUR_TIMES("id,puzzle\n" P1 P2 P3 "id,name\n"),
        FOUR_TIMES("- " P "\n") "- " E "\n",
        FOUR_TIMES(NINE_TIMES("530070000") "\n") P "\n.\n",
        "," P ",57931898154459867123\n" FOUR_TIMES("," P "," S "\n") "," P "," ALMOST_SOLVED "\n",
        FOUR_TIMES(HEADING "{\"puzzle\":\"" P "\",\"answer\":\"" S "\"}\n") P " " S,
        MARK MARK P "\n",
        FOUR_TIMES("1," P "\n") "1," NINE_TIMES("1.1..11..") "\n1," P "\n",
        FOUR_TIMES(P ",a#\n") NINE_TIMES("1.1..11..") ",a#\n" P ",a#\n",
    };
    static const sudoku_read_options options[] = {
        {0}, {.source = SOURCE_PASSAGE}, {.second = SECOND_ANSWER}};
    static document text;
    static reading found;
    for (size_t i = 0; i < COUNT(texts); i++) {
        text.size = 0;
        put(&text, texts[i]);
        for (size_t k = 0; k < COUNT(options); k++)
            read_with_options(&text, options[k], &found);
    }
}

static void regular_layouts_take_the_short_cut(void **state)
{
    (void)state;
    enum { RECORDS = 60 };
    static document text;
    for (size_t layout = 0; layout < COUNT(layouts); layout++) {
        sudoku_random random = sudoku_random_stream(3, layout);
        const sudoku_grid solution = random_solution(&random);
        text.size = 0;
        put(&text, layouts[layout].header);
        for (int i = 0; i < RECORDS; i++) {
            const sudoku_grid puzzle = random_givens(&random, &solution, 30);
            put_record(&text, layout, &puzzle, &solution, &random);
        }
        static const sudoku_read_options options = {0};
        sudoku_reader *reader = sudoku_reader_new(&options);
        sudoku_list list = {0};
        assert_true(reader != NULL && sudoku_list_reset(&list, 2 * RECORDS, &options));
        for (size_t at = 0; sudoku_reader_take(reader, &list) == READER_HUNGRY;)
            at += sudoku_reader_feed(reader, text.bytes + at, text.size - at);
        if (sudoku_reader_short_cuts(reader) < 2 * RECORDS / 3)
            fail_msg("only %d of these took it:\n%.400s", (int)sudoku_reader_short_cuts(reader),
                     text.bytes);
        sudoku_reader_free(reader);
        sudoku_list_free(&list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_short_cut_gives_what_the_rule_gives),
        cmocka_unit_test(a_record_may_only_look_like_the_others),
        cmocka_unit_test(regular_layouts_take_the_short_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
