#include "read/csv.h"

/* The quote that closes a field whose text starts here, or the end if there is none. */
static const char *closing_quote(sudoku_text text)
{
    do
        text.at = text_find(text, '"');
    while (text_skip(&text, "\"\""));
    return text.at;
}

bool sudoku_take_csv_field(sudoku_text *text, char delimiter, sudoku_field *field, bool *unclosed)
{
    sudoku_text rest = *text;
    text_skip_any(&rest, " ");
    bool quoted = text_skip(&rest, "\"");
    if (quoted) {
        const sudoku_text inside = {rest.at, closing_quote(rest)};
        rest.at = inside.end;
        quoted = text_skip(&rest, "\"");
        *unclosed |= !quoted;
        text_skip_any(&rest, " ");
        quoted &= rest.at == rest.end || *rest.at == delimiter;
        set_field(field, FIELD_QUOTED, inside, 0);
    }
    if (!quoted) {
        rest.at = text_find(*text, delimiter);
        set_field(field, FIELD_BARE, (sudoku_text){text->at, rest.at}, 0);
    }
    const bool more = rest.at < rest.end;
    text->at = rest.at + more;
    return more;
}

int sudoku_count_csv_fields(sudoku_text text, char delimiter, bool *unclosed)
{
    sudoku_field field;
    int count = 1;
    while (sudoku_take_csv_field(&text, delimiter, &field, unclosed))
        count++;
    return count;
}

char sudoku_csv_delimiter(sudoku_text text)
{
    char best = ',';
    int most = 1;
    for (const char *delimiter = "\t;,"; *delimiter != '\0'; delimiter++) {
        bool unclosed = false;
        const int count =
            text_has(text, *delimiter) ? sudoku_count_csv_fields(text, *delimiter, &unclosed) : 1;
        if (count > most) {
            best = *delimiter;
            most = count;
        }
    }
    return best;
}
