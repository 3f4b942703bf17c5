#include "read/table/header.h"

#include "read/json/token.h"
#include "read/prose/line.h"
#include "read/table/columns.h"

/* The first grid may lie so many bytes below its header. */
enum { FURTHEST_LOOK = 1 << 20 };

static bool is_one_word(sudoku_text text)
{
    return text.at < text.end && is_letter(*text.at) && is_letter(text.end[-1]) &&
           !text_has(text, ' ');
}

int sudoku_column_named_puzzle(const sudoku_fields *row, const sudoku_read_options *options)
{
    int named = 0, likely = 0;
    for (int column = row->count - 1; column > 0; column--) {
        const sudoku_text name = text_at(row, column);
        const sudoku_label label = is_one_word(name) ? sudoku_read_label(name) : LABEL_NONE;
        if (text_size(name) > 4 && !has_letter(name))
            return 0; /* it is a record, in which `puzzle` is a value */
        named = label == LABEL_PUZZLE ? column : named;
        likely =
            label == LABEL_GRID || (label >= LABEL_SOLUTION && options->answers) ? column : likely;
        for (int i = 0; i < 2 + options->kept_count && has_letter(name); i++)
            likely = asked_name(options, i) != NULL && text_is(name, asked_name(options, i))
                         ? column
                         : likely;
    }
    return named != 0 ? named : likely;
}

bool sudoku_is_free_text(sudoku_text line)
{
    if (text_has(line, '\n'))
        return false;
    sudoku_line judged;
    sudoku_read_line(line, &judged);
    return is_whole_row(&judged) || judged.row.open > 0 || sudoku_read_verdict(line) != FAULT_NONE;
}

/* A sentence, or a title such as `My puzzles,,` or `,My puzzles,`. */
static bool is_prose(const sudoku_fields *row)
{
    const sudoku_text line = input_text(row->input, row->at->value);
    return is_sentence(row) ||
           (row->count > 2 && sudoku_count_filled(row) == 1 &&
            (has_letter(text_at(row, 1)) || (has_letter(line) && text_has(line, ' '))));
}

/* The commas of SQL separate no fields, and nor does that in a log's time, 12:00:01,123. */
static bool is_statement(sudoku_text line)
{
    sudoku_text rest = {text_find(line, ','), line.end};
    const bool after_time = rest.at - line.at > 6 && rest.at[-3] == ':' && rest.at[-6] == ':';
    return text_skip_ending(&line, ");") || (after_time && text_skip(&rest, ",") &&
                                             text_skip_digits(&rest) == 3 && text_skip(&rest, " "));
}

/* Whether each line must be settled by itself. */
static bool is_urgent(const sudoku_lookout *lookout)
{
    return lookout->options->each_line || lookout->options->typed;
}

/* Looks at the first line below this one that is not empty, if there is one within a few. */
static sudoku_input_state peek_below(sudoku_input *input, const sudoku_raw_line *raw,
                                     sudoku_raw_line *below)
{
    sudoku_input_state state = sudoku_input_peek(input, raw->span.from, true, below);
    for (int lines = 0;
         state == INPUT_READY && (lines == 0 || (lines < 3 && text_size(below->text) == 0));
         lines++)
        state = sudoku_input_peek(input, below->span.to, true, below);
    return state;
}

/* ---- Headers that speak for themselves ---- */

/* A word such as `board` is a title, unless a bare grid follows. */
static sudoku_claim try_one_column(sudoku_lookout *lookout, const sudoku_raw_line *raw)
{
    sudoku_fields *row = &lookout->row;
    const bool is_name = sudoku_column_named_puzzle(row, lookout->options) != 0;
    if (!is_name || is_urgent(lookout))
        return is_name && lookout->options->column != NULL ? TAKEN : NOT_MINE;
    sudoku_raw_line below;
    const sudoku_input_state state = peek_below(lookout->input, raw, &below);
    if (state != INPUT_READY)
        return state == INPUT_HUNGRY ? NEEDS_MORE : NOT_MINE;
    const bool is_record = sudoku_split_csv(row, below.text, ',') == 1 &&
                           (sudoku_is_bare_grid(row, 1) || text_is(below.text, "\"\"") ||
                            (*below.text.at == '"' && text_size(below.text) <= 2 * DIGITS));
    return is_record ? TAKEN : NOT_MINE;
}

static sudoku_claim try_naming_header(sudoku_lookout *lookout, const sudoku_raw_line *raw,
                                      sudoku_table_top *start)
{
    sudoku_fields *row = &lookout->row;
    const sudoku_dialect dialect = sudoku_guess_dialect(raw->text);
    if ((dialect.width == 1 && text_size(raw->text) > MANY_CELLS) ||
        sudoku_split_csv(row, raw->text, dialect.delimiter) == 0)
        return NOT_MINE;
    const int named = sudoku_column_named_puzzle(row, lookout->options);
    const sudoku_label label = sudoku_read_label(text_at(row, named));
    const bool names_puzzle =
        label == LABEL_PUZZLE || (label == LABEL_GRID && dialect.width < CELLS);
    *start = (sudoku_table_top){raw->span.from, raw->span.from, dialect, NAMING_HEADER,
                                .due = dialect.width == 1 ? 1
                                       : names_puzzle     ? named
                                                          : 0};
    if (dialect.width == 1)
        return try_one_column(lookout, raw);
    const bool is_header = (named != 0 && (!is_prose(row) || is_urgent(lookout))) ||
                           (dialect.width >= CELLS && sudoku_heads_columns(row));
    return is_header && sudoku_column_with_grid(row) == 0 &&
                   sudoku_starts_json(raw->text, true) != TAKEN
               ? TAKEN
               : NOT_MINE;
}

/* ---- The first record with a grid ---- */

/* Finds the header among the lines above that record: the one that names the puzzle or, failing
 * that, the first that is no prose. With nothing where the puzzle is due, a line is a record. */
static void choose_header(sudoku_lookout *lookout, sudoku_table_top *start)
{
    sudoku_fields *row = &lookout->row;
    bool has_records = false;
    sudoku_raw_line raw;
    for (uint64_t at = lookout->input->start; at < start->first_grid; at = raw.span.to) {
        if (sudoku_input_peek(lookout->input, at, true, &raw) != INPUT_READY ||
            sudoku_find_record_end(&lookout->quotes, lookout->input, row, start->dialect, &raw) !=
                RECORD_READY)
            return;
        const int width = sudoku_split_csv(row, raw.text, start->dialect.delimiter);
        if (width + 1 == start->dialect.width && raw.span.to == start->first_grid &&
            start->header == NO_HEADER && !has_records && !is_prose(row) &&
            row->at[1].kind == FIELD_QUOTED) {
            *start = (sudoku_table_top){
                at, at, {start->dialect.delimiter, width}, PLAIN_HEADER, .due = 0};
            return; /* as R writes one */
        }
        if (width != start->dialect.width || sudoku_count_filled(row) == 0)
            continue;
        const sudoku_label label = sudoku_read_label(text_at(row, start->due));
        const bool is_title = is_prose(row), is_record = !is_title && has_loss_at(row, start->due);
        const bool names_puzzle = label == LABEL_PUZZLE || (label == LABEL_GRID && !is_title);
        if (names_puzzle ? start->header != NAMING_HEADER
                         : !has_records && start->header <= TITLE_HEADER) {
            start->from = at;
            start->header = names_puzzle ? NAMING_HEADER
                            : is_record  ? NO_HEADER
                            : is_title   ? TITLE_HEADER
                                         : PLAIN_HEADER;
        }
        has_records |= is_record;
    }
}

/* Without a header, only the next line can tell an id before 81 columns from a cell too many, or
 * from one that is lost. A line of just 81 cells is left to the free text. */
static sudoku_claim try_columns(sudoku_lookout *lookout, const sudoku_raw_line *raw,
                                sudoku_table_top *start)
{
    const int width = start->dialect.width;
    if (width < CELLS || sudoku_count_cells(&lookout->row) < CELLS ||
        sudoku_count_filled(&lookout->row) < 2)
        return NOT_MINE;
    if (!sudoku_is_plain_grid(&lookout->row) && !is_urgent(lookout) &&
        lookout->options->column == NULL) {
        sudoku_raw_line below;
        const sudoku_input_state state = peek_below(lookout->input, raw, &below);
        if (state != INPUT_READY)
            return state == INPUT_HUNGRY ? NEEDS_MORE : NOT_MINE;
        start->dialect.width = sudoku_guess_dialect(below.text).width;
    }
    const int missing = start->dialect.width - width;
    return (missing == 0 || missing == 1) && start->dialect.width > CELLS &&
                   sudoku_find_columns(&lookout->row, start->dialect.width, start->columns)
               ? TAKEN
               : NOT_MINE;
}

/* `Solution:<tab>GRID`, `"GRID",` and `# see, GRID` are free text, unless a header says not. */
static bool needs_no_header(sudoku_lookout *lookout, const sudoku_raw_line *raw,
                            const sudoku_table_top *start)
{
    sudoku_fields *row = &lookout->row;
    const sudoku_text first = text_at(row, 1);
    if (!sudoku_is_bare_grid(row, start->due) || start->dialect.width > MOST_FIELDS ||
        sudoku_read_verdict(raw->text) != FAULT_NONE)
        return false;
    if (sudoku_count_cells(row) >= MANY_CELLS &&
        sudoku_count_unsolved(text_at(row, start->due)) == 0)
        return false; /* a solution, and what is left of its puzzle's columns */
    if (first.at == first.end)
        return start->dialect.delimiter != '\t' || sudoku_count_filled(row) > 1;
    if (*first.at == '#')
        return start->due > 1 && !is_sentence(row);
    const bool is_labelled = start->dialect.width == 2 &&
                             sudoku_read_label(first) >= LABEL_PUZZLE &&
                             lookout->options->kept_count == 0;
    return !is_labelled && sudoku_count_filled(row) > 1;
}

static sudoku_claim try_first_record(sudoku_lookout *lookout, const sudoku_raw_line *raw,
                                     char delimiter, sudoku_table_top *start)
{
    sudoku_fields *row = &lookout->row;
    if (text_size(raw->text) < 4 * 4 || !text_has(raw->text, delimiter))
        return NOT_MINE;
    const sudoku_dialect dialect = {delimiter, sudoku_split_csv(row, raw->text, delimiter)};
    *start = (sudoku_table_top){raw->span.from, raw->span.from, dialect,
                                .due = sudoku_column_with_grid(row)};
    const bool is_whole = start->due != 0,
               stands_alone = is_whole && needs_no_header(lookout, raw, start);
    for (int column = 1; start->due == 0 && column < row->count; column++)
        start->due = text_size(text_at(row, column)) >= 4 * 4 &&
                             sudoku_content_at(row, column) == HOLDS_DAMAGED
                         ? column
                         : 0;
    if (dialect.width < 2)
        return NOT_MINE;
    if (start->due == 0 || dialect.width > CELLS) {
        const sudoku_claim claim = try_columns(lookout, raw, start);
        if (claim != NOT_MINE || start->due == 0)
            return claim;
        start->dialect = dialect;
    }
    choose_header(lookout, start);
    const bool has_lost_records =
        is_whole && start->header == NO_HEADER && start->from < raw->span.from;
    return stands_alone || start->header >= PLAIN_HEADER || has_lost_records ? TAKEN : NOT_MINE;
}

/* Whether the line may be a header, or a record without its puzzle, or may lie between those. */
static bool may_lead_to_record(sudoku_lookout *lookout, const sudoku_raw_line *raw)
{
    sudoku_fields *row = &lookout->row;
    const sudoku_text text = text_trim(raw->text);
    const sudoku_dialect dialect = sudoku_guess_dialect(raw->text);
    if (dialect.width < 2)
        return lookout->guess.width > 0 && (text.at == text.end || *text.at == '#');
    if (sudoku_split_csv(row, raw->text, dialect.delimiter) == 0 ||
        sudoku_column_with_grid(row) != 0 || sudoku_starts_json(raw->text, true) == TAKEN ||
        ((dialect.width != lookout->guess.width || dialect.width >= DIGITS) &&
         sudoku_is_free_text(raw->text)))
        return false;
    /* A damaged puzzle is answered at once, unless it looks like a record under the header. */
    if (dialect.width != lookout->guess.width &&
        (sudoku_find_grids(text, NULL, NULL) > 0 ||
         (dialect.width > 2 * DIGITS && !has_letter(text))))
        return false;
    if (has_letter(text) && (lookout->guess.width == 0 || !is_prose(row)))
        lookout->guess = dialect;
    return true;
}

/* Extends the line over its quoted line ends, and tries it with each delimiter. */
static sudoku_claim try_line(sudoku_lookout *lookout, sudoku_raw_line *raw, sudoku_table_top *start)
{
    const sudoku_dialect own = sudoku_guess_dialect(raw->text);
    const sudoku_dialect likely =
        lookout->guess.width > 0 &&
                (own.width == 1 || text_has(raw->text, lookout->guess.delimiter))
            ? lookout->guess
            : (sudoku_dialect){own.delimiter, 0};
    if ((own.width > 1 || likely.width > 0) && !lookout->options->each_line) {
        const sudoku_record_end end =
            sudoku_find_record_end(&lookout->quotes, lookout->input, &lookout->row, likely, raw);
        if (end == RECORD_HUNGRY)
            return NEEDS_MORE;
        if (end == RECORD_TOO_LONG)
            lookout->quotes = (sudoku_quote_search){.plain_until = lookout->quotes.next};
    }
    sudoku_claim claim =
        own.width != likely.width ? try_naming_header(lookout, raw, start) : NOT_MINE;
    claim = claim == NOT_MINE ? try_first_record(lookout, raw, likely.delimiter, start) : claim;
    for (const char *other = "\t;,"; claim == NOT_MINE && *other != '\0'; other++)
        claim =
            *other != likely.delimiter ? try_first_record(lookout, raw, *other, start) : NOT_MINE;
    return claim;
}

sudoku_claim sudoku_look_for_table(sudoku_lookout *lookout, const sudoku_raw_line *first,
                                   sudoku_table_top *start)
{
    const uint64_t from = first->span.from;
    if (lookout->looked_until <= from) {
        lookout->looked_until = from;
        lookout->guess = (sudoku_dialect){0};
    }
    for (sudoku_raw_line raw = *first;; lookout->looked_until = raw.span.to) {
        const bool is_first = lookout->looked_until == from;
        const sudoku_input_state state =
            is_first ? INPUT_READY
                     : sudoku_input_peek(lookout->input, lookout->looked_until, true, &raw);
        const bool may_begin = state == INPUT_READY && !is_statement(raw.text);
        const sudoku_claim claim = may_begin               ? try_line(lookout, &raw, start)
                                   : state == INPUT_HUNGRY ? NEEDS_MORE
                                                           : NOT_MINE;
        if (claim != NOT_MINE)
            return claim;
        if (!may_begin || is_urgent(lookout) || raw.span.to - from > FURTHEST_LOOK ||
            !may_lead_to_record(lookout, &raw)) {
            *start = (sudoku_table_top){.from = is_first ? from + 1 : lookout->looked_until};
            return NOT_MINE;
        }
        if (is_first && raw.span.to == lookout->input->end && !lookout->input->ended)
            return NEEDS_MORE; /* an LF may follow its CR */
    }
}
