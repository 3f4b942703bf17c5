#include "read/json/json.h"

#include "read/json/recovery.h"

bool sudoku_json_is_idle(const sudoku_json *json)
{
    return json->state == JSON_IDLE ||
           (json->state == JSON_PARSING && json->depth == json->opened && json->excess == 0 &&
            json->wants == WANTS_KEY && json->tokenizer.at == json->input->start);
}

/* ---- Values ---- */

static int add_value(sudoku_json *json, sudoku_field_kind kind, sudoku_token token)
{
    sudoku_fields *fields = &json->tree.fields;
    sudoku_level *level = json->depth > 0 ? &json->levels[json->depth - 1] : NULL;
    const int i = sudoku_add_field(fields, kind, token.span, level != NULL ? level->field : -1);
    if (i < 0)
        return i;
    sudoku_field *const field = &fields->at[i];
    field->name = json->name;
    field->is_json = kind != FIELD_STRING;
    const char *const name = name_at(fields, i);
    field->key = *name != '\0'   ? (uint32_t)hash_bytes(name, strlen(name))
                 : level != NULL ? (uint32_t)fields->at[level->field].members + 1
                                 : 0;
    field->indent = token.indent;
    field->line = json->tokenizer.line;
    field->content = token.is_too_long ? HOLDS_TOO_LONG : HOLDS_UNKNOWN;
    if (level != NULL)
        fields->at[level->field].members += fields->at[level->field].members < INT32_MAX;
    json->name = 0;
    json->wants = WANTS_KEY;
    return i;
}

static void forget_from(sudoku_fields *fields, int first)
{
    for (int i = first; i < fields->count; i++)
        if (fields->at[i].name != 0 && fields->at[i].name < fields->names.length)
            fields->names.length = fields->at[i].name;
    fields->count = first;
}

/* A list of cells or of rows becomes one field, and so does any other that has no grid and no
 * object in it. Pairs and triples of small numbers are places, and never a grid. */
static void fold_list(sudoku_fields *fields, int list)
{
    const int members = fields->at[list].members;
    bool has_damage = false;
    for (int i = list + 1; i < fields->count; i++) {
        const sudoku_span span = fields->at[i].value;
        if (fields->at[i].kind == FIELD_OBJECT || fields->at[i].content > HOLDS_WHOLE ||
            holds_whole(fields, i))
            return;
        has_damage |= span.to - span.from >= MANY_CELLS &&
                      sudoku_find_grids(input_text(fields->input, span), NULL, NULL) > 0;
    }
    const bool has_places =
        members > 2 * DIGITS && members < CELLS - DIGITS && fields->at[list + 1].kind == FIELD_LIST;
    fields->at[list].end = list + 1;
    fields->at[list].content = has_places ? HOLDS_OTHER : HOLDS_UNKNOWN;
    if (has_damage && !holds_whole(fields, list)) {
        fields->at[list].end = fields->count;
        fields->at[list].content = HOLDS_OTHER;
    } else {
        fields->count = list + 1;
    }
}

static void close_level(sudoku_json *json, uint64_t end);

/* A value within another has ended. */
static void end_member(sudoku_json *json, int member, uint64_t end)
{
    sudoku_fields *fields = &json->tree.fields;
    sudoku_level *level = &json->levels[json->depth - 1];
    if (json->depth == json->opened) {
        end_levels_here(json);
        sudoku_read_members(&json->tree, level->field, member, &level->known);
        if (has_members(fields, member) || !sudoku_copy_for_keeping(json, member))
            forget_from(fields, member);
        commit_input(json, end, json->tokenizer.line);
    } else if (sudoku_should_open(json, member)) {
        sudoku_open_levels(json, json->depth);
    } else if (sudoku_is_needless(json, member)) {
        forget_from(fields, member);
    }
    if (level->is_pair && fields->at[level->field].members == 2)
        close_level(json, end);
}

static void close_level(sudoku_json *json, uint64_t end)
{
    sudoku_fields *fields = &json->tree.fields;
    const sudoku_level closed = json->levels[--json->depth];
    sudoku_field *const field = &fields->at[closed.field];
    field->value.to = end;
    field->end = fields->count;
    if (json->opened > json->depth) {
        json->opened--;
        forget_from(fields, closed.field);
        commit_input(json, end, json->tokenizer.line);
        if (json->depth > 0 && json->levels[json->depth - 1].is_pair)
            close_level(json, end);
        return;
    }
    if (field->kind == FIELD_LIST)
        fold_list(fields, closed.field);
    if (json->depth > 0)
        end_member(json, closed.field, end);
}

static void open_level(sudoku_json *json, sudoku_field_kind kind, sudoku_token token, bool is_pair)
{
    const int i = add_value(json, kind, token);
    if (i < 0)
        return;
    if (is_pair || json->depth < NESTING_LIMIT) {
        json->levels[json->depth++] = (sudoku_level){i, .is_pair = is_pair};
        return;
    }
    json->tree.fields.at[i].content = HOLDS_TOO_DEEP;
    json->excess = 1;
    end_member(json, i, token.span.to);
}

static void add_scalar(sudoku_json *json, sudoku_token token)
{
    const int i = add_value(json, token.kind == TOKEN_ATOM ? FIELD_ATOM : FIELD_STRING, token);
    if (i >= 0)
        end_member(json, i, json->tokenizer.at);
}

/* A key that is a grid is the first field of its member, as in a map from puzzles to solutions. */
static void add_name(sudoku_json *json, sudoku_token token)
{
    const sudoku_text text = input_text(json->input, token.span);
    if (text_size(text) >= MANY_CELLS && sudoku_find_grids(text, NULL, NULL) == 1) {
        sudoku_token pair = token;
        pair.span.from = token.start;
        open_level(json, FIELD_OBJECT, pair, true);
        add_scalar(json, token);
    } else {
        json->name = sudoku_add_name(
            &json->tree.fields, token.kind == TOKEN_ATOM ? FIELD_ATOM : FIELD_STRING, token.span);
    }
    json->wants = WANTS_COLON;
}

/* Returns false if the grammar breaks. Commas may be left out, but not between the lines of a list:
 * there the next record follows one that was cut short. */
static bool read_token(sudoku_json *json, sudoku_token token)
{
    const bool opens = token.kind == TOKEN_OPEN_OBJECT || token.kind == TOKEN_OPEN_LIST;
    const bool closes = token.kind == TOKEN_CLOSE_OBJECT || token.kind == TOKEN_CLOSE_LIST;
    if (json->excess > 0) {
        json->excess = json->excess + opens - closes;
        return token.kind != TOKEN_END;
    }
    const sudoku_field *outer = json->depth > 0 ? level_field(json, json->depth - 1) : NULL;
    const bool in_object = outer != NULL && outer->kind == FIELD_OBJECT;
    const bool is_scalar = token.kind == TOKEN_STRING || token.kind == TOKEN_ATOM;
    const bool value_is_due =
        in_object ? json->wants == WANTS_VALUE
                  : outer == NULL || outer->members == 0 || token.indent < 0 || token.after_comma;
    if (closes && json->wants == WANTS_KEY && in_object == (token.kind == TOKEN_CLOSE_OBJECT))
        close_level(json, token.span.to);
    else if (in_object && json->wants == WANTS_KEY && is_scalar)
        add_name(json, token);
    else if (json->wants == WANTS_COLON && token.kind == TOKEN_COLON)
        json->wants = WANTS_VALUE;
    else if (value_is_due && opens)
        open_level(json, token.kind == TOKEN_OPEN_OBJECT ? FIELD_OBJECT : FIELD_LIST, token, false);
    else if (value_is_due && (is_scalar || (token.kind == TOKEN_CUT && in_object &&
                                            outer->line < json->tokenizer.line)))
        add_scalar(json, token);
    else
        return false;
    return true;
}

/* ---- Whole values ---- */

static sudoku_claim begin(sudoku_json *json)
{
    const sudoku_input *input = json->input;
    if (input->start < json->not_before)
        return NOT_MINE;
    const sudoku_claim claim = sudoku_starts_json(
        input_text(input, (sudoku_span){input->start, input->end}), input->ended);
    if (claim == TAKEN) {
        json->tokenizer =
            (sudoku_tokenizer){input->start, input->line, .one_line = options_of(json)->each_line};
        json->tree.fields.count = 0;
        json->tree.fields.names.length = json->name = 0;
        json->wants = WANTS_KEY;
        json->state = JSON_PARSING;
    }
    return claim;
}

/* A list with no grid is left to the free text, and so is a grid on one line. */
static bool end_value(sudoku_json *json)
{
    sudoku_fields *fields = &json->tree.fields;
    if (fields->count > 0 && fields->at->kind == FIELD_LIST) {
        bool is_mine = json->tokenizer.line > fields->at->line && holds_whole(fields, 0);
        for (int i = 1; i < fields->count; i++)
            is_mine |= fields->at[i].kind == FIELD_OBJECT || fields->at[i].content >= HOLDS_WHOLE;
        json->not_before = is_mine ? json->not_before : json->input->start + 1;
        if (!is_mine)
            return false;
    }
    if (fields->count > 0)
        sudoku_read_value(&json->tree, 0);
    commit_input(json, json->tokenizer.at, json->tokenizer.line);
    json->state = JSON_ENDING;
    return true;
}

/* After a value: steps over the end of its line, if nothing else is left of that. */
static void end_line(sudoku_json *json)
{
    sudoku_input *input = json->input;
    const uint64_t at = input->start + strspn(input_at(input, input->start), " \t,;");
    const bool ends_line = is_one_of(*input_at(input, at), "\r\n");
    sudoku_input_advance(input, at + ends_line, ends_line);
    json->state = at == input->end && !input->ended ? JSON_ENDING : JSON_IDLE;
}

sudoku_claim sudoku_json_read(sudoku_json *json)
{
    const uint64_t start = json->input->start;
    const sudoku_claim claim = json->state == JSON_IDLE ? begin(json) : TAKEN;
    if (claim != TAKEN)
        return claim;
    if (json->state == JSON_PARSING && json->tokenizer.at < start) /* the short cut has read on */
        json->tokenizer = (sudoku_tokenizer){start, json->input->line, .indent = -1};
    while (json->state == JSON_PARSING && json->input->start == start &&
           !json->tree.fields.failed) {
        const sudoku_token token = sudoku_next_token(&json->tokenizer, json->input);
        if (token.kind != TOKEN_HUNGRY && !read_token(json, token)) {
            json->broken_at = token;
            json->tokenizer.at = token.start;
            json->state = JSON_BROKEN;
        } else if (json->depth == 0 && token.kind != TOKEN_HUNGRY) {
            if (!end_value(json))
                return leave_json(json, start);
        } else {
            sudoku_keep_within_limits(json);
        }
        if (token.kind == TOKEN_HUNGRY)
            return json->input->start > start ? TAKEN : NEEDS_MORE;
    }
    if (json->state == JSON_BROKEN)
        return sudoku_recover(json, start);
    if (json->state == JSON_ENDING)
        end_line(json);
    return json->state == JSON_ENDING && json->input->start == start ? NEEDS_MORE : TAKEN;
}

void sudoku_json_start(sudoku_json *json, sudoku_input *input, sudoku_records *records)
{
    *json = (sudoku_json){input, .tree = {records, .fields = {.input = input}}};
}

void sudoku_json_free(sudoku_json *json)
{
    sudoku_fields_free(&json->tree.fields);
    sudoku_buffer_free(&json->tree.header);
}
