#include "read/table.h"

#include <stdlib.h>

#include "read/columns.h"
#include "read/csv.h"
#include "read/prose.h"

/* A quote that is still open after this many bytes is a stray one. */
enum { LONGEST_QUOTED = 1 << 20 };

/* What has become of a line. */
typedef enum { LEFT, HEADER, TAKEN, HUNGRY } outcome;

void sudoku_table_free(sudoku_table *table)
{
    sudoku_buffer_free(&table->header);
    free(table->fields);
}

static const sudoku_wishes *wishes_of(const sudoku_table *table)
{
    return table->records->pile->out->wishes;
}

/* Cuts text into a record as that kind has them. It lasts until the next is cut. */
static sudoku_record split(sudoku_table *table, const sudoku_shape *shape, sudoku_text text,
                           sudoku_span source)
{
    sudoku_record record = {table->fields, .delimiter = shape->delimiter,
                            .line = table->input->line, .source = source};
    sudoku_split_csv(text, &record);
    for (int i = 0; shape == &table->headed && i < record.count && i < shape->count; i++)
        record.fields[i].name = table->names[i];
    return record;
}

static bool holds_grid(const sudoku_table *table, sudoku_field *field)
{
    return text_size(field->value) >= 4 * 4 &&
           sudoku_field_content(field, &table->records->scratch) >= HOLDS_DAMAGED;
}

/* How many fields hold grids with at least that many blanks. */
static int count_grids(const sudoku_table *table, const sudoku_record *record, int blanks)
{
    int count = 0;
    for (sudoku_field *field = record->fields; field < record->fields + record->count; field++)
        count += holds_grid(table, field) && field->find.blanks >= blanks;
    return count;
}

/* The field that the plan expects the puzzle in, if the record has it. */
static sudoku_field *planned_field(const sudoku_shape *shape, const sudoku_record *record)
{
    return shape->plan.count > 0 && record->count > 1
               ? sudoku_field_with_key(record, shape->plan.puzzles[0])
               : NULL;
}

/* ---- Headers ---- */

/* Whether one of the words is the name asked for, or says that it heads puzzles, or, unless it must
 * do so `surely`, any grids. */
static bool names_grids(const sudoku_table *table, const sudoku_record *record, bool surely)
{
    const char *asked = wishes_of(table)->column;
    for (int i = 0; i < record->count; i++) {
        const sudoku_text word = text_trim(record->fields[i].value);
        const sudoku_label label = sudoku_read_label(word);
        if (label == LABEL_PUZZLE || (!surely && label != LABEL_NONE) ||
            (asked != NULL && text_is(word, asked) && !sudoku_is_figure(&record->fields[i])))
            return true;
    }
    return false;
}

static bool is_header(const sudoku_table *table, const sudoku_record *record)
{
    const int filled = sudoku_count_filled(record);
    if (filled == 0 || (record->count == 1 && text_size(record->fields->value) > MANY_CELLS) ||
        count_grids(table, record, 0) > 0)
        return false;
    if (record->count >= CELLS)
        return sudoku_heads_columns(record);
    for (int i = 0; i < record->count; i++)
        if (sudoku_is_figure(&record->fields[i]))
            return false;
    /* Where a record such as `abc,,easy` is due, a header must say that it is one. */
    const sudoku_shape *above = table->current;
    if (above != NULL && above->count == record->count && above->delimiter == record->delimiter &&
        (above->has_records || above->names_puzzle || filled < record->count))
        return names_grids(table, record, false);
    if (record->count == 1)
        return names_grids(table, record, true) ||
               (wishes_of(table)->answers && names_grids(table, record, false));
    return filled > 1 || (record->count == 2 && is_empty_field(record->fields));
}

static void set_header(sudoku_table *table, sudoku_record *record, const sudoku_raw_line *raw)
{
    sudoku_buffer *header = &table->header;
    const sudoku_text written = {raw->text.at, input_at(table->input, raw->span.to)};
    header->length = 0;
    sudoku_put_bytes(header, written.at, text_size(written));
    table->records->scratch.failed |= header->failed;
    for (int i = 0; i < record->count && !header->failed; i++) {
        const sudoku_text name = record->fields[i].value;
        table->names[i] = record->fields[i].name = (sudoku_text){
            header->bytes + (name.at - written.at), header->bytes + (name.end - written.at)};
    }
    table->headed = (sudoku_shape){.delimiter = record->delimiter,
                                   .count = record->count,
                                   .names_puzzle = names_grids(table, record, true)};
    table->plain = (sudoku_shape){0};
    table->records->doubt_count = 0;
    if (table->headed.names_puzzle && record->count > 1)
        sudoku_note_names(table->records, record);
}

/* ---- Records ---- */

/* Reads a record of that many lines. With `must`, it is one even if it has no puzzle. */
static outcome take(sudoku_table *table, sudoku_shape *shape, sudoku_record *record, uint64_t lines,
                    bool must)
{
    const int count = record->count;
    if (shape == &table->headed && !shape->has_records)
        record->header =
            (sudoku_text){table->header.bytes, table->header.bytes + table->header.length};
    for (int i = 0; i < 2 && shape->columns[i] != 0; i++) {
        sudoku_join_columns(record, count, shape->columns[i] - 1, count - shape->count);
        shape->plan =
            (sudoku_plan){{(uint32_t)count + 1}, 1, .second = i > 0 ? (uint32_t)count + 2 : 0};
    }
    if (!sudoku_read_record(table->records, record, &shape->plan, must))
        return LEFT;
    table->records->pile->trace->irregular |= count != shape->count || lines > 1;
    shape->numbered = shape->has_records ? shape->numbered : sudoku_is_figure(record->fields);
    shape->has_records = true;
    table->current = shape;
    sudoku_input_advance(table->input, record->source.to, lines);
    return TAKEN;
}

/* Takes a record that is just what the table expects, as nearly all are. */
static outcome take_expected(sudoku_table *table, sudoku_shape *shape, const sudoku_raw_line *raw)
{
    if (!shape->has_records || text_has(raw->text, '#'))
        return LEFT;
    sudoku_record record = split(table, shape, raw->text, raw->span);
    if (record.count != shape->count)
        return LEFT;
    sudoku_field *puzzle = planned_field(shape, &record);
    const bool whole = shape->columns[0] != 0 ? sudoku_has_columns(&record, shape->columns[0] - 1)
                                              : puzzle != NULL && holds_grid(table, puzzle) &&
                                                    !is_fault(puzzle->find.fault);
    return whole ? take(table, shape, &record, 1, true) : LEFT;
}

/* Under a header, a quoted field may go on over several lines. */
static outcome take_lines(sudoku_table *table, const sudoku_raw_line *raw)
{
    sudoku_shape *shape = &table->headed;
    bool unclosed = false;
    if (shape->count > 0 && !wishes_of(table)->each_line && text_has(raw->text, '"'))
        sudoku_count_csv_fields(raw->text, shape->delimiter, &unclosed);
    if (!unclosed)
        return LEFT;
    sudoku_raw_line last = {.span.to = raw->span.from};
    uint64_t lines = 0;
    for (; unclosed && last.span.to - raw->span.from < LONGEST_QUOTED; lines++) {
        const sudoku_input_state state = sudoku_input_peek(table->input, last.span.to, true, &last);
        if (state != INPUT_READY)
            return state == INPUT_HUNGRY ? HUNGRY : LEFT;
        for (const char *at = last.text.at; lines > 0 && at < last.text.end; at++)
            unclosed ^= *at == '"';
    }
    sudoku_record record = split(table, shape, (sudoku_text){raw->text.at, last.text.end},
                                 (sudoku_span){raw->span.from, last.span.to});
    bool well_formed = !unclosed && record.count == shape->count;
    for (int i = 0; i < record.count; i++) {
        const sudoku_field *field = &record.fields[i];
        well_formed &= field->kind == FIELD_QUOTED ||
                       !(text_has(field->value, '\n') || text_has(field->value, '\r'));
    }
    return well_formed ? take(table, shape, &record, lines, shape->has_records) : LEFT;
}

/* How a line that is not as expected stands to a known table. */
typedef enum {
    FOREIGN,
    IF_IT_HAS_A_PUZZLE,
    BELONGS,
    LOST_A_FIELD /* and what is left is at most the solution */
} belonging;

static belonging belongs_to_columns(const sudoku_shape *shape, const sudoku_record *record,
                                    bool adjacent)
{
    const bool cut_short =
        record->count > 1 && record->count != DIGITS && sudoku_is_figure(record->fields);
    return record->count == shape->count || (adjacent && (record->count >= MANY_CELLS || cut_short))
               ? BELONGS
               : FOREIGN;
}

/* A title such as `Puzzle` is a header only to lines that are nothing but a grid. */
static belonging belongs_to_one_field(const sudoku_table *table, const sudoku_record *record,
                                      bool adjacent)
{
    sudoku_field *field = record->fields;
    const bool bare =
        is_empty_field(field) || (holds_grid(table, field) && text_size(field->value) <= CELLS + 1);
    return record->count == 1 && bare && adjacent ? BELONGS : FOREIGN;
}

/* `adjacent` says that the line above was of this table. After a break, more is asked. */
static belonging belongs(const sudoku_table *table, const sudoku_shape *shape,
                         const sudoku_record *record, const sudoku_line *line, bool adjacent)
{
    const int grids = count_grids(table, record, 0), puzzles = count_grids(table, record, 2);
    const bool known = shape->has_records || shape->names_puzzle;
    const bool alike = grids > 0 || (shape->numbered && sudoku_is_figure(record->fields));
    sudoku_field *planned = planned_field(shape, record);
    const bool in_place = planned != NULL && holds_grid(table, planned);
    if (line->kind == LINE_GRIDS && grids == 0)
        return FOREIGN;
    if (record->count == shape->count) {
        if (in_place || (adjacent && known) || (shape->has_records && alike && puzzles == 0))
            return BELONGS;
        return shape->has_records ? FOREIGN : IF_IT_HAS_A_PUZZLE;
    }
    if (!adjacent)
        return FOREIGN;
    /* Under a header, a record may lack its last fields, or have a comma in one. */
    if (shape == &table->headed && in_place && planned->find.blanks > 1 &&
        (record->count < shape->count || puzzles == 1))
        return BELONGS;
    const bool left_over =
        record->count > 1
            ? alike
            : grids > 0 && shape->count == 2 && (shape->plan.puzzles[0] == 1 || !shape->numbered);
    const bool had_puzzles = shape->plan.count > 0 || shape->names_puzzle;
    const sudoku_fault *fault = &record->fields->find.fault;
    const bool run_together =
        record->count == 1 && grids > 0 && is_fault(*fault) && fault->kind != FAULT_SEVERAL;
    return had_puzzles && record->count < shape->count && (puzzles == 0 || run_together) &&
                   left_over
               ? LOST_A_FIELD
               : FOREIGN;
}

/* Takes a line that belongs to a table that is already known, though it may be damaged. */
static outcome take_known(sudoku_table *table, sudoku_shape *shape, const sudoku_raw_line *raw,
                          const sudoku_line *line)
{
    if (shape->count == 0)
        return LEFT;
    const bool headed = shape == &table->headed, adjacent = table->current == shape;
    sudoku_record record = split(table, shape, headed ? raw->text : line->text, raw->span);
    if (record.count != shape->count) /* then a # opens a comment, even under a header */
        record = split(table, shape, line->text, raw->span);
    if (record.count == 0 ||
        (sudoku_count_filled(&record) == 0 && record.fields->kind != FIELD_QUOTED))
        return LEFT;
    if (headed && !shape->has_records && shape->count >= CELLS &&
        count_grids(table, &record, 2) == 0)
        sudoku_find_columns(&record, shape->count, table->names, wishes_of(table), shape->columns);

    const belonging how = shape->columns[0] != 0 ? belongs_to_columns(shape, &record, adjacent)
                          : shape->count == 1    ? belongs_to_one_field(table, &record, adjacent)
                                                 : belongs(table, shape, &record, line, adjacent);
    for (int i = 0; how == LOST_A_FIELD && i < record.count; i++) {
        record.fields[i].content = HOLDS_NOTHING;
        record.fields[i].find = damaged_find(FAULT_RECORD, 0);
    }
    return how != FOREIGN ? take(table, shape, &record, 1, how != IF_IT_HAS_A_PUZZLE) : LEFT;
}

/* The number of fields in the next line that is not empty, or 0; or -1 if that has not arrived. */
static int count_fields_below(sudoku_table *table, const sudoku_raw_line *raw, char delimiter)
{
    sudoku_raw_line next = {.span.to = raw->span.from};
    for (int lines = 0; lines < 2 || (lines < 4 && next.text.at == next.text.end); lines++) {
        const sudoku_input_state state = sudoku_input_peek(table->input, next.span.to, true, &next);
        if (state != INPUT_READY)
            return state == INPUT_HUNGRY ? -1 : 0;
    }
    bool unclosed = false;
    return sudoku_count_csv_fields(next.text, delimiter, &unclosed);
}

/* Takes the first record of a table without a header. */
static outcome take_first(sudoku_table *table, sudoku_record *record, const sudoku_raw_line *raw,
                          const sudoku_line *line)
{
    const sudoku_wishes *wishes = wishes_of(table);
    sudoku_shape shape = {.delimiter = record->delimiter, .count = record->count};
    if (record->count >= CELLS && count_grids(table, record, 2) == 0) {
        /* Only the next record can tell an id from a cell too many, or from a cell that is lost. */
        const bool in_doubt = !sudoku_is_plain_grid(record) && !wishes->each_line &&
                              !wishes->typed && wishes->column == NULL;
        shape.count = in_doubt ? count_fields_below(table, raw, shape.delimiter) : record->count;
        if (shape.count < 0)
            return HUNGRY;
        if ((shape.count != record->count && shape.count != record->count + 1) ||
            !sudoku_find_columns(record, shape.count, NULL, wishes, shape.columns))
            return LEFT;
    } else {
        const int grids = count_grids(table, record, 0);
        const bool has_fields = sudoku_count_filled(record) > 1 ||
                                (is_empty_field(record->fields) && shape.delimiter != '\t');
        if (!has_fields || grids == 0 || grids < line->grids ||
            (grids > MOST_PLANNED && wishes->column == NULL))
            return LEFT;
    }
    table->plain = shape;
    if (table->headed.count == shape.count && table->headed.delimiter == shape.delimiter)
        table->headed = (sudoku_shape){0};
    return take(table, &table->plain, record, 1, false);
}

/* Takes a line that needs a closer look, or else leaves it judged as free text in *line. */
static outcome take_other(sudoku_table *table, const sudoku_raw_line *raw, sudoku_line *line)
{
    sudoku_read_line(raw->text, line);
    const sudoku_row *row = &line->row;
    if (line->kind == LINE_EMPTY || line->kind == LINE_COMMENT || row->open > 0 ||
        (line->kind == LINE_FRAME && !text_has(line->text, '"') && !text_has(line->text, ',')) ||
        (line->kind == LINE_ROW && row->kind != ROW_OR_TITLE && row->placed &&
         row->count <= DIGITS + 2))
        return LEFT;
    const sudoku_shape own = {.delimiter = sudoku_csv_delimiter(line->text)};
    sudoku_record record = split(table, &own, line->text, raw->span);
    if ((line->kind != LINE_DAMAGED || record.count >= CELLS) && is_header(table, &record)) {
        set_header(table, &record, raw);
        line->kind = record.count >= CELLS ? LINE_TITLE : line->kind;
        return HEADER;
    }
    if (take_known(table, &table->headed, raw, line) == TAKEN ||
        take_known(table, &table->plain, raw, line) == TAKEN)
        return TAKEN;

    record = split(table, &own, line->text, raw->span);
    const outcome result = record.count > 1 ? take_first(table, &record, raw, line) : LEFT;
    const int filled = sudoku_count_filled(&record);
    const bool like_a_record = record.count > 1 && (sudoku_is_figure(record.fields) ||
                                                    (filled > 1 && filled < record.count));
    if (result == LEFT && like_a_record && line->kind != LINE_GRIDS)
        sudoku_doubt_record(table->records, &record);
    else if (result == LEFT && line->kind != LINE_FRAME)
        table->records->doubt_count = 0;
    return result;
}

bool sudoku_table_read(sudoku_table *table, const sudoku_raw_line *raw)
{
    sudoku_pile *pile = table->records->pile;
    if (table->fields == NULL)
        table->fields = malloc(MOST_FIELDS * sizeof *table->fields);
    pile->out->failed |= table->fields == NULL;
    if (table->fields == NULL)
        return true;

    sudoku_line line;
    outcome result = take_lines(table, raw);
    if (result == LEFT)
        result =
            take_expected(table, table->current != NULL ? table->current : &table->headed, raw);
    if (result == LEFT)
        result = take_other(table, raw, &line);
    if (result == LEFT || result == HEADER) {
        const int parts = pile->trace->count;
        sudoku_read_prose(pile, &line, raw, table->input->line);
        pile->trace->irregular |= result == HEADER && pile->trace->count > parts;
        table->current = result == HEADER ? &table->headed : NULL;
        sudoku_input_advance(table->input, raw->span.to, 1);
    }
    return result != HUNGRY;
}
