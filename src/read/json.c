#include "read/json.h"

#include <stdlib.h>

/* The fields around a record can be kept with it, if they are no further back than this. */
enum { OUTER_REACH = 64 << 10 };

void sudoku_json_free(sudoku_json *json)
{
    free(json->members);
    free(json->fields);
}

static sudoku_queue *queue_of(const sudoku_json *json)
{
    return json->records->prose->out;
}

static sudoku_container *innermost(sudoku_json *json)
{
    return &json->containers[json->depth - 1];
}

bool sudoku_json_is_idle(const sudoku_json *json)
{
    return !json->is_open || (json->depth > 0 && json->member_count == 0 &&
                              json->tokenizer.at == json->input->start &&
                              !json->containers[json->depth - 1].is_object);
}

uint64_t sudoku_json_keeps(const sudoku_json *json)
{
    uint64_t first = json->input->start;
    for (int i = 0; json->is_open && i < json->depth; i++)
        if (json->containers[i].is_object && json->containers[i].records == 0)
            first = json->containers[i].start < first ? json->containers[i].start : first;
    if (json->is_open && json->member_count > 0 && json->members[0].key.from < first)
        first = json->members[0].key.from;
    return first;
}

/* Takes all that has been read from the input: there is no going back before it. */
static void commit(sudoku_json *json)
{
    sudoku_input *input = json->input;
    sudoku_input_advance(input, json->tokenizer.at, json->tokenizer.line - input->line);
    if (json->member_count > 0 && input->start - json->members[0].key.from > OUTER_REACH) {
        json->member_count = 0;
        for (int i = 0; i < json->depth; i++)
            json->containers[i].first_member = 0;
    }
}

static void count_record(sudoku_json *json)
{
    for (int i = 0; i < json->depth; i++)
        json->containers[i].records += json->containers[i].records < 2;
    commit(json);
}

/* Reads the members from `first` to `end` as a record. It should have a puzzle if it is `whole` and
 * begins like the last one that had. */
static bool read_members(sudoku_json *json, int depth, size_t end, bool whole)
{
    const sudoku_container *object = &json->containers[depth];
    const size_t first = object->first_member;
    sudoku_field *fields =
        sudoku_room_for(json->fields, end + 1, &json->field_capacity, sizeof *fields);
    queue_of(json)->failed |= fields == NULL;
    if (fields == NULL || (first == end && !whole))
        return false;
    json->fields = fields;
    for (size_t i = 0; i < end; i++) {
        const sudoku_member *member = &json->members[i];
        set_field(&fields[i], member->kind, input_text(json->input, member->value), member->line);
        fields[i].name = input_text(json->input, member->key);
    }
    sudoku_record record = {.fields = fields + first,
                            .count = (int)(end - first),
                            .outer = (int)first,
                            .line = object->line,
                            .source = {object->start, json->tokenizer.at},
                            .label = object->label};
    if (!whole && record.count > 0)
        record.source =
            (sudoku_span){json->members[first].key.from - 1, json->members[end - 1].value.to + 1};
    if (record.source.from < json->input->base)
        record.source.from = json->input->base;
    const bool listed = depth == 0 || !object[-1].is_object;
    record.kind =
        (record.count > 0 ? sudoku_field_key(&record, 0) : json->kind ^ (uint32_t)depth << 1) ^
        (uint32_t)depth << 1;
    const bool must = whole && listed && json->plan.count > 0 && record.kind == json->kind;
    if (sudoku_read_record(json->records, &record, &json->plan, must)) {
        json->kind = record.kind;
        return true;
    }
    if (whole && listed && record.count > 0)
        sudoku_doubt_record(json->records, &record);
    return false;
}

/* Before a record within them, reads the grids that the objects around it have had so far. */
static void read_outer_grids(sudoku_json *json, int depth)
{
    for (int i = 0; i < depth; i++) {
        sudoku_container *object = &json->containers[i];
        const size_t end = i + 1 < json->depth ? object[1].first_member : json->member_count;
        if (object->long_members == 0 || !read_members(json, i, end, false)) {
            object->long_members = 0;
            continue;
        }
        const size_t count = end - object->first_member;
        memmove(json->members + object->first_member, json->members + end,
                (json->member_count - end) * sizeof *json->members);
        json->member_count -= count;
        object->long_members = 0;
        json->plan = (sudoku_plan){0};
        for (int k = i + 1; k < json->depth; k++)
            json->containers[k].first_member -= count;
    }
}

static void add_member(sudoku_json *json, sudoku_member member)
{
    sudoku_container *object = innermost(json);
    member.key = object->key;
    sudoku_member *members = sudoku_room_for(json->members, json->member_count + 1,
                                             &json->member_capacity, sizeof *members);
    queue_of(json)->failed |= members == NULL;
    if (members == NULL)
        return;
    json->members = members;
    members[json->member_count++] = member;

    const sudoku_text key = input_text(json->input, member.key);
    const sudoku_text value = input_text(json->input, member.value);
    const char *asked = queue_of(json)->wishes->column;
    const bool is_long = text_size(value) >= MANY_CELLS;
    object->long_members += is_long;
    if (!object->has_puzzle && (is_long || text_size(value) == 0 || text_is(value, "null")))
        object->has_puzzle =
            asked != NULL ? text_is(key, asked) : sudoku_read_label(key) == LABEL_PUZZLE;

    /* An object with this many values is no record, but a list with keys. */
    const size_t count = json->member_count - object->first_member;
    if (count + 2 < MOST_FIELDS)
        return;
    if (object->has_puzzle) {
        json->member_count--;
        return;
    }
    read_outer_grids(json, json->depth);
    json->member_count = object->first_member;
    count_record(json);
}

/* Reads an element of an array, or a whole text, as a grid. Returns false if it is none. */
static bool read_element(sudoku_json *json, sudoku_member member, const sudoku_container *own)
{
    sudoku_field field;
    set_field(&field, member.kind, input_text(json->input, member.value), member.line);
    sudoku_container *array = json->depth > 0 ? innermost(json) : NULL;
    const bool among_grids = array != NULL && array->records > 0 && array->others == 0;
    const bool may_be_grid = own != NULL
                                 ? own->others <= 2 && (own->cells >= MANY_CELLS || own->rows >= 4)
                                 : text_size(field.value) >= 16;
    if (!may_be_grid && !among_grids)
        return false;
    const sudoku_content content = sudoku_field_content(&field, &json->records->scratch);
    const bool lost =
        among_grids && (content == HOLDS_REMNANT || (own != NULL && own->cells >= DIGITS) ||
                        (content == HOLDS_NOTHING && array->records > 1));
    if (content != HOLDS_WHOLE && (array == NULL || (content != HOLDS_DAMAGED && !lost)))
        return false;

    read_outer_grids(json, json->depth);
    const bool quoted = member.kind == FIELD_STRING;
    const sudoku_item item = {.line = member.line,
                              .origin = FROM_LINE,
                              .puzzle = field.find,
                              .source = {member.value.from - quoted, member.value.to + quoted}};
    const bool beside = array != NULL && array->record_line == member.line;
    sudoku_label label = array != NULL ? array->label : own->label;
    sudoku_prose_end(json->records->prose, true);
    /* A list of solutions is left out after a list of puzzles, and else is read like one. */
    bool after_puzzles = false;
    for (int i = 0; i < json->depth && names_second(label); i++)
        after_puzzles |= json->containers[i].has_list;
    if (names_second(label) && !after_puzzles && array != NULL && json->depth > 1)
        label = LABEL_NONE;
    for (int i = 0; i < json->depth && !names_second(array->label); i++)
        json->containers[i].has_list = true;
    if (!after_puzzles) {
        sudoku_item element = item;
        element.origin = array == NULL ? FROM_ROWS : FROM_LINE;
        sudoku_queue_offer(queue_of(json), &element, label, beside);
    }
    if (array != NULL)
        array->record_line = member.line;
    json->records->prose->trace->irregular = true;
    count_record(json);
    return true;
}

static void count_cells(sudoku_json *json, sudoku_member member, const sudoku_container *own)
{
    sudoku_container *array = innermost(json);
    const sudoku_text text = input_text(json->input, member.value);
    const size_t size = text_size(text);
    int cells = 1, others = 0;
    if (own != NULL) {
        cells = own->cells;
        others = own->is_object ? 3 : own->others;
        array->rows++;
    } else if (size > 1) {
        sudoku_scanner scanner = {.rest = text};
        sudoku_run word;
        const bool is_cells = !sudoku_next_word(&scanner, &word) ||
                              (word.letter == 0 && (member.kind == FIELD_STRING ||
                                                    word.cells == 1 || word.cells == DIGITS));
        cells = !is_cells                     ? 0
                : member.kind == FIELD_STRING ? (int)(size < CELLS ? size : CELLS)
                                              : word.cells;
        others = !is_cells;
    }
    array->cells += array->cells < SIZE_LIMIT ? cells : 0;
    array->others += array->others < SIZE_LIMIT ? others + (own == NULL && array->records > 0) : 0;
}

/* A value has ended. `own` describes it if it is nested. */
static sudoku_json_state add_value(sudoku_json *json, sudoku_member member,
                                   const sudoku_container *own)
{
    const bool has_records = own != NULL && own->records > 0;
    if (json->depth == 0)
        return own->is_object || has_records || read_element(json, member, own) ? JSON_READ
                                                                                : JSON_NONE;
    sudoku_container *around = innermost(json);
    around->wants = WANTS_KEY;
    if (around->is_opaque || has_records)
        return JSON_READ;
    if (around->is_object)
        add_member(json, member);
    else if (own != NULL && own->is_object)
        around->others += around->others < SIZE_LIMIT;
    else if (!read_element(json, member, own))
        count_cells(json, member, own);
    return JSON_READ;
}

static sudoku_json_state open_container(sudoku_json *json, sudoku_token token)
{
    if (json->depth == NESTING_LIMIT)
        return JSON_TOO_DEEP;
    sudoku_container opened = {.is_object = token.kind == TOKEN_OPEN_OBJECT,
                               .start = token.span.from,
                               .line = json->tokenizer.line,
                               .label = json->records->prose->label,
                               .first_member = json->member_count};
    if (json->depth > 0) {
        const sudoku_container *around = innermost(json);
        /* In JSON lines, this is the next record after one that was cut short. */
        if (opened.is_object && token.starts_line && (around->is_object || around->cells > 0))
            return JSON_BROKEN;
        opened.is_opaque = around->is_opaque || around->has_puzzle;
        opened.label = around->is_object && !opened.is_opaque
                           ? sudoku_read_label(input_text(json->input, around->key))
                           : around->label;
    }
    json->containers[json->depth++] = opened;
    return JSON_READ;
}

static sudoku_json_state close_container(sudoku_json *json, sudoku_token token)
{
    sudoku_container *closing = innermost(json);
    if (closing->is_object != (token.kind == TOKEN_CLOSE_OBJECT) || closing->wants != WANTS_KEY)
        return JSON_BROKEN;
    bool is_record = false;
    if (closing->is_object && !closing->is_opaque) {
        if (closing->long_members > 0 || closing->has_puzzle)
            read_outer_grids(json, json->depth - 1);
        is_record = read_members(json, json->depth - 1, json->member_count, closing->records == 0);
    }
    json->member_count = closing->first_member;
    if (is_record)
        count_record(json);
    sudoku_queue_settle(queue_of(json));
    const sudoku_container closed = *closing;
    json->depth--;
    const sudoku_member member = {FIELD_NESTED, .value = {closed.start, token.span.to},
                                  closed.line};
    const sudoku_json_state state = add_value(json, member, &closed);
    if (json->depth == 0)
        sudoku_queue_settle(queue_of(json));
    if (state == JSON_READ && json->depth == 0)
        commit(json);
    return state;
}

static sudoku_json_state read_token(sudoku_json *json, sudoku_token token)
{
    sudoku_container *around = json->depth > 0 ? innermost(json) : NULL;
    const bool is_scalar = token.kind == TOKEN_STRING || token.kind == TOKEN_ATOM;
    if (token.kind == TOKEN_CLOSE_OBJECT || token.kind == TOKEN_CLOSE_ARRAY)
        return close_container(json, token);
    if (around != NULL && around->is_object && around->wants != WANTS_VALUE) {
        if (around->wants == WANTS_KEY ? !is_scalar : token.kind != TOKEN_COLON)
            return JSON_BROKEN;
        around->key = is_scalar ? token.span : around->key;
        around->wants = is_scalar ? WANTS_COLON : WANTS_VALUE;
        return JSON_READ;
    }
    if (token.kind == TOKEN_OPEN_OBJECT || token.kind == TOKEN_OPEN_ARRAY)
        return open_container(json, token);
    if (!is_scalar)
        return JSON_BROKEN;
    const sudoku_member member = {token.kind == TOKEN_STRING ? FIELD_STRING : FIELD_ATOM,
                                  .value = token.span, json->tokenizer.line};
    return add_value(json, member, NULL);
}

/* JSON starts with a bracket, and then another, a quote or the end of the line. */
static sudoku_json_state begin(sudoku_json *json)
{
    const sudoku_input *input = json->input;
    sudoku_text text = input_text(input, (sudoku_span){input->start, input->end});
    if (text_size(text) < 3 && !input->ended && *text.at == '\xEF')
        return JSON_HUNGRY;
    text.end = text_size(text) > FILL_SIZE / 2 ? text.at + FILL_SIZE / 2 : text.end;
    text_skip(&text, "\xEF\xBB\xBF");
    text_skip_any(&text, " \t");
    const uint64_t at = input_span(input, text).from;
    const bool is_object = text_skip(&text, "{"), opens = is_object || text_skip(&text, "[");
    text_skip_any(&text, opens ? " \t" : "");
    if (text.at == text.end)
        return input_span(input, text).from == input->end && !input->ended ? JSON_HUNGRY
                                                                           : JSON_NONE;
    if (!opens || !is_one_of(*text.at, is_object ? "\"'}\r\n#" : "\"'{[\r\n#"))
        return JSON_NONE;
    json->tokenizer = (sudoku_tokenizer){at, input->line, 0};
    json->is_open = true;
    json->depth = 0;
    json->member_count = 0;
    return read_token(json, sudoku_next_token(&json->tokenizer, input));
}

/* After a whole value: steps over the end of its line, if nothing else is left of that. */
static sudoku_json_state finish(sudoku_json *json)
{
    sudoku_input *input = json->input;
    const uint64_t at = input->start + strspn(input_at(input, input->start), " \t,;");
    const bool ends_line = is_one_of(*input_at(input, at), "\r\n");
    sudoku_input_advance(input, at + ends_line, ends_line);
    json->tokenizer.at = input->start;
    json->is_open = at == input->end && !input->ended;
    return json->is_open ? JSON_HUNGRY : JSON_READ;
}

sudoku_json_state sudoku_json_read(sudoku_json *json)
{
    const sudoku_input *input = json->input;
    const uint64_t start = input->start;
    if (json->is_open && json->depth == 0)
        return finish(json);
    if (json->is_open && json->tokenizer.at < start) /* the short cut has read on */
        json->tokenizer = (sudoku_tokenizer){start, input->line, 0};
    sudoku_json_state state = json->is_open ? JSON_READ : begin(json);
    while (state == JSON_READ && input->start == start && !queue_of(json)->failed) {
        const sudoku_token token = sudoku_next_token(&json->tokenizer, input);
        const bool past_line =
            queue_of(json)->wishes->each_line && json->tokenizer.line > input->line;
        state = token.span.to - start > SIZE_LIMIT ? JSON_TOO_LONG
                : past_line                        ? JSON_BROKEN
                : token.kind == TOKEN_HUNGRY       ? JSON_HUNGRY
                                                   : read_token(json, token);
    }
    if (state == JSON_READ || state == JSON_HUNGRY)
        return state;
    sudoku_queue_settle(queue_of(json));
    const bool began_record = json->is_open && json->depth > 0 && json->containers->is_object &&
                              json->containers->records == 0 && json->containers->key.to > 0 &&
                              json->tokenizer.line <= input->line + 1;
    json->is_open = false;
    return state == JSON_BROKEN && !began_record ? JSON_NONE : state;
}
