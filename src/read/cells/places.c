#include "read/cells/places.h"

static void add_place(sudoku_places *places, int value)
{
    places->values.cells[places->count++] = (uint8_t)value;
    places->digits += value != 0;
}

/* Takes what lies before the next delimiter, and that too. Returns false if there is none. */
static bool take_field(sudoku_text *text, char delimiter, sudoku_text *field)
{
    for (*field = (sudoku_text){text->at, text->at}; text->at < text->end; field->end = text->at)
        if (take_character(text) == delimiter)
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
    sudoku_scanner scanner = {.rest = field};
    sudoku_run word, second;
    if (!sudoku_next_word(&scanner, &word)) {
        add_place(places, 0);
        return false;
    }
    const bool alone = !sudoku_next_word(&scanner, &second);
    const bool cell = alone && word.letter == 0 && word.cells == 1;
    if (alone && first && word.letter != 0 && word.length <= 2) {
        places->named = true;
    } else {
        add_place(places, cell ? word.values.cells[0] : 0);
        places->spoiled += !cell;
        places->symbols += cell && word.blanks > 0;
    }
    return true;
}

static bool read_fields(sudoku_text line, char delimiter, sudoku_places *places)
{
    sudoku_text rest = line, field;
    if (!take_field(&rest, delimiter, &field))
        return false;
    *places = (sudoku_places){.delimiter = delimiter};
    /* The fields of a Markdown row, which may be quoted, lie within its outer bars. */
    text_skip_any(&field, " \t>*/");
    const bool barred = delimiter == '|' && field.at == field.end;
    const bool padded = barred && (text_has(line, ' ') || text_has(line, '\xA0'));
    rest = barred ? rest : inside_brackets(line);
    bool some_empty = false;
    for (bool more = true, first = true; more; first = false) {
        more = take_field(&rest, delimiter, &field);
        if (barred && !more)
            break;
        if (padded && field.at == field.end && places->count % 3 == 0)
            continue; /* a double bar between boxes */
        if (places->count == CELLS || places->spoiled > 1)
            return false;
        some_empty |= !add_field(field, first, places);
        if (text_has(field, ']') && places->count % DIGITS != 0)
            return false; /* a nested list with a short or long row */
    }
    return some_empty && places->count >= 4 && places->spoiled <= 1;
}

bool sudoku_read_fields(sudoku_text line, sudoku_places *places)
{
    /* Full-width delimiters and drawn bars start with one of these bytes. */
    const bool wide = text_has(line, '\xEF') || text_has(line, '\xE2');
    for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++)
        if ((wide || text_has(line, *delimiter)) && read_fields(line, *delimiter, places))
            return true;
    return false;
}

static int width_of(sudoku_text text)
{
    int width = 0;
    for (; text.at < text.end; width++)
        take_character(&text);
    return width;
}

/* Adds `count` cells that are `pitch` apart. The first is at position `first` of the text, or, if
 * `loose`, each may also be one further on. All else must be spaces. */
static bool add_columns(sudoku_text text, int count, int first, int pitch, bool loose,
                        sudoku_places *places)
{
    uint8_t values[DIGITS] = {0};
    for (int at = -first; text.at < text.end; at++) {
        const int32_t code = take_character(&text);
        if (code == ' ')
            continue;
        if (!is_given(code) || at < 0 || at % pitch > loose || at / pitch >= count ||
            values[at / pitch] != 0)
            return false;
        values[at / pitch] = (uint8_t)(code - '0');
    }
    for (int i = 0; i < count; i++)
        add_place(places, values[i]);
    return true;
}

/* The middle box shows how wide a box is:   |2    |     |    8|   or   2     |   4 6 | 5 */
static bool read_boxes(const sudoku_text boxes[3], bool framed, sudoku_places *places)
{
    const int width = width_of(boxes[1]), left = width_of(boxes[0]);
    const int pitch = (width + 1) / 3, margin = (width - 1 - 2 * pitch) / 2;
    if (width < 3 || width == 4 || left < width - margin ||
        (framed && (left != width || width_of(boxes[2]) != width)))
        return false;
    places->width = width;
    const bool loose = width % 2 == 0;
    return add_columns(boxes[0], 3, left - width + margin, pitch, loose, places) &&
           add_columns(boxes[1], 3, margin, pitch, loose, places) &&
           add_columns(boxes[2], 3, margin, pitch, loose, places);
}

bool sudoku_read_columns(sudoku_text line, sudoku_places *places)
{
    *places = (sudoku_places){.delimiter = ' '};
    sudoku_text parts[5], rest = line;
    int bars = 0;
    while (bars < 5 && take_field(&rest, '|', &parts[bars]))
        bars++;
    if (bars == 2 || bars == 4)
        return read_boxes(parts + (bars == 4), bars == 4, places);
    const int width = bars == 0 ? width_of(line) : 0;
    places->width = width / DIGITS + (width % DIGITS != 0);
    return (width == DIGITS || width == 2 * DIGITS - 1 || width == 2 * DIGITS) &&
           add_columns(line, DIGITS, 0, places->width, false, places);
}
