#include "read/table.h"

#include <ctype.h>
#include <stdlib.h>

#include "read/columns.h"
#include "read/csv.h"

/* A quote that is still open after this many bytes is a stray one. */
enum { LONGEST_QUOTED = 1 << 20 };

void sudoku_table_free(sudoku_table *table)
{
    sudoku_buffer_free(&table->header);
    free(table->names);
    free(table->fields);
}

static sudoku_queue *queue_of(const sudoku_table *table)
{
    return table->records->prose->out;
}

static bool has_letter(sudoku_text text)
{
    for (; text.at < text.end; text.at++)
        if (isalpha((unsigned char)*text.at) || (*text.at & 0x80) != 0)
            return true;
    return false;
}

static bool is_empty(const sudoku_field *field)
{
    return text_size(text_trim(field->value)) == 0;
}

static bool is_figure(const sudoku_field *field)
{
    return !is_empty(field) && !has_letter(field->value);
}

static int count_filled(const sudoku_record *record)
{
    int filled = 0;
    for (int i = 0; i < record->count; i++)
        filled += !is_empty(&record->fields[i]);
    return filled;
}

/* Cuts the text into a record, which has no fields if they are too many. */
static sudoku_record split(sudoku_table *table, sudoku_text text, char delimiter,
                           sudoku_span source)
{
    sudoku_record record = {.delimiter = delimiter, .line = table->input->line, .source = source};
    for (bool more = true, unclosed = false; more; record.count++) {
        /* With room for two more, which stand for 81 columns each. */
        record.fields = sudoku_room_for(table->fields, (size_t)record.count + 3,
                                        &table->field_capacity, sizeof *table->fields);
        queue_of(table)->failed |= record.fields == NULL;
        if (record.fields == NULL || record.count + 2 == MOST_FIELDS) {
            table->fields = record.fields != NULL ? record.fields : table->fields;
            return (sudoku_record){.fields = table->fields, .delimiter = delimiter};
        }
        table->fields = record.fields;
        more = sudoku_take_csv_field(&text, delimiter, &record.fields[record.count], &unclosed);
    }
    record.kind = (uint32_t)(record.count << 9 | delimiter << 1 | is_figure(record.fields));
    return record;
}

static void add_names(const sudoku_table *table, const sudoku_record *record)
{
    for (int i = 0; i < record->count && i < table->headed.count; i++)
        record->fields[i].name = table->names[i];
}

/* How many fields hold grids, and how many of those have blanks. */
typedef struct {
    int grids, puzzles;
} grid_count;

static grid_count count_grids(const sudoku_table *table, const sudoku_record *record)
{
    grid_count found = {0};
    for (sudoku_field *field = record->fields; field < record->fields + record->count; field++) {
        const bool grid = text_size(field->value) >= 16 &&
                          sudoku_field_content(field, &table->records->scratch) >= HOLDS_DAMAGED;
        found.grids += grid;
        found.puzzles += grid && field->find.blanks > 1;
    }
    return found;
}

/* ---- Headers ---- */

/* Whether one of the words is what the user asked for, or says that it heads grids. */
static bool names_grids(const sudoku_table *table, const sudoku_record *record, bool surely)
{
    const char *asked = queue_of(table)->wishes->column;
    for (int i = 0; i < record->count; i++) {
        const sudoku_text word = text_trim(record->fields[i].value);
        const sudoku_label label = sudoku_read_label(word);
        if (label == LABEL_PUZZLE || (!surely && label != LABEL_NONE) ||
            (asked != NULL && has_letter(word) && text_is(word, asked)))
            return true;
    }
    return false;
}

static bool is_header(const sudoku_table *table, const sudoku_record *record)
{
    if (record->count >= CELLS)
        return sudoku_heads_columns(record) && count_grids(table, record).grids == 0;
    for (int i = 0; i < record->count; i++)
        if (is_figure(&record->fields[i]))
            return false;
    const bool several =
        count_filled(record) > 1 || (record->count == 2 && is_empty(record->fields));
    if (count_filled(record) == 0 || count_grids(table, record).grids > 0)
        return false;
    /* Where a record like `abc,,easy` is due, a header must say that it is one. */
    const sudoku_shape *above = table->current;
    if (above != NULL && above->count == record->count && above->delimiter == record->delimiter &&
        (above->has_records || count_filled(record) < record->count))
        return names_grids(table, record, false);
    return several || (record->count == 1 && names_grids(table, record, true));
}

static void set_header(sudoku_table *table, const sudoku_record *record, const sudoku_raw_line *raw)
{
    sudoku_buffer *header = &table->header;
    const sudoku_text written = {raw->text.at, input_at(table->input, raw->span.to)};
    header->length = 0;
    sudoku_put_bytes(header, written.at, text_size(written));
    sudoku_text *names =
        sudoku_room_for(table->names, (size_t)record->count, &table->name_capacity, sizeof *names);
    table->names = names != NULL ? names : table->names;
    table->headed = (sudoku_shape){0};
    if (header->failed || names == NULL) {
        queue_of(table)->failed = true;
        return;
    }
    for (int i = 0; i < record->count; i++) {
        const sudoku_text name = record->fields[i].value;
        names[i] = (sudoku_text){header->bytes + (name.at - written.at),
                                 header->bytes + (name.end - written.at)};
    }
    table->headed = (sudoku_shape){.delimiter = record->delimiter, .count = record->count};
    table->plain = (sudoku_shape){0};
    table->records->doubt_count = 0;
    add_names(table, record);
    table->headed.names_puzzle = names_grids(table, record, true);
    if (table->headed.names_puzzle && record->count > 1)
        sudoku_note_names(table->records, record);
}

/* ---- Records ---- */

typedef enum { LEFT, HEADER, TAKEN, HUNGRY } outcome;

static outcome take(sudoku_table *table, sudoku_shape *shape, sudoku_record *record, uint64_t lines,
                    bool must)
{
    const int count = record->count;
    const bool numbered = is_figure(record->fields);
    if (shape == &table->headed && !shape->has_records)
        record->header =
            (sudoku_text){table->header.bytes, table->header.bytes + table->header.length};
    for (int i = 0; i < 2 && shape->columns[i] != 0; i++) {
        sudoku_join_columns(record, count, shape->columns[i] - 1, count - shape->count);
        shape->plan =
            (sudoku_plan){{(uint32_t)count + 1}, 1, i > 0 ? (uint32_t)count + 2 : 0, false};
    }
    if (!sudoku_read_record(table->records, record, &shape->plan, must))
        return LEFT;
    table->records->prose->trace->irregular |= count != shape->count || lines > 1;
    shape->numbered = shape->has_records ? shape->numbered : numbered;
    shape->has_records = true;
    table->current = shape;
    sudoku_input_advance(table->input, record->source.to, lines);
    return TAKEN;
}

/* Takes the record if it is just what the table expects, as nearly all are. */
static outcome take_expected(sudoku_table *table, sudoku_shape *shape, const sudoku_raw_line *raw)
{
    if (!shape->has_records || shape->plan.count == 0 || text_has(raw->text, '#'))
        return LEFT;
    sudoku_record record = split(table, raw->text, shape->delimiter, raw->span);
    const uint32_t column = shape->plan.puzzles[0];
    if (record.count != shape->count || shape->count == 1 || column == 0 ||
        (shape->columns[0] != 0
             ? !sudoku_has_columns(&record, shape->columns[0] - 1) || sudoku_heads_columns(&record)
             : column > (uint32_t)record.count ||
                   sudoku_field_content(&record.fields[column - 1], &table->records->scratch) !=
                       HOLDS_WHOLE))
        return LEFT;
    if (shape == &table->headed)
        add_names(table, &record);
    return take(table, shape, &record, 1, true);
}

/* Under a header, a quoted field may go on over several lines. */
static outcome take_lines(sudoku_table *table, const sudoku_raw_line *raw)
{
    sudoku_shape *shape = &table->headed;
    bool unclosed = false;
    if (shape->count == 0 || queue_of(table)->wishes->each_line || !text_has(raw->text, '"'))
        return LEFT;
    sudoku_count_csv_fields(raw->text, shape->delimiter, &unclosed);
    sudoku_raw_line last;
    if (!unclosed)
        return LEFT;
    if (sudoku_input_peek(table->input, raw->span.from, true, &last) != INPUT_READY)
        return HUNGRY;
    uint64_t lines = 1;
    for (; unclosed && last.span.to - raw->span.from < LONGEST_QUOTED; lines++) {
        const sudoku_input_state state = sudoku_input_peek(table->input, last.span.to, true, &last);
        if (state != INPUT_READY)
            return state == INPUT_HUNGRY ? HUNGRY : LEFT;
        for (const char *at = last.text.at; at < last.text.end; at++)
            unclosed ^= *at == '"';
    }
    const sudoku_text text = {raw->text.at, last.text.end};
    sudoku_record record =
        split(table, text, shape->delimiter, (sudoku_span){raw->span.from, last.span.to});
    if (unclosed || record.count != shape->count)
        return LEFT;
    for (int i = 0; i < record.count; i++)
        if (record.fields[i].kind == FIELD_BARE &&
            (text_has(record.fields[i].value, '\n') || text_has(record.fields[i].value, '\r')))
            return LEFT;
    add_names(table, &record);
    return take(table, shape, &record, lines, shape->has_records);
}

/* Takes the line if it belongs to a table that is already known, though it may be damaged. */
static outcome take_known(sudoku_table *table, sudoku_shape *shape, const sudoku_raw_line *raw,
                          const sudoku_line *line)
{
    const bool headed = shape == &table->headed, adjacent = table->current == shape;
    if (shape->count == 0)
        return LEFT;
    sudoku_record record = split(table, headed && line->kind != LINE_ROW ? raw->text : line->text,
                                 shape->delimiter, raw->span);
    if (record.count != shape->count)
        record = split(table, line->text, shape->delimiter, raw->span);
    if (record.count == 0 || (count_filled(&record) == 0 && record.fields->kind != FIELD_QUOTED))
        return LEFT;
    if (headed)
        add_names(table, &record);
    const grid_count found = count_grids(table, &record);
    const bool same = record.count == shape->count;
    if (headed && !shape->has_records && shape->count >= CELLS && found.puzzles == 0)
        sudoku_find_columns(&record, shape->count, table->names, queue_of(table)->wishes,
                            shape->columns);
    if (shape->columns[0] != 0)
        return record.count >= MANY_CELLS && (adjacent || same)
                   ? take(table, shape, &record, 1, true)
               : adjacent && record.count > 1 && is_figure(record.fields) &&
                       line->row.count != DIGITS
                   ? take(table, shape, &record, 1, true)
                   : LEFT;

    if (shape->count == 1) { /* a title is a header only to lines that are nothing but a grid */
        const sudoku_field *field = record.fields;
        const bool bare = (found.grids > 0 && text_size(field->value) <= CELLS + 1) ||
                          (field->kind == FIELD_QUOTED && is_empty(field));
        return same && bare && adjacent ? take(table, shape, &record, 1, true) : LEFT;
    }
    const bool alike = shape->has_records && shape->numbered && is_figure(record.fields);
    const uint32_t column = shape->plan.count > 0 ? shape->plan.puzzles[0] : 0;
    const bool in_place = column > 0 && column <= (uint32_t)record.count && record.count > 1 &&
                          sudoku_field_content(&record.fields[column - 1],
                                               &table->records->scratch) >= HOLDS_DAMAGED &&
                          (same || record.fields[column - 1].find.blanks > 1);
    if (in_place &&
        (same || (headed && adjacent && (record.count < shape->count || found.puzzles == 1))))
        return take(table, shape, &record, 1, true);
    if (line->kind == LINE_GRIDS && found.grids == 0)
        return LEFT;
    if (same &&
        (adjacent || !shape->has_records || (found.puzzles == 0 && (alike || found.grids > 0)))) {
        const bool named = adjacent && shape->names_puzzle;
        return take(table, shape, &record, 1, shape->has_records || named);
    }
    /* A field has been lost, and what is left is at most the solution. */
    const bool left_over = record.count == 1
                               ? shape->count == 2 && found.grids > 0 && !shape->numbered
                               : alike || found.grids > 0;
    if (adjacent && (headed || column > 0) && record.count < shape->count && found.puzzles == 0 &&
        left_over) {
        for (int i = 0; i < record.count; i++) {
            record.fields[i].content = HOLDS_NOTHING;
            record.fields[i].find = damaged_find(FAULT_RECORD, 0);
        }
        return take(table, shape, &record, 1, true);
    }
    return LEFT;
}

/* Takes the line if it is the first record of a table without a header. */
static outcome take_first(sudoku_table *table, sudoku_record *record, const sudoku_raw_line *raw,
                          const sudoku_line *line)
{
    const sudoku_wishes *wishes = queue_of(table)->wishes;
    sudoku_shape shape = {.delimiter = record->delimiter, .count = record->count};
    const grid_count found = count_grids(table, record);
    if (record->count >= CELLS && found.puzzles == 0) {
        /* Only the next record can tell an id from a cell too many, or one that replaces a cell. */
        sudoku_raw_line next;
        if (!sudoku_is_plain_grid(record) && !wishes->each_line && !wishes->typed) {
            if (sudoku_input_peek(table->input, raw->span.from, true, &next) != INPUT_READY)
                return HUNGRY;
            sudoku_input_state state;
            do
                state = sudoku_input_peek(table->input, next.span.to, true, &next);
            while (state == INPUT_READY && next.text.at == next.text.end &&
                   next.span.to - raw->span.to < DIGITS);
            bool unclosed = false;
            if (state == INPUT_HUNGRY)
                return HUNGRY;
            const int count = state == INPUT_READY
                                  ? sudoku_count_csv_fields(next.text, shape.delimiter, &unclosed)
                                  : 0;
            if (count != record->count && count != record->count + 1 && wishes->column == NULL)
                return LEFT;
            shape.count = count == record->count + 1 ? count : record->count;
        }
        if (!sudoku_find_columns(record, shape.count, NULL, wishes, shape.columns))
            return LEFT;
    } else {
        const bool several =
            count_filled(record) > 1 || (is_empty(record->fields) && shape.delimiter != '\t');
        if (record->count < 2 || !several || found.grids == 0 || found.grids < line->grids ||
            (found.grids > MOST_PLANNED && wishes->column == NULL))
            return LEFT;
    }
    table->plain = shape;
    if (table->headed.count == shape.count && table->headed.delimiter == shape.delimiter)
        table->headed = (sudoku_shape){0};
    return take(table, &table->plain, record, 1, false);
}

static outcome take_record(sudoku_table *table, const sudoku_raw_line *raw, sudoku_line *line)
{
    outcome result = take_lines(table, raw);
    if (result == LEFT)
        result =
            take_expected(table, table->current != NULL ? table->current : &table->headed, raw);
    if (result != LEFT)
        return result;

    sudoku_read_line(raw->text, line);
    const bool is_row = line->kind == LINE_ROW && line->row.kind != ROW_OR_TITLE &&
                        line->row.placed && line->row.count <= DIGITS + 2;
    if (line->kind == LINE_EMPTY || line->kind == LINE_COMMENT || is_row)
        return LEFT;
    const char delimiter = sudoku_csv_delimiter(line->text);
    sudoku_record record = split(table, line->text, delimiter, raw->span);
    if (record.count > 0 && (line->kind != LINE_DAMAGED || record.count >= CELLS) &&
        is_header(table, &record)) {
        set_header(table, &record, raw);
        line->kind = record.count >= CELLS ? LINE_TITLE : line->kind;
        return HEADER;
    }
    result = take_known(table, &table->headed, raw, line);
    if (result == LEFT)
        result = take_known(table, &table->plain, raw, line);
    if (result != LEFT)
        return result;

    record = split(table, line->text, delimiter, raw->span);
    result = record.count > 1 ? take_first(table, &record, raw, line) : LEFT;
    if (result == LEFT && record.count > 1 && line->kind != LINE_GRIDS &&
        (is_figure(record.fields) ||
         (count_filled(&record) > 1 && count_filled(&record) < record.count)))
        sudoku_doubt_record(table->records, &record);
    else if (result == LEFT && line->kind != LINE_FRAME)
        table->records->doubt_count = 0;
    return result;
}

bool sudoku_table_read(sudoku_table *table, const sudoku_raw_line *raw)
{
    sudoku_line line;
    const outcome result = take_record(table, raw, &line);
    if (result == LEFT || result == HEADER) {
        sudoku_prose *prose = table->records->prose;
        const int parts = prose->trace->count;
        sudoku_prose_add(prose, &line, raw, table->input->line);
        prose->trace->irregular |= result == HEADER && prose->trace->count > parts;
        table->current = result == HEADER ? &table->headed : NULL;
        sudoku_input_advance(table->input, raw->span.to, 1);
    }
    return result != HUNGRY;
}
