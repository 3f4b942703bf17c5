#include "read/table/table.h"

#include "read/json/token.h"
#include "read/prose/line.h"
#include "read/table/columns.h"

void sudoku_table_start(sudoku_table *table, sudoku_input *input, sudoku_records *records)
{
    *table = (sudoku_table){{input, records->choice.options, .row = {.input = input}},
                            records,
                            .row = {.input = input}};
}

void sudoku_table_free(sudoku_table *table)
{
    sudoku_buffer_free(&table->header);
    sudoku_fields_free(&table->row);
    sudoku_fields_free(&table->lookout.row);
}

/* ---- What a line is to the table ---- */

typedef enum {
    FOREIGN,
    FREE_TEXT, /* nor may it begin another table */
    IGNORED,
    RECORD,
    RUN_TOGETHER, /* a record, and what is left of another */
    STRAY         /* a record whose fields cannot be matched with the names */
} line_role;

static bool is_figure(sudoku_text text)
{
    return text.at < text.end && !has_letter(text);
}

/* `# hard ones, from May` has words where the puzzle is due. `#2,53..7...` has not, and nor has a
 * record whose puzzle a spreadsheet has turned into #N/A or #REF!. */
static bool is_comment(sudoku_table *table, sudoku_text line, int surplus)
{
    const sudoku_table_state *current = &table->current;
    sudoku_fields *row = &table->row;
    const sudoku_text due = text_at(row, current->due);
    text_skip_any(&line, " ");
    if (!text_skip(&line, "#") || (current->has_hash_ids && text_skip_digits(&line) > 0))
        return false;
    if (current->due == 0)
        return is_sentence(row) || (surplus != 0 && text_skip_digits(&line) == 0);
    if (current->due == 1)
        return surplus != 0 ||
               !(text_is(due, "#N/A") || (due.end[-1] == '!' && !text_has(due, ' ')));
    if (due.at < due.end && sudoku_content_at(row, current->due) >= HOLDS_REMNANT)
        return false;
    return surplus != 0 || has_letter(due);
}

/* Under a header such as `board`, the grids must be bare, since it may as well be a title. */
static bool is_record_of_one_field(sudoku_table *table, int surplus)
{
    sudoku_fields *row = &table->row;
    if (surplus != 0 || !is_in_table(table))
        return false;
    if (row->at[1].kind == FIELD_QUOTED || sudoku_is_bare_grid(row, 1))
        return true;
    const sudoku_content content = sudoku_content_at(row, 1);
    return table->current.place == BELOW_RECORD && content != HOLDS_WHOLE &&
           !sudoku_is_free_text(text_at(row, 1)) &&
           (content > HOLDS_CELLS ||
            (table->lookout.options->answers && sudoku_read_label(text_at(row, 1)) == LABEL_NONE));
}

static bool repeats_header(const sudoku_table *table, sudoku_text line)
{
    const size_t size = text_size(line);
    return table->header.length > size && memcmp(table->header.bytes, line.at, size) == 0 &&
           is_one_of(table->header.bytes[size], "\r\n");
}

/* A line with a whole grid somewhere. `surplus` is how many fields it has too many. */
static line_role role_with_grid(sudoku_table *table, sudoku_text line, int column, int surplus)
{
    const sudoku_table_state *current = &table->current;
    if (surplus == 0)
        return RECORD;
    /* Two records that have lost the line end between them are not one. */
    for (int i = 1; surplus > 0 && i < table->row.count; i++)
        if (text_size(text_at(&table->row, i)) > CELLS + DIGITS &&
            sudoku_content_at(&table->row, i) == HOLDS_DAMAGED)
            return RUN_TOGETHER;
    if (surplus > 0 && sudoku_count_unsolved(line) > 1)
        return FREE_TEXT;
    if (!sudoku_is_bare_grid(&table->row, column))
        return FOREIGN;
    const bool is_full = sudoku_count_unsolved(text_at(&table->row, column)) == 0;
    if (is_full && current->kind.plan.seconds.count > 0)
        return RECORD; /* all that is left of it is its solution */
    if (table->row.count <= 2 || !current->has_header)
        return FOREIGN;
    return column == current->due && !is_full ? RECORD : STRAY;
}

/* A line without one: a record that has lost its puzzle or was cut short, or else other text. */
static bool is_damaged_record(sudoku_table *table, sudoku_text line, int surplus)
{
    const sudoku_table_state *current = &table->current;
    sudoku_fields *row = &table->row;
    const bool has_number = current->is_numbered && is_figure(text_at(row, 1));
    const bool is_certain = current->has_header || current->records > 1;
    if (surplus == 0 && (has_number || has_loss_at(row, current->due)))
        return true;
    if (sudoku_column_named_puzzle(row, table->lookout.options) != 0)
        return false;
    if (surplus == 0)
        return sudoku_read_label(text_at(row, current->due)) != LABEL_GRID &&
               (is_certain || !is_sentence(row));
    if (surplus > 0)
        return has_number && current->has_header && row->count < MANY_CELLS;
    sudoku_line judged;
    sudoku_read_line(line, &judged);
    if (judged.kind == LINE_FRAME && !text_has(line, '"'))
        return false;
    return current->is_numbered ? !has_letter(text_at(row, 1)) : is_certain && line.end[-1] != ':';
}

static line_role role_among_columns(sudoku_table *table, sudoku_text line, int surplus)
{
    sudoku_fields *row = &table->row;
    if (sudoku_heads_columns(row))
        return FOREIGN;
    return surplus == 0 || row->count > MANY_CELLS ||
                   (row->count > 2 && is_damaged_record(table, line, surplus))
               ? RECORD
               : FOREIGN;
}

static line_role role_of(sudoku_table *table, const sudoku_raw_line *raw, int surplus)
{
    sudoku_table_state *current = &table->current;
    sudoku_fields *row = &table->row;
    const bool is_claimed = raw->span.from <= table->first_grid;
    if (current->dialect.width == 1)
        return is_record_of_one_field(table, surplus) ? RECORD : FOREIGN;
    /* If the names have not shown where the cells are, the first record does. */
    if (current->records == 0 && current->columns[0] == 0 && sudoku_count_filled(row) > 1)
        sudoku_find_columns(row, current->dialect.width, current->columns);
    if (surplus == 0 && sudoku_is_bare_grid(row, current->due))
        return RECORD;
    if (!is_in_table(table))
        return FOREIGN;
    const bool is_empty = sudoku_count_filled(row) == 0 && row->at[1].kind != FIELD_QUOTED;
    if (is_empty || is_comment(table, raw->text, surplus) || repeats_header(table, raw->text))
        return IGNORED;
    if (is_claimed && current->columns[0] == 0)
        return surplus == 0 ? RECORD : FREE_TEXT;
    if (sudoku_starts_json(raw->text, true) == TAKEN &&
        (surplus != 0 || current->dialect.delimiter == ','))
        return FOREIGN;

    const int column = sudoku_column_with_grid(row);
    /* After an empty line the table may have ended, so there a record must look like one. */
    const bool is_next =
        current->place == BELOW_RECORD || current->is_spaced || current->records == 0;
    if (!is_next && (surplus != 0 || (current->columns[0] == 0 && !has_loss_at(row, current->due))))
        return FOREIGN;
    if ((column == 0 || row->count > MANY_CELLS) && current->columns[0] != 0)
        return role_among_columns(table, raw->text, surplus);
    if ((surplus != 0 || row->count > DIGITS || !current->has_header) &&
        sudoku_is_free_text(raw->text))
        return FREE_TEXT;
    if (column != 0)
        return role_with_grid(table, raw->text, column, surplus);
    return is_damaged_record(table, raw->text, surplus) ? RECORD : FOREIGN;
}

/* ---- Taking it ---- */

/* R starts each record with the name of its row, for which the header has no field. A comma may
 * also have strayed into a record, or end it. */
static bool has_row_name(sudoku_table *table, int width)
{
    sudoku_fields *row = &table->row;
    const sudoku_table_state *current = &table->current;
    if (width != current->dialect.width + 1 || width >= row->count || holds_whole(row, 1) ||
        (row->at[width].kind != FIELD_QUOTED && text_size(text_at(row, width)) == 0 &&
         (current->due == 0 || !holds_whole(row, current->due + 1))))
        return false;
    if (sudoku_count_unsolved(text_at(row, current->due)) > 0 &&
        !(sudoku_is_bare_grid(row, current->due) && sudoku_is_bare_grid(row, current->due + 1)))
        return false;
    const bool has_commas = current->dialect.delimiter == ',',
               is_first = text_is(text_at(row, 1), "1") || text_is(text_at(row, 1), "0");
    return row->at[1].kind == FIELD_QUOTED ||
           (current->columns[0] != 0
                ? is_first && !has_commas
                : is_first || (!has_commas && sudoku_column_with_grid(row) != 0));
}

static void give_names(sudoku_fields *row, bool after_row_name)
{
    size_t name = 1;
    for (int column = 1 + after_row_name;
         column < row->count && name < row->names.length && !row->failed; column++) {
        row->at[column].name = (uint32_t)name;
        name += strlen(row->names.bytes + name) + 1;
    }
}

static void read_header(sudoku_table *table, const sudoku_raw_line *raw)
{
    sudoku_fields *row = &table->row;
    sudoku_put_bytes(&table->header, raw->text.at, (size_t)(raw->span.to - raw->span.from));
    row->failed |= table->header.failed;
    for (int column = 1; column < row->count; column++)
        sudoku_add_name(row, row->at[column].kind, row->at[column].value);
    give_names(row, false);
    sudoku_find_named_columns(row, table->current.columns);
    sudoku_note_names(table->records, row, 0);
    table->current.awaits_header = false;
    table->current.is_numbered = true;
}

static sudoku_record row_at(const sudoku_table *table, sudoku_span source, int surplus)
{
    const sudoku_span header = {0, table->current.records == 0 ? table->header.length : 0};
    return (sudoku_record){.source = source,
                           .header = tagged_at(&table->header, header),
                           .delimiter = table->current.dialect.delimiter,
                           .missing = -surplus,
                           .is_listed = true,
                           .is_due = true};
}

static void refuse_row(sudoku_table *table, sudoku_fault fault, sudoku_span source, int surplus)
{
    const sudoku_record record = row_at(table, source, surplus);
    sudoku_refuse_record(table->records, &record, fault, table->row.input->line);
}

static void read_record(sudoku_table *table, const sudoku_raw_line *raw, int surplus, bool is_stray)
{
    sudoku_table_state *current = &table->current;
    sudoku_fields *row = &table->row;
    row->at->line = row->input->line;
    for (int column = 1; is_stray && column < row->count; column++)
        row->at[column].name = 0;
    for (int i = 0; i < 2 && current->columns[i] != 0; i++)
        sudoku_join_columns(row, current->columns[i]);

    sudoku_kind own_kind = {0};
    sudoku_record record = row_at(table, raw->span, surplus);
    record.fields = row;
    record.kind = is_stray ? &own_kind : &current->kind;
    record.is_cut = surplus != 0 && !is_stray;
    const int puzzle = sudoku_read_record(table->records, &record);

    current->due = puzzle > 0 && !is_stray && current->columns[0] == 0 ? puzzle : current->due;
    if (current->records == 0) {
        current->is_numbered = !has_letter(text_at(row, 1));
        current->has_hash_ids = *raw->text.at == '#';
    }
    current->is_spaced = current->place == BELOW_EMPTY_LINE;
    current->records +=
        current->records == 0 || (current->records == 1 && current->place == BELOW_RECORD);
    current->place = BELOW_RECORD;
    table->records->out->trace->irregular |= surplus != 0 || table->quotes.lines > 1;
}

static sudoku_claim step_over(sudoku_table *table, uint64_t end)
{
    sudoku_input_advance(table->lookout.input, end, table->quotes.lines);
    return TAKEN;
}

/* Sets table->from if the line is only for the free text. */
static sudoku_claim read_in_table(sudoku_table *table, sudoku_raw_line raw)
{
    sudoku_table_state *current = &table->current;
    const bool may_span = is_in_table(table) && !table->lookout.options->each_line;
    table->quotes.lines = may_span ? table->quotes.lines : 1;
    const sudoku_record_end end = may_span
                                      ? sudoku_find_record_end(&table->quotes, table->lookout.input,
                                                               &table->row, current->dialect, &raw)
                                      : RECORD_READY;
    if (end == RECORD_HUNGRY)
        return NEEDS_MORE;
    if (end == RECORD_TOO_LONG) {
        refuse_row(table, (sudoku_fault){FAULT_TOO_LONG, LIMIT_MIB},
                   (sudoku_span){raw.span.from, raw.span.from}, 1 - current->dialect.width);
        table->is_skipping = true;
        return step_over(table, table->quotes.next);
    }
    const int width = sudoku_split_csv(&table->row, raw.text, current->dialect.delimiter);
    if (width == 0)
        return NOT_MINE;
    if (current->awaits_header) {
        read_header(table, &raw);
        return step_over(table, raw.span.to);
    }

    if (current->has_header && current->records == 0 && has_row_name(table, width)) {
        current->dialect.width++;
        current->due += current->due > 0;
        for (int i = 0; i < 2; i++)
            current->columns[i] += current->columns[i] > 0;
        current->has_row_names = true;
    }
    give_names(&table->row, current->has_row_names);
    const int surplus = width - current->dialect.width;
    const line_role role = role_of(table, &raw, surplus);
    table->from = role == FREE_TEXT ? raw.span.from + 1 : table->from;
    if (role <= FREE_TEXT)
        return NOT_MINE;
    for (int i = 0; i < 2 && current->records == 0 && surplus == 0 && current->columns[i] != 0; i++)
        current->is_out_of_order |= !sudoku_are_sorted(&table->row, current->columns[i]);
    if (role != IGNORED && width > MOST_FIELDS)
        refuse_row(table, (sudoku_fault){FAULT_TOO_WIDE, MOST_FIELDS}, raw.span, surplus);
    else if (role != IGNORED && current->columns[0] != 0 && surplus != 0)
        refuse_row(table, (sudoku_fault){FAULT_FIELDS, surplus}, raw.span, surplus);
    else if (role != IGNORED && current->is_out_of_order)
        refuse_row(table, (sudoku_fault){FAULT_ORDER, 0}, raw.span, surplus);
    else if (role != IGNORED)
        read_record(table, &raw, surplus, role == STRAY);
    if (role == RUN_TOGETHER)
        refuse_row(table, (sudoku_fault){FAULT_RECORD, 0}, (sudoku_span){raw.span.to, raw.span.to},
                   1 - current->dialect.width);
    return step_over(table, raw.span.to);
}

/* A title between two records does not take the place of their header. */
static void begin_table(sudoku_table *table, const sudoku_table_top *start)
{
    sudoku_table_state *current = &table->current;
    const bool goes_on = start->header <= TITLE_HEADER && current->has_header &&
                         current->due == start->due &&
                         current->dialect.delimiter == start->dialect.delimiter &&
                         current->dialect.width == start->dialect.width;
    table->from = goes_on && start->header == TITLE_HEADER ? start->first_grid : start->from;
    table->first_grid = start->first_grid;
    if (!goes_on) {
        sudoku_end_doubts(table->records);
        *current = (sudoku_table_state){
            start->dialect, .due = start->due, {start->columns[0], start->columns[1]}};
        current->has_header = current->awaits_header = start->header != NO_HEADER;
        table->header.length = table->row.names.length = 0;
    }
    current->place = BELOW_RECORD;
    table->records->out->trace->irregular = true;
}

/* The rest of a field that was too long ends where its quote does, or at the next record. */
static bool skip_quoted(sudoku_table *table, const sudoku_raw_line *raw)
{
    const sudoku_quote_state quote =
        sudoku_follow_quote(&table->row, table->current.dialect, raw->text);
    table->is_skipping = quote == QUOTE_OPEN;
    table->quotes.lines = 1;
    return quote != QUOTE_STRAY;
}

sudoku_claim sudoku_table_read(sudoku_table *table, const sudoku_raw_line *raw)
{
    sudoku_table_state *current = &table->current;
    const uint64_t at = raw->span.from;
    if (table->is_skipping && skip_quoted(table, raw))
        return step_over(table, raw->span.to);
    if (at < table->from)
        return NOT_MINE;
    if (text_size(text_trim(raw->text)) == 0) {
        current->place = is_in_table(table) ? BELOW_EMPTY_LINE : BELOW_OTHER_TEXT;
        return NOT_MINE;
    }
    sudoku_claim claim = current->dialect.width > 0 ? read_in_table(table, *raw) : NOT_MINE;
    if (claim != NOT_MINE || at < table->first_grid)
        return claim;

    sudoku_table_top start = {.from = table->from};
    claim = at >= table->from ? sudoku_look_for_table(&table->lookout, raw, &start) : NOT_MINE;
    if (claim == NOT_MINE) {
        table->from = start.from;
        leave_table(table);
    } else if (claim == TAKEN) {
        begin_table(table, &start);
        claim = at >= table->from ? read_in_table(table, *raw) : NOT_MINE;
    }
    return claim;
}
