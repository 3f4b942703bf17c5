#include "support/documents.h"

#define PICK(random, array) ((array)[sudoku_random_below(random, (int)COUNT(array))])

static bool one_in(sudoku_random *random, int odds)
{
    return sudoku_random_below(random, odds) == 0;
}

/* Writes a pattern with the number for each %, a random digit for each ^ and a hexadecimal one for
 * each ~. */
static void put_pattern(document *out, const char *pattern, int number, sudoku_random *random)
{
    for (const char *at = pattern; *at != '\0'; at++) {
        char piece[16] = {*at};
        if (*at == '%')
            snprintf(piece, sizeof piece, "%d", number);
        else if (*at == '^' || *at == '~')
            piece[0] = "0123456789abcdef"[sudoku_random_below(random, *at == '^' ? 10 : 16)];
        put(out, piece);
    }
}

/* How a grid is spelt: what goes before it, between two cells, between two rows, and after it. */
typedef struct {
    const char *before, *gap, *row_gap, *after, *blank;
} spelling;

static void put_grid(document *out, const sudoku_grid *grid, const spelling *how, int cells)
{
    put(out, how->before);
    for (int cell = 0; cell < cells; cell++) {
        put(out, cell == 0 ? "" : cell % DIGITS == 0 ? how->row_gap : how->gap);
        put(out, grid->cells[cell] != 0 ? (const char[]){(char)('0' + grid->cells[cell]), 0}
                                        : how->blank);
    }
    put(out, cells == CELLS ? how->after : "");
}

static void draw_puzzles(sudoku_random *random, bool damage, sample *out)
{
    out->text.size = 0;
    out->text.bytes[0] = '\0';
    out->count = 1 + damage + sudoku_random_below(random, MOST_RECORDS - 1);
    for (int i = 0; i < out->count; i++) {
        out->solutions[i] = random_solution(random);
        out->puzzles[i] =
            random_givens(random, &out->solutions[i], 22 + sudoku_random_below(random, 24));
    }
    out->damaged = damage ? sudoku_random_below(random, out->count) : UNDAMAGED;
    out->has_solutions = one_in(random, 2);
    out->id_name = NULL;
}

/* ---- Records ---- */

typedef enum { HAS_PUZZLE, HAS_SOLUTION, HAS_ID, HAS_TEXT, HAS_JSON } role;

typedef struct {
    const char *name;
    role role;
    const char *patterns[10]; /* of which each record has one, up to the first NULL */
} column;

static const column ids[] = {
    {"id", HAS_ID, {"%"}},
    {"#", HAS_ID, {"#%"}},
    {"No.", HAS_ID, {"%."}},
    {"name", HAS_ID, {"Puzzle %"}},
    {"Puzzle #", HAS_ID, {"10%"}},
    {"gr\xC3\xB6\xC3\x9F"
     "e",
     HAS_ID,
     {"\xC3\xA9%"}},
    {"uuid", HAS_ID, {"~~~~~~~~-~~~~-4~~~-~~~~-~~~~~~~~~~~~"}},
    {"sha", HAS_ID, {"~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"}},
    {"ref", HAS_ID, {"[%] a/b"}}};

/* A table has only the first few. */
enum { TABLE_OTHERS = 8 };
static const column others[] = {
    {"level", HAS_TEXT, {"easy", "hard", ""}},
    {"# of clues", HAS_TEXT, {"2^"}},
    {"2024", HAS_TEXT, {"^^", "0"}},
    {"rating", HAS_TEXT, {"^.^^^^^^^^^^^^^^^", "0.0000^^^^^^^^^^^^^^^", "^,^"}},
    {"date", HAS_TEXT, {"2024-01-1^ 10:32:07", "1700000^^^", "2024-05-1^T10:00:00.000Z"}},
    {"host", HAS_TEXT, {"10.0.12.7", "https://example.org/a?b=%#c", "ann@example.org"}},
    {"state", HAS_TEXT, {"solved", "open", "CA"}},
    {"note",
     HAS_TEXT,
     {"He said \"no\", twice; then\tleft", "two\nlines", "{draft}", "// todo", "-- none --",
      "Solution pending", "", "# 3 of 9", "puzzle", "[\"a\"]"}},
    {"meta",
     HAS_JSON,
     {"{\"key\": \"~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\", \"tags\": []}", "{}", "null"}},
    {"tags",
     HAS_JSON,
     {"[]", "[{}]", "[\"a\", \"b\"]", "[1, 2, 3]", "[{\"a\": \"\"}, {\"a\": null}]"}},
    {"done", HAS_JSON, {"true", "false", "^.^^^^^^^^^^^^^^^^"}},
    {"moves",
     HAS_JSON,
     {"[[^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], "
      "[^, ^], "
      "[^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^], [^, ^]]",
      "[[^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], "
      "[^, ^, ^], "
      "[^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, "
      "^, ^], "
      "[^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, ^, ^], [^, "
      "^, ^]]"}}};

enum { MOST_COLUMNS = 6 };

/* Returns how many. A first record with only a full grid, under no telling name, is a puzzle. */
static int draw_columns(sudoku_random *random, int other_kinds, sample *out,
                        column columns[MOST_COLUMNS])
{
    static const char *const puzzle_names[] = {"puzzle", "Puzzle", "quizzes", "question",
                                               "board",  "input",  "p",       "state0"};
    static const char *const solution_names[] = {"solution", "answer", "solved",
                                                 "target",   "output", "s"};
    const int puzzle = sudoku_random_below(random, COUNT(puzzle_names));
    const int solution =
        sudoku_random_below(random, out->damaged == 0 && puzzle > 2 ? 2 : COUNT(solution_names));
    int count = 0;
    columns[count++] = (column){.name = puzzle_names[puzzle], HAS_PUZZLE};
    columns[count++] = PICK(random, ids);
    out->id_name = columns[1].name;
    if (out->has_solutions)
        columns[count++] = (column){.name = solution_names[solution], HAS_SOLUTION};
    for (int i = 0; i < other_kinds && count < MOST_COLUMNS; i++)
        if (one_in(random, 4))
            columns[count++] = others[i];
    for (int i = count; i > 1; i--) {
        const int k = sudoku_random_below(random, i);
        const column moved = columns[k];
        columns[k] = columns[i - 1];
        columns[i - 1] = moved;
    }
    return count;
}

/* A damaged puzzle is missing, or cut short. */
static void draw_value(sudoku_random *random, const column *field, const spelling *how, sample *out,
                       int i, document *value)
{
    int patterns = 0;
    while (patterns < (int)COUNT(field->patterns) && field->patterns[patterns] != NULL)
        patterns++;
    value->size = 0;
    put(value, "");
    if (patterns > 0)
        put_pattern(value, field->patterns[sudoku_random_below(random, patterns)], i + 1, random);
    else if (field->role == HAS_SOLUTION || i != out->damaged)
        put_grid(value, field->role == HAS_PUZZLE ? &out->puzzles[i] : &out->solutions[i], how,
                 CELLS);
    else if (how->before[0] == '\0' && one_in(random, 2))
        put_grid(value, &out->puzzles[i], how, 20 + sudoku_random_below(random, 60));
    if (field->role == HAS_ID)
        memcpy(out->ids[i], value->bytes, value->size + 1);
}

static void put_field(document *out, const char *value, const char *delimiter, bool always_quotes)
{
    const bool quotes =
        always_quotes || strpbrk(value, "\"\n") != NULL || strstr(value, delimiter) != NULL;
    put(out, quotes ? "\"" : "");
    for (const char *at = value; *at != '\0'; at++)
        put_bytes(out, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    put(out, quotes ? "\"" : "");
}

void write_table(sudoku_random *random, bool damage, sample *out)
{
    static const spelling spellings[] = {{"", "", "", "", "."},          {"", "", "", "", "0"},
                                         {"", "", "", "", "."},          {"", "", "", "", "0"},
                                         {"", "", "\n", "", "."},        {"", " ", " ", "", "0"},
                                         {"[[", ", ", "], [", "]]", "0"}};
    static const char *const delimiters[] = {",", ",", ";", "\t"}, *const ends[] = {"\n", "\r\n"};
    static const char *const titles[] = {"",
                                         "",
                                         "",
                                         "\xEF\xBB\xBF",
                                         "Made in May, by Ann\n\n",
                                         "# exported 2024-01-15\n",
                                         "My puzzles\n"};
    static document value;
    column columns[MOST_COLUMNS];
    draw_puzzles(random, damage, out);
    const int count = draw_columns(random, TABLE_OTHERS, out, columns);
    const spelling *how = &PICK(random, spellings);
    const char *const delimiter = PICK(random, delimiters), *const end = PICK(random, ends);
    const bool always_quotes = one_in(random, 4),
               has_header = out->damaged == 0 || how->row_gap[0] == '\n' || !one_in(random, 4);
    put(&out->text, PICK(random, titles));
    for (int i = -has_header; i < out->count; i++) {
        for (int k = 0; k < count; k++) {
            if (i >= 0)
                draw_value(random, &columns[k], how, out, i, &value);
            put_field(&out->text, i < 0 ? columns[k].name : value.bytes, delimiter, always_quotes);
            put(&out->text, k + 1 < count                              ? delimiter
                            : i + 1 < out->count || !one_in(random, 4) ? end
                                                                       : "");
        }
    }
    out->id_name = has_header ? out->id_name : NULL;
}

static void put_string(document *out, const char *value)
{
    put(out, "\"");
    for (const char *at = value; *at != '\0'; at++) {
        const bool is_e_acute = strncmp(at, "\xC3\xA9", 2) == 0,
                   is_o_umlaut = strncmp(at, "\xC3\xB6", 2) == 0;
        put(out, *at == '"'    ? "\\\""
                 : *at == '\n' ? "\\n"
                 : *at == '\t' ? "\\t"
                 : is_e_acute  ? "\\u00e9"
                 : is_o_umlaut ? "\\u00f6"
                               : (const char[]){*at, 0});
        at += is_e_acute || is_o_umlaut;
    }
    put(out, "\"");
}

/* Copies JSON without its spaces, or with each member on a line of its own. */
static void put_spaced(document *out, const char *json, const char *indent)
{
    int depth = 0;
    bool in_string = false;
    for (const char *at = json; *at != '\0'; at++) {
        const bool is_closer = !in_string && (*at == '}' || *at == ']');
        depth -= is_closer;
        if (indent != NULL && !in_string && at > json &&
            (is_closer != (strchr("{[,", at[-1]) != NULL))) {
            put(out, "\n");
            for (int i = 0; i < depth; i++)
                put(out, indent);
        }
        put_bytes(out, at, in_string && *at == '\\' ? 2 : in_string || *at != ' ');
        depth += !in_string && (*at == '{' || *at == '[');
        in_string ^= *at == '"';
        at += *at == '\\';
    }
}

void write_json(sudoku_random *random, bool damage, sample *out)
{
    static const spelling spellings[] = {{"", "", "", "", "."},
                                         {"", "", "", "", "0"},
                                         {"", "", "\n", "", "."},
                                         {"[", ", ", ", ", "]", "0"},
                                         {"[[", ", ", "], [", "]]", "null"},
                                         {"[\"", "", "\", \"", "\"]", "."}};
    static const char *const wrappers[][3] = {{"", "\n", "\n"},
                                              {"", "\n", "\n"},
                                              {"[", ", ", "]\n"},
                                              {"[\n", ",\n", "\n]"},
                                              {"{\"version\": 2, \"data\": [", ", ", "]}\n"},
                                              {"{\"items\": [", ", ", "], \"count\": 3}"}};
    static const char *const indents[] = {NULL, "", "  ", "\t"};
    static document value, plain;
    column columns[MOST_COLUMNS];
    draw_puzzles(random, damage, out);
    const int count = draw_columns(random, COUNT(others), out, columns);
    const spelling *how = &PICK(random, spellings);
    const char *const *wrapper = PICK(random, wrappers);
    const bool is_nested = one_in(random, 6);
    plain.size = 0;
    for (int i = 0; i < out->count; i++) {
        put(&plain, wrapper[i > 0]);
        for (int k = 0; k < count; k++) {
            const column *field = &columns[(k + (is_nested ? i : 0)) % count];
            const bool is_grid = field->role <= HAS_SOLUTION;
            put(&plain, k == 0 ? "{" : ", ");
            put_string(&plain, field->name);
            put(&plain, is_grid && is_nested ? ": {\"cells\": " : ": ");
            draw_value(random, field, how, out, i, &value);
            if (field->role == HAS_JSON || (is_grid && how->before[0] != '\0'))
                put(&plain, value.size > 0 ? value.bytes : "null");
            else
                put_string(&plain, value.bytes);
            put(&plain, is_grid && is_nested ? "}" : "");
        }
        put(&plain, "}");
    }
    put(&plain, wrapper[2]);
    if (one_in(random, 2))
        put_spaced(&out->text, plain.bytes, PICK(random, indents));
    else
        put(&out->text, plain.bytes);
}

/* ---- Free text ---- */

/* Whether so many cells of the puzzle look like a title too: a number such as 1704200900201, a row
 * of zeros, or an address such as 46.173.59.78. The man page names this as damage that cannot be
 * seen. */
static bool could_be_a_title(const sudoku_grid *puzzle, const spelling *how, int cells)
{
    int blanks = 0, pairs = 0;
    for (int i = 0; i < cells; i++) {
        blanks += puzzle->cells[i] == 0;
        pairs += i > 0 && puzzle->cells[i] + puzzle->cells[i - 1] == 0;
    }
    if (cells < DIGITS || cells >= 3 * DIGITS)
        return false;
    return blanks == cells ||
           (how->blank[0] == '0' ? cells == DIGITS || (cells == 13 && puzzle->cells[0] == 1)
                                 : pairs == 0);
}

void write_free_text(sudoku_random *random, bool damage, sample *out)
{
    enum { ONE_LINE_SPELLINGS = 10 };
    static const spelling spellings[] = {{"", "", "", "", "."},
                                         {"", "", "", "", "0"},
                                         {"", "", "", "", "-"},
                                         {"", " ", " ", "", "0"},
                                         {"", ",", ",", "", "0"},
                                         {"[[", ", ", "], [", "]]", "0"},
                                         {"\"", "", "", "\",", "."},
                                         {"Puzzle: ", "", "", "", "."},
                                         {"https://example.org/play?p=", "", "", "&level=2", "0"},
                                         {"  grid: \"", "", "", "\"", "0"},
                                         {"", "", "\n", "", "."},
                                         {"", "", "\n", "\n", "0"},
                                         {"", " ", "\n", "\n", "0"},
                                         {"| ", " | ", " |\n| ", " |", "."},
                                         {"[[", ", ", "],\n [", "]]", "0"},
                                         {"", ",", "\n", "\n", "0"}};
    static const char *const titles[] = {"%",
                                         "%.",
                                         "10%",
                                         "#%",
                                         "No. %",
                                         "Grid 0%",
                                         "Puzzle %:",
                                         "- id: %",
                                         "(%)",
                                         "=== % ===",
                                         "2024-01-1^",
                                         "1^/01/2024",
                                         "Monday, % May 2024",
                                         "10:3^",
                                         "2024-01-15 10:30:0^",
                                         "17000000^^",
                                         "127.0.0.1",
                                         "192.168.1.%",
                                         "https://example.org/%",
                                         "ann@example.org",
                                         "221B Baker Street, NW1 6XE",
                                         "# solved",
                                         "// todo %",
                                         "-- % --",
                                         "Board state:",
                                         "Progress",
                                         "Solved in ^.^^^^^^^^^^^^^^ s",
                                         "Rating: ^.^",
                                         "Clues: 2^; level: hard",
                                         "~~~~~~~~-~~~~-4~~~-~~~~-~~~~~~~~~~~~",
                                         "Sudoku",
                                         "Puzzle",
                                         "<h2>Sudoku %</h2>",
                                         "[Puzzle %]",
                                         "id=%"};
    draw_puzzles(random, damage, out);
    const spelling *how =
        &spellings[sudoku_random_below(random, damage ? ONE_LINE_SPELLINGS : COUNT(spellings))];
    const char *const title = one_in(random, 3) ? NULL : PICK(random, titles);
    const bool is_spaced = one_in(random, 3);
    out->has_solutions &= !damage && one_in(random, 2);
    for (int i = 0; i < out->count; i++) {
        if (title != NULL) {
            put_pattern(&out->text, title, i + 7, random);
            put(&out->text, "\n");
        }
        /* Above the first puzzle, or below a title, a few digits may as well be a title. */
        int fewest = i == 0 || title != NULL || is_spaced ? DIGITS : 1;
        while (how->blank[0] == '-' && out->puzzles[i].cells[fewest - 1] == 0 && fewest < CELLS - 1)
            fewest++; /* and dashes alone are a rule */
        const int cells =
            i == out->damaged ? fewest + sudoku_random_below(random, CELLS - fewest) : CELLS;
        put_grid(&out->text, &out->puzzles[i], how,
                 could_be_a_title(&out->puzzles[i], how, cells) ? 3 * DIGITS : cells);
        put(&out->text, "\n");
        if (out->has_solutions) {
            put(&out->text, "Solution:\n");
            put_grid(&out->text, &out->solutions[i],
                     &spellings[how < spellings + ONE_LINE_SPELLINGS ? 0 : how - spellings], CELLS);
            put(&out->text, "\n");
        }
        put(&out->text, is_spaced ? "\n" : "");
    }
}
