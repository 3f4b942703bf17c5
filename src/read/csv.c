#include "read/csv.h"

#include <ctype.h>

/* The quote that closes a field whose text starts here, or the end if there is none. */
static const char *closing_quote(sudoku_text text)
{
    do
        text.at = text_find(text, '"');
    while (text_skip(&text, "\"\""));
    return text.at;
}

/* Takes the next field and its delimiter, and returns whether there was one. */
static bool take_field(sudoku_text *text, char delimiter, sudoku_field *field, bool *unclosed)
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

void sudoku_split_csv(sudoku_text text, sudoku_record *record)
{
    bool more = true, unclosed = false;
    for (record->count = 0; more && record->count < MOST_FIELDS - 2; record->count++)
        more = take_field(&text, record->delimiter, &record->fields[record->count], &unclosed);
    record->count = more ? 0 : record->count;
    record->kind =
        (uint32_t)(record->count << 9 | record->delimiter << 1 | sudoku_is_figure(record->fields));
}

int sudoku_count_csv_fields(sudoku_text text, char delimiter, bool *unclosed)
{
    sudoku_field field;
    int count = 1;
    while (take_field(&text, delimiter, &field, unclosed))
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

bool sudoku_is_figure(const sudoku_field *field)
{
    for (const char *at = field->value.at; at < field->value.end; at++)
        if ((*at & 0x80) != 0 || isalpha((unsigned char)*at))
            return false;
    return !is_empty_field(field);
}

int sudoku_count_filled(const sudoku_record *record)
{
    int filled = 0;
    for (int i = 0; i < record->count; i++)
        filled += !is_empty_field(&record->fields[i]);
    return filled;
}
