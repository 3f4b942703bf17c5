#include "read/position.h"

#include "read/symbol.h"
#include "read/words.h"

static void add_place(sudoku_places *places, int value)
{
    places->values[places->count++] = (uint8_t)value;
    places->digits += value != 0;
}

static bool read_columns(sudoku_text line, sudoku_places *places)
{
    *places = (sudoku_places){.delimiter = ' '};
    while (line.at < line.end && places->count < DIGITS) {
        const sudoku_symbol symbol = sudoku_take_symbol(&line);
        if (symbol.kind != SYMBOL_DIGIT && symbol.code != ' ')
            return false;
        add_place(places, symbol.code == ' ' ? 0 : symbol.code - '0');
    }
    return line.at == line.end && places->count == DIGITS;
}

/* What lies between the first `open` and the last `close`; the whole text if there is no pair. */
static sudoku_text inside(sudoku_text text, char open, char close)
{
    const char *first = text_find(text, open);
    for (const char *end = text.end; end - first > 1; end--)
        if (end[-1] == close)
            return (sudoku_text){first + 1, end - 1};
    return text;
}

/* The fields of a Markdown row lie within its outer bars, those of a list within its brackets. */
static sudoku_text fields_of(sudoku_text line, char delimiter)
{
    sudoku_text start = line;
    text_skip_any(&start, " \t");
    if (delimiter == '|' && text_skip(&start, "|"))
        return inside(line, '|', '|');
    return inside(line, '[', ']');
}

/* Returns false if the field is empty. */
static bool add_field(sudoku_text field, bool first, sudoku_places *places)
{
    sudoku_words words = {.rest = field};
    sudoku_word word, second;
    if (!sudoku_next_word(&words, &word)) {
        add_place(places, 0);
        return false;
    }
    const bool alone = !sudoku_next_word(&words, &second);
    const bool cell = alone && word.letter == 0 && word.cells == 1;
    const bool name = alone && first && word.letter != 0 && word.length <= 2;
    if (!name) {
        add_place(places, cell ? word.values[0] : 0);
        places->spoiled += !cell;
    }
    return true;
}

static bool read_fields(sudoku_text line, char delimiter, sudoku_places *places)
{
    if (text_find(line, delimiter) == line.end)
        return false;
    *places = (sudoku_places){.delimiter = delimiter};
    const sudoku_text fields = fields_of(line, delimiter);
    bool some_empty = false;
    for (const char *at = fields.at; places->count < CELLS && places->spoiled <= 1;) {
        const sudoku_text field = {at, text_find((sudoku_text){at, fields.end}, delimiter)};
        some_empty |= !add_field(field, at == fields.at, places);
        if (text_find(field, ']') < field.end && places->count % DIGITS != 0)
            return false; /* a nested list with a short or long row */
        if (field.end == fields.end)
            return some_empty && places->count >= DIGITS - 1 && places->spoiled <= 1;
        at = field.end + 1;
    }
    return false;
}

bool sudoku_read_places(sudoku_text line, sudoku_places *places)
{
    return read_columns(line, places) || read_fields(line, ',', places) ||
           read_fields(line, ';', places) || read_fields(line, '\t', places) ||
           read_fields(line, '|', places);
}
