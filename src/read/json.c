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
    return json->records->pile->out;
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

/* The members of the object at that depth, up to `end`, as a record. Those of the objects around it
 * come before its fields. Returns false if memory is short. */
static bool make_record(sudoku_json *json, int depth, size_t end, sudoku_record *record)
{
    const sudoku_container *object = &json->containers[depth];
    sudoku_field *fields =
        sudoku_room_for(json->fields, end + 1, &json->field_capacity, sizeof *fields);
    queue_of(json)->failed |= fields == NULL;
    if (fields == NULL)
        return false;
    json->fields = fields;
    for (size_t i = 0; i < end; i++) {
        const sudoku_member *member = &json->members[i];
        set_field(&fields[i], member->kind, input_text(json->input, member->value), member->line);
        fields[i].name = input_text(json->input, member->key);
    }
    *record = (sudoku_record){.fields = fields + object->first_member,
                              .count = (int)(end - object->first_member),
                              .outer = (int)object->first_member,
                              .line = object->line,
                              .source = {object->start, json->tokenizer.at},
                              .label = object->label};
    /* Records of a kind lie equally deep and start with the same key. */
    record->kind =
        record->count > 0 ? sudoku_field_key(record, 0) + 2 * (uint32_t)depth : json->kind;
    return true;
}

/* Reads the members of an object that has other records within it, if there are grids among them.
 */
static bool read_leftovers(sudoku_json *json, int depth, size_t end)
{
    const size_t first = json->containers[depth].first_member;
    sudoku_record record;
    if (first == end || !make_record(json, depth, end, &record))
        return false;
    const sudoku_span members = {json->members[first].key.from, json->members[end - 1].value.to};
    const sudoku_span joined = json->containers[depth].joined;
    record.source = joined.to > 0 && joined.from >= json->input->start ? joined : members;
    return sudoku_read_record(json->records, &record, &(sudoku_plan){0}, false);
}

/* Reads the innermost object, which has ended. In a list, it should have a puzzle if the last one
 * of its kind had. */
static bool read_object(sudoku_json *json)
{
    const int depth = json->depth - 1;
    const bool listed = depth == 0 || !json->containers[depth - 1].is_object;
    sudoku_record record;
    if (!make_record(json, depth, json->member_count, &record))
        return false;
    const bool must = listed && json->plan.count > 0 && record.kind == json->kind;
    if (sudoku_read_record(json->records, &record, &json->plan, must)) {
        json->kind = record.kind;
        return true;
    }
    if (listed && record.count > 0)
        sudoku_doubt_record(json->records, &record);
    return false;
}

/* Before a record within them, reads the grids that the objects around it have had so far. */
static void read_outer_grids(sudoku_json *json, int depth)
{
    for (int i = 0; i < depth; i++) {
        sudoku_container *object = &json->containers[i];
        const size_t end = i + 1 < json->depth ? object[1].first_member : json->member_count;
        const bool had_grids = object->has_long_member && read_leftovers(json, i, end);
        object->has_long_member = false;
        if (!had_grids)
            continue;
        const size_t count = end - object->first_member;
        object->records += object->records == 0;
        object->joined = (sudoku_span){0};
        memmove(json->members + object->first_member, json->members + end,
                (json->member_count - end) * sizeof *json->members);
        json->member_count -= count;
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
    object->has_long_member |= is_long;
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

/* Whether an element of an array, or a whole text, is a grid, be it a damaged or a lost one. `own`
 * describes it if it is an array itself. */
static bool is_grid(sudoku_json *json, sudoku_field *field, const sudoku_container *own)
{
    const sudoku_container *array = json->depth > 0 ? innermost(json) : NULL;
    const bool among_grids = array != NULL && array->records > 0 && array->others == 0;
    const bool large = own != NULL
                           ? own->others <= 2 && (own->cells >= MANY_CELLS || own->rows >= 4)
                           : text_size(field->value) >= 4 * 4;
    if (!large && !among_grids)
        return false;
    const sudoku_content content = sudoku_field_content(field, &json->records->scratch);
    if (array == NULL) /* the free text can say better what is wrong with it */
        return content == HOLDS_WHOLE;
    return content >= HOLDS_DAMAGED ||
           (among_grids && (content == HOLDS_REMNANT || (own != NULL && own->cells >= DIGITS) ||
                            (content == HOLDS_NOTHING && array->records > 1)));
}

/* A list of solutions is left out after a list of puzzles, and else is read like one. */
static bool is_list_of_seconds(sudoku_json *json)
{
    const bool of_seconds = names_second(innermost(json)->label);
    bool after_puzzles = false;
    for (int i = 0; i < json->depth; i++) {
        after_puzzles |= json->containers[i].has_list;
        json->containers[i].has_list |= !of_seconds;
    }
    return of_seconds && after_puzzles;
}

/* Returns false if the value is no grid. */
static bool read_element(sudoku_json *json, sudoku_member member, const sudoku_container *own)
{
    sudoku_field field;
    set_field(&field, member.kind, input_text(json->input, member.value), member.line);
    if (!is_grid(json, &field, own))
        return false;
    read_outer_grids(json, json->depth);
    sudoku_pile_end(json->records->pile, true);
    const bool quoted = member.kind == FIELD_STRING;
    const sudoku_item item = {.line = member.line,
                              .origin = json->depth > 0 ? FROM_LINE : FROM_ROWS,
                              .puzzle = field.find,
                              .source = {member.value.from - quoted, member.value.to + quoted}};
    if (json->depth == 0) {
        sudoku_queue_offer(queue_of(json), &item, own->label, false);
    } else if (!is_list_of_seconds(json)) {
        sudoku_container *array = innermost(json);
        sudoku_queue_offer(queue_of(json), &item, LABEL_NONE, array->record_line == member.line);
        array->record_line = member.line;
    }
    json->records->pile->trace->irregular = true;
    count_record(json);
    return true;
}

/* How many cells a string or an atom may be: one, or a row; or -1 if it is something else. */
static int cells_in(sudoku_text text, sudoku_field_kind kind)
{
    sudoku_scanner scanner = {.rest = text};
    sudoku_run word;
    if (text_size(text) <= 1 || !sudoku_next_word(&scanner, &word))
        return 1;
    if (word.letter == 0 && kind == FIELD_STRING)
        return text_size(text) < CELLS ? (int)text_size(text) : CELLS;
    return word.letter == 0 && (word.cells == 1 || word.cells == DIGITS) ? word.cells : -1;
}

/* The counts only need to tell a few from many. */
static void add_up_to_limit(int *count, int more)
{
    *count += *count < SIZE_LIMIT ? more : 0;
}

static void count_cells(sudoku_json *json, sudoku_member member, const sudoku_container *own)
{
    sudoku_container *array = innermost(json);
    const int cells =
        own != NULL ? own->cells : cells_in(input_text(json->input, member.value), member.kind);
    add_up_to_limit(&array->cells, cells > 0 ? cells : 0);
    add_up_to_limit(&array->rows, own != NULL);
    add_up_to_limit(&array->others, own != NULL ? own->others : cells < 0 || array->records > 0);
}

/* A value has ended. `own` describes it if it is nested. */
static sudoku_json_state add_value(sudoku_json *json, sudoku_member member,
                                   const sudoku_container *own)
{
    const bool has_records = own != NULL && own->records > 0;
    if (json->depth == 0)
        return own == NULL || own->is_object || has_records || read_element(json, member, own)
                   ? JSON_READ
                   : JSON_NONE;
    sudoku_container *around = innermost(json);
    around->wants = WANTS_KEY;
    if (around->is_opaque || has_records)
        return JSON_READ;
    if (around->is_object)
        add_member(json, member);
    else if (own != NULL && own->is_object)
        add_up_to_limit(&around->others, 3);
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
                               .label = json->records->pile->label,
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
        opened.is_opaque |= around->joined.to > 0 && names_second(opened.label);
    }
    json->containers[json->depth++] = opened;
    return JSON_READ;
}

/* In `{"id": 7, "data": {"puzzle": ...}}` the record is the outer object. So the first object
 * within it that may have a grid hands its members on. Returns false if the innermost is no such.
 */
static bool join_to_outer(sudoku_json *json, sudoku_token token)
{
    const sudoku_container *inner = innermost(json);
    sudoku_container *outer = json->depth > 1 ? &json->containers[json->depth - 2] : NULL;
    if (outer == NULL || !outer->is_object || outer->records > 0 || inner->records > 0 ||
        names_second(inner->label) || json->member_count - outer->first_member + 3 >= MOST_FIELDS)
        return false;
    outer->joined = (sudoku_span){inner->start, token.span.to};
    outer->has_long_member = true;
    outer->wants = WANTS_KEY;
    json->depth--;
    return true;
}

static sudoku_json_state close_container(sudoku_json *json, sudoku_token token)
{
    sudoku_container *closing = innermost(json);
    if (closing->is_object != (token.kind == TOKEN_CLOSE_OBJECT) || closing->wants != WANTS_KEY)
        return JSON_BROKEN;
    bool is_record = false;
    if (closing->is_object && !closing->is_opaque) {
        if (closing->has_long_member || closing->has_puzzle) {
            read_outer_grids(json, json->depth - 1);
            if (join_to_outer(json, token))
                return JSON_READ;
        }
        is_record = closing->records == 0
                        ? read_object(json)
                        : read_leftovers(json, json->depth - 1, json->member_count);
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

/* Whether what has failed was a line such as `{"id": 7, "puz`, and not code in braces. */
static bool is_cut_record(const sudoku_json *json)
{
    const sudoku_container *object = json->containers;
    if (json->depth == 0 || !object->is_object || object->records > 0 ||
        json->tokenizer.line > object->line + 1)
        return false;
    const char *at = input_at(json->input, object->start + 1);
    at += strspn(at, " \t");
    if (*at != '"')
        return false;
    at += 1 + strcspn(at + 1, "\"\r\n");
    return *at != '"' || at[1] != ',';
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
    const bool began_record = json->is_open && is_cut_record(json);
    json->is_open = false;
    return state == JSON_BROKEN && !began_record ? JSON_NONE : state;
}
