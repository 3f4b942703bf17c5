#include "read/cells/words.h"

/* ---- Words. Each take_ function fills in the word and steps over it, or returns false. ---- */

/* The blank symbol of two things taken together. A list of numbers may have both 0 and null. */
static char joint_blank(char a, char b)
{
    if (a == BLANK_NONE || a == b || (a == BLANK_NAMED && b == '0'))
        return b;
    return (char)(b == BLANK_NONE || (a == '0' && b == BLANK_NAMED) ? a : BLANK_MIXED);
}

static void add_cell(sudoku_run *word, int32_t code)
{
    if (!is_given(code)) {
        word->blanks++;
        word->blank = joint_blank(word->blank, (char)code);
    }
    if (word->cells < CELLS)
        word->values.cells[word->cells] = (uint8_t)(is_given(code) ? code - '0' : 0);
    word->cells++;
}

static void clear_cells(sudoku_run *word)
{
    word->words = 1;
    word->length = word->cells = word->blanks = word->letters = word->letter = 0;
    word->blank = BLANK_NONE;
    word->ragged = word->in_threes = false;
}

bool sudoku_read_spaced(sudoku_text text, sudoku_run *word)
{
    clear_cells(word);
    word->text = text;
    bool adjacent_blanks = false;
    for (int32_t before = 0, code; text.at < text.end; before = code) {
        code = take_character(&text);
        if (code != ' ' && !is_given(code))
            return false;
        adjacent_blanks |= code == ' ' && before == ' ';
        add_cell(word, code);
    }
    word->length = word->cells;
    /* Numbers with a space after each may be 81 characters by chance. */
    const bool is_grid = word->cells == CELLS && (adjacent_blanks || word->blanks <= DIGITS + 3);
    const bool near_miss = word->cells >= MANY_CELLS && word->cells - word->blanks < CELLS - 1 &&
                           adjacent_blanks && word->blanks < word->cells;
    return word->blanks > 0 && (word->cells == DIGITS || is_grid || near_miss);
}

/* `""` as a blank in a list, or a string with spaces for its blanks. */
static bool take_quoted(sudoku_text *text, sudoku_run *word)
{
    sudoku_text inside = {text->at + 1, text->end};
    inside.end = text_find(inside, *text->at);
    if (inside.end == text->end)
        return false;
    const sudoku_text after = {inside.end + 1, text->end};
    if (next_kind(after) != SEPARATOR || (after.at < after.end && *after.at == *text->at))
        return false;
    if (text_is(inside, "") || text_is(inside, " ")) {
        clear_cells(word);
        add_cell(word, BLANK_NAMED);
    } else if (!sudoku_read_spaced(inside, word)) {
        return false;
    }
    *text = after;
    return true;
}

/* A short cut for the commonest word. Markdown may have set it in bold, and a full grid may end a
 * sentence. */
static bool take_plain_puzzle(sudoku_text *text, sudoku_run *word)
{
    sudoku_text rest = *text;
    const bool bold = text_skip(&rest, "**");
    if (text_size(rest) < CELLS || rest.at[1] == ' ')
        return false;
    const cells_kind kind = convert_cells(rest.at, '.', true, &word->values);
    rest.at += CELLS;
    if (kind == CELLS_OTHER || (bold && !text_skip(&rest, "**")))
        return false;
    if (kind == CELLS_FULL)
        text_skip(&rest, ".");
    if (next_kind(rest) != SEPARATOR)
        return false;
    word->length = word->cells = CELLS;
    word->blanks = CELLS - sudoku_count_givens(&word->values);
    word->blank = '.';
    *text = rest;
    return true;
}

static bool take_named_blank(sudoku_text *text, sudoku_run *word)
{
    static const char *const names[] = {"null", "None", "NaN", "nan", "nil",
                                        "NA",   "N/A",  "n/a", "-1"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        sudoku_text rest = *text;
        if (*rest.at == *names[i] && text_skip(&rest, names[i]) && next_kind(rest) == SEPARATOR) {
            add_cell(word, BLANK_NAMED);
            *text = rest;
            return true;
        }
    }
    return false;
}

/* `5.0` as pandas writes a cell, or `5.` and `5.000000000000000000e+00` as NumPy does. */
static bool take_float(sudoku_text *text, sudoku_run *word)
{
    sudoku_text rest = *text;
    const bool is_blank = text_skip(&rest, "-1.");
    if (!is_blank && (text_skip_digits(&rest) != 1 || !text_skip(&rest, ".")))
        return false;
    const int zeros = text_skip_any(&rest, "0");
    if ((!text_skip(&rest, "e+00") && (zeros > 6 || is_blank)) || next_kind(rest) != SEPARATOR ||
        (rest.at < rest.end && *rest.at == '+'))
        return false;
    word->length = 2 + (zeros > 0);
    add_cell(word, is_blank ? BLANK_NAMED : *text->at);
    *text = rest;
    return true;
}

/* Numbers joined by dots, dashes or slashes: a date, an address, a long fraction, the forums'
 * 7.1/1.2/1.2. A row such as `1.2.3.4.5` differs in its length and in having no zero. */
static bool skip_figure(sudoku_text *text)
{
    const char *const start = text->at;
    int slashes = 0, longest = 0, groups = 1;
    for (;; groups++) {
        const int digits = text_skip_digits(text);
        longest = digits > longest ? digits : longest;
        if (text_size(*text) < 2 || !is_one_of(*text->at, ".-/") || text->at[1] < '0' ||
            text->at[1] > '9')
            break;
        slashes += *text->at++ == '/';
    }
    const sudoku_text figure = {start, text->at};
    const size_t length = text_size(figure);
    if (slashes >
        0) /* which may also separate rows or boxes, as in `53.1.7/..9` or `530/070/000` */
        return slashes == 2 && ((groups == 3 && length <= 10 && longest != 3) || groups == 6);
    return groups > 1 && length >= 7 && length < 2 * MANY_CELLS - 1 &&
           (text_has(figure, '0') || (length > DIGITS + 1 && groups <= 4));
}

/* A hash, or an id such as 56b1d189-30ce-4f95. In a puzzle, two such letters would be typos. */
static bool skip_hash(sudoku_text *text)
{
    int letters = 0, length = 0;
    for (; text->at < text->end && is_one_of(*text->at, "0123456789-abcdefABCDEF"); text->at++) {
        letters += is_letter(*text->at);
        length++;
    }
    return letters >= 2 && letters * 5 < length * 4 && length > 16 && length != CELLS &&
           length != 16 * 16 && (length < CELLS - 1 || letters > 8);
}

static bool take_figures(bool skip(sudoku_text *), sudoku_text *text, sudoku_run *word)
{
    sudoku_text rest = *text;
    if (!is_one_of(*rest.at, "0123456789abcdefABCDEF") || !skip(&rest) ||
        !(next_kind(rest) == SEPARATOR || *rest.at == 'T'))
        return false;
    sudoku_text marked = *text; /* `1.743.6.532+68` may go on to a puzzle with placed digits */
    if (rest.at < rest.end && *rest.at == '+' &&
        text_skip_any(&marked, "0123456789.+") >= MANY_CELLS)
        return false;

    word->length = word->letters = (int)(rest.at - text->at);
    word->letter = (unsigned char)*text->at;
    *text = rest;
    return true;
}

/* With `pluses`, a + before a digit says that it was placed, and does not end the word. */
static void take_characters(sudoku_text *text, bool pluses, sudoku_run *word)
{
    int lookalikes = 0;
    clear_cells(word);
    for (sudoku_text after = *text; after.at < after.end; *text = after) {
        const int32_t code = take_character(&after);
        const character_kind kind = kind_of(code);
        if (kind == SEPARATOR && pluses && code == '+' && next_kind(after) == DIGIT)
            continue;
        if (kind == SEPARATOR)
            break;
        word->length++;
        if (kind == DIGIT || kind == BLANK) {
            add_cell(word, code);
        } else {
            lookalikes += kind == LOOKALIKE;
            word->letters++;
            word->letter = word->letter != 0 ? word->letter : code;
        }
    }
    if (word->letters == lookalikes) {
        word->cells += lookalikes;
        word->blanks += lookalikes;
        word->letters = 0;
    }
}

/* A + may also be a wall, as in `53.+.7.+...`, so it joins only what makes a row or a puzzle. */
static void take_any(sudoku_text *text, sudoku_run *word)
{
    sudoku_text rest = *text;
    take_characters(text, false, word);
    if (text->at == text->end || *text->at != '+' || word->letters > 0 || word->cells == CELLS)
        return;
    sudoku_run joined = *word;
    take_characters(&rest, true, &joined);
    if (joined.cells == DIGITS || joined.length >= MANY_CELLS) {
        *word = joined;
        *text = rest;
    }
}

static void take_word(sudoku_text *text, sudoku_run *word)
{
    const char first = *text->at;
    clear_cells(word);
    if ((is_given(first) || first == '0' || first == '.') && text_size(*text) > 1 &&
        is_one_of(text->at[1], " ,")) { /* a short cut for the commonest cell */
        word->length = 1;
        add_cell(word, *text->at++);
        return;
    }
    if (take_plain_puzzle(text, word) || (is_one_of(first, "nN-") && take_named_blank(text, word)))
        return;
    if (!take_float(text, word) && !take_figures(skip_figure, text, word) &&
        !take_figures(skip_hash, text, word))
        take_any(text, word);
}

/* Whether a `#` opens a comment. `before` is the separator just before it, if any. */
static bool opens_comment(const sudoku_scanner *scanner, int32_t before, sudoku_text after)
{
    sudoku_text error = after; /* a spreadsheet's #N/A or #REF! */
    if (scanner->quoted || text_skip(&error, "N/A") ||
        (text_skip_any(&error, "ADEFILMNRUV/0") >= 3 && text_skip(&error, "!")))
        return false;
    const character_kind next = next_kind(after);
    const bool number_sign =
        (next == DIGIT || next == BLANK) && (scanner->after_label || scanner->cells < DIGITS);
    return !scanner->begun || (is_one_of(before, " \t") && !number_sign) ||
           text_skip_any(&after, " \t") > 0;
}

/* The separators met so far between two words. */
typedef struct {
    int32_t last;
    int count, closers;
    bool comma;
} gap;

static sudoku_joint joint_of(int32_t code, gap *so_far)
{
    const int32_t last = so_far->last;
    so_far->last = code;
    so_far->count++;
    switch (code) {
    case ' ':
        return last == ':' && so_far->count == 2 ? JOINT_BREAK : JOINT_PLAIN;
    case ',':
        so_far->comma = true;
        return JOINT_PLAIN;
    case '"':
    case '\'':
        return JOINT_QUOTE;
    case '|':
    case ';':
    case '/':
        return code == '/' && last == '/' ? JOINT_BREAK : JOINT_WALL;
    case ']':
    case '}':
    case ')':
        return so_far->closers++ > 0 ? JOINT_BREAK : JOINT_WALL;
    case '[':
    case '{':
        return so_far->closers == 0 && (so_far->comma || last == code) ? JOINT_BREAK : JOINT_PLAIN;
    default:
        return code == '=' ? JOINT_BREAK : JOINT_PLAIN;
    }
}

bool sudoku_next_word(sudoku_scanner *scanner, sudoku_run *word)
{
    sudoku_text *const text = &scanner->rest;
    gap so_far = {0};
    word->joint = JOINT_PLAIN;
    word->look = 0;
    const char *start;
    for (;;) {
        if (text->at == text->end)
            return false;
        sudoku_text after = *text;
        const int32_t code = take_character(&after);
        start = text->at;
        if (kind_of(code) != SEPARATOR) {
            take_word(text, word);
            break;
        }
        const bool may_open = so_far.count > 0 ? so_far.last != code : !scanner->begun;
        const sudoku_joint joint = code == '#' ? JOINT_PLAIN : joint_of(code, &so_far);
        word->joint = joint > word->joint ? joint : word->joint;
        if (joint == JOINT_QUOTE && *start == code && may_open && take_quoted(text, word))
            break;
        if (code == '#' && opens_comment(scanner, so_far.last, after)) {
            scanner->comment = scanner->comment != NULL ? scanner->comment : start;
            after.at = text_find(after, '\n');
        } else if (joint != JOINT_QUOTE) {
            word->look = word->look * 31 + (uint32_t)code;
        }
        scanner->quoted ^= code == '"';
        scanner->begun |= code > ' ' && code != 0xFEFF;
        *text = after;
    }
    word->text = (sudoku_text){start, text->at};
    word->gap = so_far.count;
    scanner->after_label = word->letter != 0;
    scanner->cells += word->letter == 0 ? word->cells : 0;
    scanner->begun = true;
    return true;
}

/* ---- Runs ---- */

/* `group` counts the cells since the last wall. */
static bool continues(const sudoku_run *run, int group, const sudoku_run *word)
{
    if (run->letter != 0 || word->letter != 0 || word->cells >= MANY_CELLS)
        return false;
    if (word->joint == JOINT_BREAK || (word->joint != JOINT_PLAIN && group >= MANY_CELLS))
        return false;
    return word->cells * run->words == run->cells &&
           (word->length == run->length || word->length == 0 || run->length == 0) &&
           joint_blank(run->blank, word->blank) != BLANK_MIXED;
}

static void append(sudoku_run *run, const sudoku_run *word)
{
    for (int i = 0; i < word->cells && run->cells + i < CELLS; i++)
        run->values.cells[run->cells + i] = word->values.cells[i];
    run->text.end = word->text.end;
    run->words++;
    run->length = word->length != 0 ? word->length : run->length;
    run->cells += word->cells;
    run->blanks += word->blanks;
    run->blank = joint_blank(run->blank, word->blank);
    run->gap = word->gap > run->gap ? word->gap : run->gap;
    run->look = run->look * 1000003 + word->look;
}

/* Whether a wide gap sets a little text apart from the row before it, as on a screen:
 *     5 3 . . 7 . . . .     2 hints left
 * The same gap may also divide the rows of a puzzle on one line, and then many cells follow. */
static bool ends_row(const sudoku_run *run, const sudoku_scanner *scanner)
{
    if (run->cells != DIGITS || scanner->next.gap < 3 || scanner->next.gap <= run->gap)
        return false;
    sudoku_scanner ahead = *scanner;
    int cells = ahead.next.cells;
    while (cells < DIGITS - 1 && sudoku_next_word(&ahead, &ahead.next) && ahead.next.letter == 0)
        cells += ahead.next.cells;
    return cells < DIGITS - 1;
}

bool sudoku_next_run(sudoku_scanner *scanner, sudoku_run *run)
{
    sudoku_run *const word = &scanner->next;
    if (!scanner->has_next && !sudoku_next_word(scanner, word))
        return false;
    *run = *word;
    run->gap = 0;
    run->look = 0;
    int group = word->cells;
    bool walls_in_threes = true;
    scanner->has_next = sudoku_next_word(scanner, word);
    while (scanner->has_next && continues(run, group, word) && !ends_row(run, scanner)) {
        if (word->joint == JOINT_WALL || (word->joint == JOINT_QUOTE && group == DIGITS)) {
            run->ragged |= group == 2 || (group > 3 && group % DIGITS != 0);
            walls_in_threes &= group == 3;
            group = 0;
        }
        group += word->cells;
        append(run, word);
        scanner->has_next = sudoku_next_word(scanner, word);
    }
    run->in_threes = run->cells == 3 * run->words || (walls_in_threes && group == 3);
    return true;
}
