#include "read/position.h"

#include "read/words.h"

static void add_place(sudoku_places *places, int value)
{
    places->values[places->count++] = (uint8_t)value;
    places->digits += value != 0;
}

/* Whether the line is drawn as `form`, with a digit or a space for each @. */
static bool read_columns(sudoku_text line, const char *form, sudoku_places *places)
{
    places->count = places->digits = 0;
    for (; *form != '\0' && line.at < line.end; form++) {
        const sudoku_symbol symbol = sudoku_take_symbol(&line);
        if (*form == '@' && (symbol.kind == SYMBOL_DIGIT || symbol.code == ' '))
            add_place(places, symbol.code == ' ' ? 0 : symbol.code - '0');
        else if (symbol.code != *form || *form == '@')
            return false;
    }
    return line.at == line.end && places->count == DIGITS;
}

/* Takes what lies before the next delimiter, and that too. Returns false if there is none. */
static bool take_field(sudoku_text *text, char delimiter, sudoku_text *field)
{
    for (*field = (sudoku_text){text->at, text->at}; text->at < text->end; field->end = text->at)
        if (sudoku_take_symbol(text).code == delimiter)
            return true;
    return false;
}

/* The fields of a list lie between its first and its last bracket. */
static sudoku_text inside_brackets(sudoku_text text)
{
    const char *first = text_find(text, '[');
    for (const char *end = text.end; end - first > 1; end--)
        if (end[-1] == ']')
            return (sudoku_text){first + 1, end - 1};
    return text;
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
    places->named |= name;
    if (!name) {
        add_place(places, cell ? word.values[0] : 0);
        places->spoiled += !cell;
    }
    return true;
}

static bool read_fields(sudoku_text line, char delimiter, sudoku_places *places)
{
    *places = (sudoku_places){.delimiter = delimiter};
    sudoku_text rest = line, field;
    if (!take_field(&rest, delimiter, &field))
        return false;
    /* The fields of a Markdown row, which may be quoted, lie within its outer bars. */
    text_skip_any(&field, " \t>");
    const bool barred = delimiter == '|' && field.at == field.end;
    rest = barred ? rest : inside_brackets(line);
    bool some_empty = false;
    for (bool more = true, first = true; more; first = false) {
        more = take_field(&rest, delimiter, &field);
        if (barred && !more)
            break;
        if (places->count == CELLS || places->spoiled > 1)
            return false;
        some_empty |= !add_field(field, first, places);
        if (text_find(field, ']') < field.end && places->count % DIGITS != 0)
            return false; /* a nested list with a short or long row */
    }
    return some_empty && places->count >= DIGITS - 1 && places->spoiled <= 1;
}

bool sudoku_read_places(sudoku_text line, sudoku_places *places)
{
    static const char *const forms[] = {"@@@@@@@@@", "@ @ @ @ @ @ @ @ @ ",
                                        "| @ @ @ | @ @ @ | @ @ @ |"};
    *places = (sudoku_places){.delimiter = ' '};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++, places->form++)
        if (read_columns(line, forms[i], places))
            return true;
    return read_fields(line, ',', places) || read_fields(line, ';', places) ||
           read_fields(line, '\t', places) || read_fields(line, '|', places);
}

int sudoku_count_with_odd_blank(sudoku_text line, int32_t *blank)
{
    int cells = 0, digits = 0;
    sudoku_text name = {line.at, line.at};
    while (text_skip_any(&line, " \t,;|[]\"'"), line.at < line.end) {
        const char *start = line.at;
        const sudoku_symbol symbol = sudoku_take_symbol(&line);
        cells++;
        digits += symbol.kind == SYMBOL_DIGIT;
        if (symbol.kind == SYMBOL_DIGIT)
            continue;
        /* The blank is one character, or a word whose first letter does not come again. */
        while (line.at < line.end && *line.at >= 'a' && *line.at <= 'z' && *line.at != *start)
            line.at++;
        if (name.at == name.end)
            name = (sudoku_text){start, line.at};
        if (line.at - start != name.end - name.at || memcmp(start, name.at, text_size(name)) != 0)
            return 0;
        *blank = symbol.code;
    }
    return digits > 0 && digits < cells ? cells : 0;
}
