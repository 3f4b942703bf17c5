#include "read/table/csv.h"

/* The quote that closes a field whose text starts here, or the end if there is none. */
static const char *closing_quote(sudoku_text text)
{
    do
        text.at = text_find(text, '"');
    while (text_skip(&text, "\"\""));
    return text.at;
}

/* Steps over the quote that the text starts with. False unless the field ends there. */
static bool close_field(sudoku_text *text, char delimiter)
{
    text->at++;
    text_skip_any(text, " ");
    return text->at == text->end || *text->at == delimiter;
}

/* Takes the next field, but not its delimiter. Sets *open if its quote is never closed. */
static sudoku_field_kind take_field(sudoku_text *text, char delimiter, sudoku_text *value,
                                    const char **open)
{
    sudoku_text rest = *text;
    text_skip_any(&rest, " ");
    if (text_skip(&rest, "\"")) {
        *value = (sudoku_text){rest.at, closing_quote(rest)};
        rest.at = value->end;
        *open = *open == NULL && rest.at == rest.end ? value->at : *open;
        if (rest.at < rest.end && close_field(&rest, delimiter)) {
            *text = rest;
            return FIELD_QUOTED;
        }
    }
    *value = (sudoku_text){text->at, text_find(*text, delimiter)};
    text->at = value->end;
    return FIELD_BARE;
}

/* Counts the fields, and adds them to `fields` unless that is NULL. */
static int take_fields(sudoku_text text, char delimiter, sudoku_fields *fields, const char **open)
{
    *open = NULL;
    for (int count = 1;; count++, text.at++) {
        sudoku_text value;
        const sudoku_field_kind kind = take_field(&text, delimiter, &value, open);
        if (fields != NULL && count <= MOST_FIELDS &&
            sudoku_add_field(fields, kind, input_span(fields->input, value), 0) == count)
            fields->at[count].key = (uint32_t)count;
        if (text.at == text.end)
            return count;
    }
}

int sudoku_split_csv(sudoku_fields *fields, sudoku_text text, char delimiter)
{
    const char *open;
    fields->count = 0;
    if (sudoku_add_field(fields, FIELD_ROW, input_span(fields->input, text), -1) < 0)
        return 0;
    const int count = take_fields(text, delimiter, fields, &open);
    fields->at->end = fields->count;
    return fields->failed ? 0 : count;
}

sudoku_dialect sudoku_guess_dialect(sudoku_text text)
{
    sudoku_dialect best = {',', 1};
    for (const char *delimiter = "\t;,"; *delimiter != '\0'; delimiter++) {
        const char *open = NULL;
        const int count =
            text_has(text, *delimiter) ? take_fields(text, *delimiter, NULL, &open) : 1;
        /* A quote that runs on past the line shows the delimiter, if it comes right after one. */
        if (open != NULL && open - text.at >= 2 && open[-2] == *delimiter)
            return (sudoku_dialect){*delimiter, count};
        best = count > best.width ? (sudoku_dialect){*delimiter, count} : best;
    }
    return best;
}

int sudoku_count_filled(const sudoku_fields *row)
{
    int filled = 0;
    for (int column = 1; column < row->count; column++)
        filled += text_size(text_at(row, column)) > 0;
    return filled;
}

bool sudoku_is_bare_grid(sudoku_fields *row, int column)
{
    const sudoku_text text = text_at(row, column);
    if (text.at == text.end || !holds_whole(row, column))
        return false;
    const sudoku_span span = row->at[column].value;
    if (span.to - span.from == CELLS || text_size(text) == CELLS)
        return true;
    if (*text.at == '[')
        return text.end[-1] == ']';
    return !has_letter(text) && next_kind(text) != SEPARATOR &&
           (row->at[column].kind == FIELD_QUOTED || text_size(text) >= 2 * CELLS - 1);
}

int sudoku_column_with_grid(sudoku_fields *row)
{
    int full = 0;
    for (int column = 1; column < row->count; column++) {
        sudoku_reading reading;
        if (!holds_whole(row, column))
            continue;
        sudoku_read_field(row, column, &reading);
        if (reading.puzzle.blanks > 0)
            return column;
        full = full == 0 ? column : full;
    }
    return full;
}

/* Whether the line by itself is a record, with a grid for a field within the quoted part. */
static bool swallows_grid(sudoku_fields *fields, sudoku_dialect dialect, sudoku_text line,
                          sudoku_text quoted)
{
    if (text_size(quoted) < MANY_CELLS || !text_has(line, dialect.delimiter))
        return false;
    const int count = sudoku_split_csv(fields, line, dialect.delimiter);
    const sudoku_span span = input_span(fields->input, quoted);
    for (int i = 1; i < fields->count && (count == dialect.width || dialect.width == 0); i++)
        if (fields->at[i].value.from >= span.from && fields->at[i].value.to <= span.to &&
            (sudoku_is_bare_grid(fields, i) || sudoku_content_at(fields, i) == HOLDS_DAMAGED))
            return true;
    return false;
}

sudoku_quote_state sudoku_follow_quote(sudoku_fields *fields, sudoku_dialect dialect,
                                       sudoku_text line)
{
    sudoku_text rest = {closing_quote(line), line.end};
    if (swallows_grid(fields, dialect, line, (sudoku_text){line.at, rest.at}))
        return QUOTE_STRAY;
    if (rest.at == rest.end)
        return QUOTE_OPEN;
    if (!close_field(&rest, dialect.delimiter))
        return QUOTE_STRAY;
    const char *open;
    take_fields(rest, dialect.delimiter, NULL, &open);
    return open != NULL ? QUOTE_OPEN : QUOTE_CLOSED;
}

sudoku_record_end sudoku_find_record_end(sudoku_quote_search *search, sudoku_input *input,
                                         sudoku_fields *fields, sudoku_dialect dialect,
                                         sudoku_raw_line *raw)
{
    if (search->start != raw->span.from || search->lines < 2) {
        const char *open = NULL;
        *search = (sudoku_quote_search){raw->span.from, raw->span.to, 1,
                                        .plain_until = search->plain_until};
        if (raw->span.from >= search->plain_until && text_has(raw->text, '"'))
            take_fields(raw->text, dialect.delimiter, NULL, &open);
        if (open == NULL ||
            swallows_grid(fields, dialect, raw->text, (sudoku_text){open, raw->text.end}))
            return RECORD_READY;
        search->is_ditto = open == raw->text.end;
        const bool awaits_lf =
            raw->span.to == input->end && *input_at(input, input->end - 1) == '\r';
        if (awaits_lf && !input->ended)
            return RECORD_HUNGRY;
    }
    for (sudoku_raw_line next;; search->next = next.span.to, search->lines++) {
        const sudoku_input_state state = sudoku_input_peek(input, search->next, true, &next);
        if (state == INPUT_HUNGRY)
            return RECORD_HUNGRY;
        if (state == INPUT_TOO_LONG ||
            (state == INPUT_READY && next.span.to - search->start > SIZE_LIMIT))
            return RECORD_TOO_LONG;
        const bool is_plain =
            state != INPUT_READY ||
            (search->is_ditto && text_has(next.text, dialect.delimiter) &&
             sudoku_count_unsolved((sudoku_text){next.text.at, closing_quote(next.text)}) > 0);
        const sudoku_quote_state quote =
            !is_plain ? sudoku_follow_quote(fields, dialect, next.text) : QUOTE_STRAY;
        if (quote == QUOTE_STRAY) {
            *search = (sudoku_quote_search){.lines = 1, .plain_until = search->next};
            return RECORD_READY;
        }
        if (quote == QUOTE_CLOSED) {
            raw->text.end = next.text.end;
            raw->span.to = next.span.to;
            search->lines++;
            search->start = UINT64_MAX;
            return RECORD_READY;
        }
    }
}
