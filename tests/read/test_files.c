/* The files in shapes/ and broken/, as they are and as people might save or mistype them. */
#include "support/reader.h"

static const char *const shapes[] = {
    "bank-hash-rating.in",
    "chat-code-fence.md",
    "chat-messages.jsonl",
    "comment-says-solved.txt",
    "csv-81-columns-and-solution.csv",
    "csv-answer-fits-nothing.csv",
    "csv-comments-with-commas.csv",
    "csv-ditto-quotes.csv",
    "csv-hash-is-data.csv",
    "csv-id-81-columns.csv",
    "csv-id-rating.csv",
    "csv-long-fraction.csv",
    "csv-quiz-solution.csv",
    "csv-quoted-newline.csv",
    "csv-time-and-state.csv",
    "csv-uuid.csv",
    "drawn-legend-beside-rules.txt",
    "drawn-one-empty-row.txt",
    "drawn-spaces.txt",
    "drawn-with-legend.txt",
    "euler-titles.in",
    "every-line-says-state.txt",
    "every-title-says-progress.txt",
    "forum-dot-corners.in",
    "forum-nine-dash-rule.in",
    "fullwidth.in",
    "grid-back-to-back.in",
    "grid-dash-blanks.in",
    "grid-solution-title.in",
    "grid-space-blanks.in",
    "grid-spaced-crlf.in",
    "grid-stray-blank-line.in",
    "grid-trailing-rating.in",
    "grid-triples-bands.in",
    "grid-x-blanks.in",
    "headers.sdk",
    "json-brace-starts-line.json",
    "json-empty-object.jsonl",
    "json-indented.json",
    "json-key-to-solution.json",
    "json-md5.jsonl",
    "json-null.json",
    "json-board-and-mask.jsonl",
    "json-by-columns.json",
    "json-one-more-puzzle.json",
    "json-places-of-givens.json",
    "json-puzzle-as-key.json",
    "json-puzzles-by-key.json",
    "json-row-strings.json",
    "json-several-solutions.json",
    "json-solution-in-list.json",
    "json-state-and-target.jsonl",
    "labelled-solution.json",
    "leetcode.in",
    "line-comments-ratings.in",
    "line-count-first.in",
    "line-dots.in",
    "line-leading-ids.in",
    "line-other-blanks.in",
    "line-zeros-crlf.sdm",
    "literal-prefix.pl",
    "log-long-fraction.txt",
    "markdown-bold.md",
    "markdown-table.md",
    "marks-with-signs.txt",
    "minified-empty-strings.json",
    "numbered-lines.txt",
    "numbered-lists.txt",
    "numpy-print.in",
    "opensudoku.xml",
    "plus-placed.txt",
    "python-assignment.in",
    "python-list.in",
    "python-minus-one.in",
    "qqwing-compact.in",
    "qqwing-csv.csv",
    "qqwing-readable-stats.in",
    "saved-moves.ss",
    "saved-state.sdk",
    "sheet-column-header.csv",
    "sheet-empty-cells-bom.csv",
    "sheet-empty-cells-tabs.tsv",
    "space-blanks-quoted.js",
    "space-blanks-solution.csv",
    "sql-address-comment.sql",
    "sql-space-at-the-end.sql",
    "star-corners.ss",
    "starred-givens.txt",
    "title-over-two-puzzle-columns.txt",
    "unicode-box.in",
    "urls.in",
    "yaml-ids.yaml",
};

static void load(document *text, const char *folder, const char *name, const char *new_ending)
{
    char path[FILENAME_MAX];
    const int length = (int)(new_ending[0] != '\0' ? strcspn(name, ".") : strlen(name));
    snprintf(path, sizeof path, "tests/%s/%.*s%s", folder, length, name, new_ending);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text->size = fread(text->bytes, 1, MOST_BYTES - 1, file);
    text->bytes[text->size] = '\0';
    assert_int_equal(fclose(file), 0);
}

/* Whether the entries that are not damaged are the puzzles that `want` lists. */
static bool has_puzzles(const reading *found, const document *want, size_t damaged)
{
    size_t at = 0;
    for (size_t i = 0; i < found->count; i++) {
        if (found->faults[i].kind == FAULT_NONE && at < want->size) {
            const sudoku_grid grid = grid_of(want->bytes + at);
            if (!is_puzzle(found, i, &grid))
                return false;
            at += CELLS + 1;
        }
    }
    return at == want->size && found->count == damaged + want->size / (CELLS + 1);
}

static void check(const document *text, const document *want)
{
    static reading found;
    read_document(text, &found);
    if (!has_puzzles(&found, want, 0))
        fail_msg("misread:\n%s", text->bytes);
}

static void replace_all(const document *text, const char *old, const char *new, document *out)
{
    out->size = 0;
    const char *at = text->bytes;
    for (const char *next; (next = strstr(at, old)) != NULL; at = next + strlen(old)) {
        put_bytes(out, at, (size_t)(next - at));
        put(out, new);
    }
    put(out, at);
}

/* With LF line ends, and one at the end. */
static void load_shape(const char *name, document *text, document *want)
{
    static document raw;
    load(&raw, "shapes", name, "");
    load(want, "shapes", name, ".want");
    replace_all(&raw, "\r\n", "\n", text);
    put(text, text->bytes[text->size - 1] == '\n' ? "" : "\n");
}

static void every_shape_reads_right(void **state)
{
    (void)state;
    static document text, want;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        load(&text, "shapes", shapes[i], "");
        load(&want, "shapes", shapes[i], ".want");
        check(&text, &want);
    }
}

static void utf16_is_refused(void **state)
{
    (void)state;
    static document text;
    static reading found;
    load(&text, "shapes", "powershell-utf16le.in", "");
    read_document(&text, &found);
    assert_int_equal(found.count, 1);
    assert_true(fault_says(&found.faults[0], "save UTF-16 as UTF-8"));
}

static void shapes_may_be_saved_in_other_ways(void **state)
{
    (void)state;
    static const struct {
        const char *old, *new;
        bool adds_spaces;
    } changes[] = {{"\n", "\r\n", false}, {"\n", "\r", false},      {"\n", "\n\n", false},
                   {",", ";", false},     {" ", "\xC2\xA0", false}, {"\n", "\n\xEF\xBB\xBF", false},
                   {"\n", "  \n", true},  {"\n", "\n    ", true},   {"\n", " # 1 2 3\n", true}};
    static document text, want, changed;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        load_shape(shapes[i], &text, &want);
        for (size_t k = 0; k < COUNT(changes); k++) {
            if (!changes[k].adds_spaces || strstr(shapes[i], "space-blanks") == NULL) {
                replace_all(&text, changes[k].old, changes[k].new, &changed);
                check(&changed, &want);
            }
        }
        text.size--;
        check(&text, &want);
    }
}

static void shapes_may_have_a_title(void **state)
{
    (void)state;
    static const char *const titles[] = {
        "Sudoku 2024-01-15\n",
        "2024-01-15\n",
        "15/01/2024 12:30\n",
        "5.1.2024\n\n",
        "No. 1234\n",
        "1234\n",
        "7\n",
        "Week 3,,,,,,,,\n",
        "- Drop 7 from columns 1, 5, 7, 9 but not row 2 (18 times, 3 more)\n",
        "Puzzle #12 (9x9), 25 clues\n",
        "数独 第１２問\n",
        "Caf\xE9 puzzles\n",
        "------------- Day 3 -------------\n"};
    static document text, want, titled;
    for (size_t i = 0; i < COUNT(shapes); i++) {
        load_shape(shapes[i], &text, &want);
        for (size_t k = 0; k < COUNT(titles); k++) {
            titled.size = 0;
            put(&titled, titles[k]);
            put(&titled, text.bytes);
            check(&titled, &want);
        }
    }
}

static void shapes_may_follow_each_other(void **state)
{
    (void)state;
    static document text, want, second, second_want;
    const size_t step = (size_t)sampling_step();
    for (size_t i = 0; i < COUNT(shapes); i++) {
        for (size_t k = i % step; k < COUNT(shapes); k += step) {
            /* Its count would be taken for what is left of a puzzle. And a table without a header
             * of its own would go on with the one before. */
            if (strstr(shapes[k], "count-first") == NULL &&
                strstr(shapes[k], "title-over") == NULL &&
                strstr(shapes[i], "title-over") == NULL) {
                load_shape(shapes[i], &text, &want);
                load_shape(shapes[k], &second, &second_want);
                put(&text, "\n");
                put(&text, second.bytes);
                put(&want, second_want.bytes);
                check(&text, &want);
            }
        }
    }
}

static void broken_files_name_their_line_and_cause(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        uint64_t line; /* as in cases.tsv */
        const char *cause;
    } cases[] = {{"cells-80.in", 1, "80 cells"},
                 {"cells-82.in", 1, "82 cells"},
                 {"cells-80-plus-rating.in", 1, "80 cells"},
                 {"rows-8-then-good.in", 1, "8 rows"},
                 {"row-8-cells.in", 5, "row of 8 cells"},
                 {"letter-O.in", 14, "letter O where 0"},
                 {"letter-l.in", 2, "letter l where 1"},
                 {"bad-middle.in", 2, "57 cells"},
                 {"csv-bad-puzzle-good-solution.csv", 3, "80 cells"},
                 {"truncated-last.in", 11, "5 rows"},
                 {"size-16.in", 1, "16x16"},
                 {"size-4.csv", 1, "4x4"},
                 {"csv-first-record-empty.csv", 2, "no puzzle"},
                 {"json-first-record-empty.jsonl", 1, "no puzzle"},
                 {"csv-id-80-cells.csv", 2, "80 cells"},
                 {"csv-solution-first-puzzle-lost.csv", 3, "no puzzle"},
                 {"csv-lost-row-like-a-header.csv", 3, "no puzzle"},
                 {"list-line-cut.txt", 2, "expected 81"},
                 {"json-only-the-solution.jsonl", 2, "no puzzle"},
                 {"packed-link.txt", 2, "no grid"},
                 {"prose.in", 0, NULL},
                 {"empty.in", 0, NULL}};
    static document text, want;
    static reading found;
    for (size_t i = 0; i < COUNT(cases); i++) {
        load(&text, "broken", cases[i].name, "");
        load(&want, "broken", cases[i].name, ".want");
        read_document(&text, &found);
        assert_true(has_puzzles(&found, &want, cases[i].line != 0));
        for (size_t k = 0; k < found.count; k++) {
            if (found.faults[k].kind != FAULT_NONE) {
                assert_int_equal(found.lines[k], cases[i].line);
                assert_true(fault_says(&found.faults[k], cases[i].cause));
            }
        }
    }
}

/* A typo may change the one puzzle that it falls in, or be reported. With no report no puzzle may
 * come or go, and beside a report none may be made up. But a solution that a new line end parts
 * from its puzzle is rightly a grid of its own. */
static bool is_fair(const reading *clean, const reading *mistyped)
{
    size_t damaged = mistyped->findings.at[FOUND_PASSED_OVER].line +
                         mistyped->findings.at[FOUND_FULL_GRID].line !=
                     0,
           changed = 0, freed = 0;
    for (size_t i = 0; i < mistyped->count; i++) {
        bool known = false;
        for (size_t k = 0; k < clean->count; k++)
            known |= is_puzzle(mistyped, i, &clean->grids[k]);
        freed += !known && sudoku_count_givens(clean->grids) < CELLS &&
                 sudoku_count_givens(&mistyped->grids[i]) == CELLS;
        damaged += mistyped->faults[i].kind != FAULT_NONE;
        changed += mistyped->faults[i].kind == FAULT_NONE && !known;
    }
    return damaged > 0 ? changed == freed : changed <= 1 && mistyped->count == clean->count + freed;
}

/* Here a typo can leave a file that rightly reads in another way. A state or a list of solutions
 * loses its label; a record becomes a comment; or one of several grids in a first record becomes
 * less than whole, which is damage only where a plan says that a puzzle is due. */
static bool is_spared(const char *name)
{
    return strstr("saved-state.sdk json-several-solutions.json csv-hash-is-data.csv "
                  "json-one-more-puzzle.json "
                  "title-over-two-puzzle-columns.txt sql-space-at-the-end.sql "
                  "json-puzzle-as-key.json  json-places-of-givens.json",
                  name) != NULL;
}

static bool ends_comment(const document *text, size_t at)
{
    const char *hash = strchr(text->bytes, '#');
    while (hash != NULL && strchr(hash, '\n') < text->bytes + at)
        hash = strchr(hash + 1, '#');
    return hash != NULL && strchr(hash, '\n') == text->bytes + at;
}

static void a_typo_never_silently_harms_another_puzzle(void **state)
{
    (void)state;
    static const char keys[] = "0159.-_*xOlqZ ,;|\t\n[]\"/:=";
    static document text, want, mistyped;
    static reading clean, found;
    sudoku_random random = sudoku_random_stream(1, 0);
    for (size_t i = 0; i < COUNT(shapes); i++) {
        if (is_spared(shapes[i]))
            continue;
        load_shape(shapes[i], &text, &want);
        read_document(&text, &clean);
        for (size_t typo = 0; typo < 3 * text.size; typo += (size_t)sampling_step()) {
            /* At each place: replace, insert, delete. */
            const size_t at = typo / 3, added = typo % 3 != 2, removed = typo % 3 != 1;
            if (removed && ends_comment(&text, at))
                continue; /* the next line would rightly be part of it */
            mistyped.size = 0;
            put_bytes(&mistyped, text.bytes, at);
            put_bytes(&mistyped, &keys[sudoku_random_below(&random, sizeof keys - 1)], added);
            put(&mistyped, text.bytes + at + removed);
            read_bytes(mistyped.bytes, mistyped.size, (feeding){0}, &found);
            if (!is_fair(&clean, &found))
                fail_msg("a typo at byte %zu of %s does harm: %.40s", at, shapes[i],
                         mistyped.bytes + (at < 20 ? 0 : at - 20));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_reads_right),
        cmocka_unit_test(utf16_is_refused),
        cmocka_unit_test(shapes_may_be_saved_in_other_ways),
        cmocka_unit_test(shapes_may_have_a_title),
        cmocka_unit_test(shapes_may_follow_each_other),
        cmocka_unit_test(broken_files_name_their_line_and_cause),
        cmocka_unit_test(a_typo_never_silently_harms_another_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
