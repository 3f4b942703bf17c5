#include "read/words.h"

#include "read/input.h"

static sudoku_symbol_kind next_kind(sudoku_text text)
{
    return text.at < text.end ? sudoku_take_symbol(&text).kind : SYMBOL_SEPARATOR;
}

static bool at_word_end(sudoku_text text)
{
    return next_kind(text) == SYMBOL_SEPARATOR;
}

/* Whether a `#` opens a comment. `before` is the separator just before it, if any. */
static bool opens_comment(const sudoku_words *words, int32_t before, sudoku_text after)
{
    sudoku_text error = after; /* a spreadsheet's #N/A or #REF! */
    if (words->quoted || text_skip(&error, "N/A") ||
        (text_skip_any(&error, "ADEFILMNRUV/0") >= 3 && text_skip(&error, "!")))
        return false;
    const sudoku_symbol_kind next = next_kind(after);
    const bool number_sign = (next == SYMBOL_DIGIT || next == SYMBOL_BLANK) &&
                             (words->after_label || words->cells < DIGITS);
    const bool spaced = before == ' ' || before == '\t';
    return !words->begun || (spaced && !number_sign) || text_skip_any(&after, " \t") > 0;
}

/* The joint that a separator makes. `before` is the spacing so far: after one, just its code. */
static sudoku_joint joint_of(int32_t code, uint32_t before, bool after_closer)
{
    switch (code) {
    case '"':
    case '\'':
        return JOINT_QUOTE;
    case '|':
    case '/':
    case ';':
        return JOINT_WALL;
    case ']':
    case '}':
    case ')':
        return after_closer ? JOINT_BREAK : JOINT_WALL;
    case '=':
        return JOINT_BREAK;
    default:
        return code == ' ' && before == ':' ? JOINT_BREAK : JOINT_PLAIN;
    }
}

/* Steps to the next word, noting what lies on the way. Returns false if there is none. */
static bool skip_separators(sudoku_words *words, sudoku_word *word)
{
    bool after_closer = false;
    int32_t before = 0;
    word->joint = JOINT_PLAIN;
    word->delimiters = 0;
    word->spacing = 0;
    for (sudoku_text after = words->rest; after.at < after.end; words->rest = after) {
        const sudoku_symbol symbol = sudoku_take_symbol(&after);
        const int32_t code = symbol.code;
        if (symbol.kind != SYMBOL_SEPARATOR)
            return true;
        if (code == '#' && opens_comment(words, before, after)) {
            words->rest.end = words->rest.at;
            break;
        }
        const sudoku_joint joint = code == '/' && before == '/'
                                       ? JOINT_BREAK
                                       : joint_of(code, word->spacing, after_closer);
        word->joint = joint > word->joint ? joint : word->joint;
        word->delimiters += code == ',' || code == ';' || (code == '\t' && words->begun);
        word->spacing = word->spacing * 31 + (uint32_t)code;
        after_closer |= code == ']' || code == '}' || code == ')';
        words->delimiters += code == ',' || code == ';' || code == '|';
        words->quoted ^= code == '"';
        words->begun |= code > ' ' && code != 0xFEFF;
        before = code;
    }
    return false;
}

/* Each take_ function below fills in the word and steps over it, or returns false. */

static bool take_plain_puzzle(sudoku_text *text, sudoku_word *word)
{
    sudoku_text rest = *text;
    const bool bold = text_skip(&rest, "**");
    if (text_size(rest) < CELLS || !sudoku_plain_cells(rest.at, word->values))
        return false;
    rest.at += CELLS;
    if ((bold && !text_skip(&rest, "**")) || !at_word_end(rest))
        return false;
    uint8_t blanks = word->values[CELLS - 1] == 0;
    for (int i = 0; i < CELLS - 1; i++) /* a multiple of 16, so compilers use vectors */
        blanks = (uint8_t)(blanks + (word->values[i] == 0));
    word->length = word->cells = CELLS;
    word->blanks = blanks;
    word->blank = '.';
    *text = rest;
    return true;
}

static bool take_named_blank(sudoku_text *text, sudoku_word *word)
{
    static const char *const names[] = {"null", "None", "NaN", "nan", "nil",
                                        "NA",   "N/A",  "n/a", "-1"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        sudoku_text rest = *text;
        if (*rest.at == *names[i] && text_skip(&rest, names[i]) && at_word_end(rest)) {
            word->cells = word->blanks = 1;
            word->blank = BLANK_NAMED;
            word->values[0] = 0;
            *text = rest;
            return true;
        }
    }
    return false;
}

/* `5.0` as pandas writes a cell, or `5.` as NumPy does. */
static bool take_float(sudoku_text *text, sudoku_word *word)
{
    sudoku_text rest = *text;
    if (text_skip_any(&rest, "0123456789") != 1 ||
        !(text_skip(&rest, ".0") || text_skip(&rest, ".")) || !at_word_end(rest))
        return false;
    word->length = (int)(rest.at - text->at);
    word->cells = 1;
    word->values[0] = (uint8_t)(*text->at - '0');
    word->blanks = word->values[0] == 0;
    word->blank = word->blanks > 0 ? '0' : BLANK_NONE;
    *text = rest;
    return true;
}

/* Such as 2024-01-15 or 5.1.2024 or 25/12/24. No row looks like that: a date has ten characters, or
 * slashes, or else the 0 of its year beside another kind of blank. */
static bool take_date(sudoku_text *text, sudoku_word *word)
{
    sudoku_text rest = *text, year = {text->end, text->end};
    for (int part = 0; part < 3; part++) {
        if (part > 0 && text_skip_any(&rest, "-./") != 1)
            return false;
        const sudoku_text number = rest;
        const int digits = text_skip_any(&rest, "0123456789");
        if (digits == 4 && part != 1 && text_size(year) == 0)
            year = number;
        else if (digits != 1 && digits != 2)
            return false;
    }
    const int length = (int)(rest.at - text->at);
    const bool recent = text_skip(&year, "20") || (length == 10 && text_skip(&year, "19")) ||
                        (length == 8 && text->at[2] == '/' && text->at[5] == '/');
    if (!recent || !(at_word_end(rest) || *rest.at == 'T'))
        return false;
    word->length = word->letters = length;
    word->letter = (unsigned char)*text->at;
    word->hex = false;
    *text = rest;
    return true;
}

static void take_symbols(sudoku_text *text, sudoku_word *word)
{
    int lookalikes = 0;
    for (sudoku_text after = *text; after.at < after.end; *text = after) {
        const sudoku_symbol symbol = sudoku_take_symbol(&after);
        if (symbol.kind == SYMBOL_SEPARATOR)
            break;
        word->length++;
        if (symbol.kind == SYMBOL_LETTER || symbol.kind == SYMBOL_LOOKALIKE) {
            lookalikes += symbol.kind == SYMBOL_LOOKALIKE;
            word->letters++;
            word->letter = word->letter != 0 ? word->letter : symbol.code;
            word->hex &= (symbol.code | 0x20) <= 'g';
            continue;
        }
        if (symbol.kind == SYMBOL_BLANK) {
            word->blanks++;
            word->blank = joint_blank(word->blank, (char)symbol.code);
        }
        if (word->cells < CELLS) {
            word->values[word->cells] =
                (uint8_t)(symbol.kind == SYMBOL_DIGIT ? symbol.code - '0' : 0);
        }
        word->cells++;
    }
    if (word->letters == lookalikes) {
        word->cells += lookalikes;
        word->blanks += lookalikes;
        word->letters = 0;
    }
}

bool sudoku_next_word(sudoku_words *words, sudoku_word *word)
{
    if (!skip_separators(words, word))
        return false;
    word->length = word->cells = word->blanks = word->letters = word->letter = 0;
    word->hex = true;
    word->blank = BLANK_NONE;
    sudoku_text *text = &words->rest;
    if (!take_plain_puzzle(text, word) && !take_named_blank(text, word) &&
        !take_float(text, word) && !take_date(text, word))
        take_symbols(text, word);
    words->after_label = word->letter != 0;
    words->cells += word->letter == 0 ? word->cells : 0;
    words->begun = true;
    return true;
}
