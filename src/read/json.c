#include "read/json.h"

/* A collection is opened once so many of its members hold grids. Fewer could be the moves of one
 * game, before a field that names its puzzle. Any value is opened when it has too many fields. */
enum { MANY_GRIDS = 256, MOST_FIELDS_HELD = 1 << 17 };

/* An opened object keeps so many bytes of its other members, for --keep. */
enum { MOST_OUTER_BYTES = 1 << 20 };

/* After so many values that break off in one stretch, the rest of it is not tried as JSON. */
enum { MOST_BREAKS = 16 };

static sudoku_field *field_at(const sudoku_json *json, int level)
{
    return &json->tree.fields.at[json->levels[level].field];
}

static const sudoku_read_options *options_of(const sudoku_json *json)
{
    return json->tree.records->choice.options;
}

bool sudoku_json_is_idle(const sudoku_json *json)
{
    return json->state == JSON_IDLE ||
           (json->state == JSON_PARSING && json->depth == json->opened && json->excess == 0 &&
            json->wants == WANTS_KEY && json->tokenizer.at == json->input->start);
}

/* Takes the input up to that offset, which is on that line: there is no going back before it. */
static void commit(sudoku_json *json, uint64_t offset, uint64_t line)
{
    if (offset > json->input->start)
        sudoku_input_advance(json->input, offset, line - json->input->line);
}

/* Makes the unfinished values end with the fields so far, so that they can be looked at. */
static void end_levels_here(sudoku_json *json)
{
    for (int level = 0; level < json->depth; level++)
        field_at(json, level)->end = json->tree.fields.count;
}

/* ---- Opening collections ---- */

/* After it has been read, a member can only be asked for by --keep, and only if it is small. */
static bool copy_for_keeping(sudoku_json *json, int member)
{
    sudoku_fields *fields = &json->tree.fields;
    sudoku_field *const field = &fields->at[member];
    const bool is_wanted =
        options_of(json)->kept_count > 0 && field->name != 0 &&
        fields->names.length + (field->value.to - field->value.from) < MOST_OUTER_BYTES &&
        !sudoku_has_grid(fields, member);
    if (is_wanted)
        field->value.from = sudoku_add_name(fields, field->kind, field->value);
    else
        field->name = 0;
    field->value.to = field->value.from;
    field->kind = FIELD_COPY;
    return is_wanted;
}

/* Opens the outermost levels, so many in all, and reads the members that they have so far. */
static void open_levels(sudoku_json *json, int count)
{
    sudoku_fields *fields = &json->tree.fields;
    for (; json->opened < count; json->opened++) {
        sudoku_level *level = &json->levels[json->opened];
        const bool has_inner = json->opened + 1 < json->depth;
        const int end = has_inner ? level[1].field : fields->count;
        end_levels_here(json);
        fields->at[level->field].end = end;
        sudoku_read_members(&json->tree, level->field, level->field + 1, &level->has_puzzles);
        for (int i = level->field + 1; i < end; i = fields->at[i].end)
            copy_for_keeping(json, i);
        level->has_puzzles |=
            has_inner && label_at(fields, end) < LABEL_SOME_SOLUTION && level[1].grids > 0;
        if (has_inner)
            commit(json, fields->at[end].value.from, fields->at[end].line);
        else
            commit(json, json->tokenizer.at, json->tokenizer.line);
    }
}

/* Whether the innermost level is in a record that names its puzzle, or among solutions whose
 * puzzles may still come. */
static bool must_wait(const sudoku_json *json)
{
    const sudoku_fields *fields = &json->tree.fields;
    for (int level = json->opened; level + 1 < json->depth; level++) {
        const int inner = json->levels[level + 1].field;
        for (int i = json->levels[level].field + 1; i < inner; i = fields->at[i].end)
            if (fields->at[i].content == HOLDS_WHOLE && label_at(fields, i) == LABEL_PUZZLE)
                return true;
        if (label_at(fields, inner) >= LABEL_SOME_SOLUTION && json->levels[level].grids == 0)
            return true;
    }
    return false;
}

/* A list at the top is opened early, so that a program gets each answer at once. */
static bool should_open(sudoku_json *json, int member)
{
    sudoku_fields *fields = &json->tree.fields;
    sudoku_level *level = &json->levels[json->depth - 1];
    const bool has_grid = sudoku_has_grid(fields, member);
    level->grids += has_grid;
    if (json->depth > 1 || field_at(json, 0)->kind != FIELD_LIST)
        return has_grid && level->grids == MANY_GRIDS && !must_wait(json);
    if (fields->at[member].kind == FIELD_OBJECT && (has_grid || member == level->field + 1))
        return !sudoku_is_message(fields, member);
    end_levels_here(json);
    return has_grid && level->grids > 1 &&
           (level->grids == MANY_GRIDS || sudoku_is_collection(&json->tree, level->field));
}

/* A value that is too large to hold is a collection, unless it names a puzzle as its own. */
static void keep_within_limits(sudoku_json *json)
{
    sudoku_fields *fields = &json->tree.fields;
    while (json->opened < json->depth &&
           (json->tokenizer.at - json->input->start > SIZE_LIMIT ||
            fields->count - json->levels[json->opened].field > MOST_FIELDS_HELD)) {
        const int level = json->opened;
        const int end = level + 1 < json->depth ? json->levels[level + 1].field : fields->count;
        for (int i = json->levels[level].field + 1; i < end; i = fields->at[i].end)
            if (holds_whole(fields, i) && label_at(fields, i) == LABEL_PUZZLE)
                fields->at[i].content = HOLDS_TOO_LONG;
        open_levels(json, level + 1);
    }
    if (json->depth == json->opened && json->tokenizer.at - json->input->start > SIZE_LIMIT)
        commit(json, json->tokenizer.at, json->tokenizer.line);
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
    const char *const name = name_at(fields, i);
    field->key = *name != '\0'   ? (uint32_t)hash_bytes(name, strlen(name))
                 : level != NULL ? (uint32_t)level->members + 1
                                 : 0;
    field->indent = token.indent;
    field->line = json->tokenizer.line;
    field->content = token.is_too_long ? HOLDS_TOO_LONG : HOLDS_UNKNOWN;
    if (level != NULL)
        level->members += level->members < MOST_FIELDS_HELD;
    json->name = 0;
    json->wants = WANTS_KEY;
    return i;
}

static void forget_from(sudoku_fields *fields, int first)
{
    for (int i = fields->count; i-- > first;)
        fields->names.length = fields->at[i].name != 0 ? fields->at[i].name : fields->names.length;
    fields->count = first;
}

/* A list of cells or of rows becomes one field, and so does any other that has no grid and no
 * object in it. Pairs and triples of small numbers are places, and never a grid. */
static void fold_list(sudoku_fields *fields, int list, int members)
{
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
    const sudoku_field *field = &fields->at[member];
    if (json->depth == json->opened) {
        end_levels_here(json);
        sudoku_read_members(&json->tree, level->field, member, &level->has_puzzles);
        if (has_members(fields, member) || !copy_for_keeping(json, member))
            forget_from(fields, member);
        commit(json, end, json->tokenizer.line);
    } else if (should_open(json, member)) {
        open_levels(json, json->depth);
    } else if (level->members > 2 * CELLS && level->grids == 0 && field->name == 0 &&
               !has_members(fields, member) && field->content <= HOLDS_WHOLE) {
        fields->count = member; /* a long list of numbers or the like */
    }
    if (level->is_pair && level->members == 2)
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
        commit(json, end, json->tokenizer.line);
        if (json->depth > 0 && json->levels[json->depth - 1].is_pair)
            close_level(json, end);
        return;
    }
    if (field->kind == FIELD_LIST)
        fold_list(fields, closed.field, closed.members);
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
    const sudoku_level *level = json->depth > 0 ? &json->levels[json->depth - 1] : NULL;
    const sudoku_field *outer = level != NULL ? field_at(json, json->depth - 1) : NULL;
    const bool in_object = outer != NULL && outer->kind == FIELD_OBJECT;
    const bool is_scalar = token.kind == TOKEN_STRING || token.kind == TOKEN_ATOM;
    const bool value_is_due =
        in_object ? json->wants == WANTS_VALUE
                  : level == NULL || level->members == 0 || token.indent < 0 || token.after_comma;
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

/* ---- Where the grammar breaks ---- */

/* The first object within a level that starts a line no further in than the level does. It is the
 * next record if the level was cut short, unless a comma shows it to be one of a list. */
static int find_next_record(const sudoku_json *json, int level)
{
    const sudoku_fields *fields = &json->tree.fields;
    const sudoku_field *const outer = field_at(json, level);
    for (int i = json->levels[level].field + 1; outer->kind == FIELD_OBJECT && i < fields->count;
         i++)
        if (fields->at[i].kind == FIELD_OBJECT && fields->at[i].indent >= 0 &&
            fields->at[i].indent <= outer->indent)
            return level > 0 ||
                           (is_one_of(*input_at(json->input, fields->at[i].value.to - 1), "}") &&
                            *input_at(json->input, fields->at[i].value.to) != ',')
                       ? i
                       : -1;
    return -1;
}

/* Reads the whole records before the break. Returns the level of the one that is cut. */
static int read_before_break(sudoku_json *json)
{
    sudoku_fields *fields = &json->tree.fields;
    int collections = json->opened;
    for (int level = json->opened; level < json->depth && find_next_record(json, level) < 0;
         level++) {
        const int field = json->levels[level].field;
        const bool is_list = fields->at[field].kind == FIELD_LIST;
        end_levels_here(json);
        if (is_list ? json->levels[level].grids > 0 &&
                          (fields->at[field + 1].kind == FIELD_OBJECT
                               ? !sudoku_is_message(fields, field + 1)
                               : fields->at[field + 1].kind == FIELD_LIST &&
                                     sudoku_has_grid(fields, field + 1))
                    : json->levels[level].grids > 1 && sudoku_is_collection(&json->tree, field))
            collections = level + 1;
        if (is_list && level + 1 < json->depth && field_at(json, level + 1)->kind == FIELD_OBJECT &&
            fields->at[field + 1].kind == FIELD_OBJECT &&
            (level == 0 || (level == 1 && field_at(json, 2)->indent >= 0)))
            collections = level + 1;
    }
    open_levels(json, collections);
    return collections;
}

/* Whether the text is the start of a record, and not code in braces such as `{"easy", 40}`, and has
 * nothing in it that the free text would report. */
static bool has_lost_its_puzzle(sudoku_text text)
{
    const bool has_puzzle = sudoku_count_unsolved(text) > 0;
    if (!text_skip(&text, "{") || (text_skip_any(&text, " \t\r\n"), !text_skip(&text, "\"")))
        return false;
    text.at = text_find(text, '"');
    return !has_puzzle && !text_skip(&text, "\",");
}

static sudoku_claim stop(sudoku_json *json, uint64_t start)
{
    json->state = JSON_IDLE;
    json->depth = json->opened = 0;
    json->excess = 0;
    return json->input->start > start ? TAKEN : NOT_MINE;
}

/* The broken record is left to the free text, from its start, unless that would pass over it. */
static sudoku_claim recover(sudoku_json *json, uint64_t start)
{
    sudoku_input *input = json->input;
    const sudoku_token token = json->broken_at;
    const bool is_too_deep = json->excess > 0;
    const bool stops_short =
        token.kind == TOKEN_END || (token.indent >= 0 && is_one_of((int32_t)token.kind, "{}[]"));
    sudoku_raw_line rest = {text_of(""), {token.start, token.start}};
    if ((is_too_deep || !stops_short) &&
        sudoku_input_peek(input, is_too_deep ? input->start : token.start, true, &rest) ==
            INPUT_HUNGRY)
        return NEEDS_MORE;
    json->breaks = input->start < json->furthest_break ? json->breaks + 1 : 0;
    json->furthest_break = token.start > json->furthest_break ? token.start : json->furthest_break;
    json->tree.records->out->trace->irregular = true;

    const int level = is_too_deep ? json->opened : read_before_break(json);
    if (level == json->depth) {
        commit(json, token.start, json->tokenizer.line);
        if (token.kind == TOKEN_END && field_at(json, 0)->kind == FIELD_OBJECT)
            sudoku_refuse_record(json->tree.records, (sudoku_fault){FAULT_JSON, 0}, input->line,
                                 (sudoku_span){token.start, token.start});
        json->not_before = token.start + (token.indent < 0);
        return stop(json, start);
    }
    const int next = is_too_deep ? -1 : find_next_record(json, level);
    const sudoku_field *const following = next >= 0 ? &json->tree.fields.at[next] : NULL;
    const sudoku_span record = {field_at(json, level)->value.from,
                                following != NULL ? following->value.from : rest.span.to};
    const bool is_cut = stops_short || token.kind == TOKEN_CUT || json->tree.kind.name_count > 0;
    json->not_before = record.from + 1;
    if (is_too_deep ? sudoku_count_unsolved(rest.text) == 0
                    : is_cut && has_lost_its_puzzle(input_text(input, record))) {
        sudoku_refuse_record(
            json->tree.records,
            (sudoku_fault){is_too_deep ? FAULT_NESTING : FAULT_JSON, NESTING_LIMIT}, input->line,
            (sudoku_span){is_too_deep ? input->start : record.from, record.to});
        commit(json, record.to,
               following != NULL ? following->line
               : is_too_deep     ? input->line + 1
                                 : json->tokenizer.line + (record.to > token.start));
    }
    json->not_before = json->breaks < MOST_BREAKS ? json->not_before : json->furthest_break;
    return stop(json, start);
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
    commit(json, json->tokenizer.at, json->tokenizer.line);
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
                return stop(json, start);
        } else {
            keep_within_limits(json);
        }
        if (token.kind == TOKEN_HUNGRY)
            return json->input->start > start ? TAKEN : NEEDS_MORE;
    }
    if (json->state == JSON_BROKEN)
        return recover(json, start);
    if (json->state == JSON_ENDING)
        end_line(json);
    return json->state == JSON_ENDING && json->input->start == start ? NEEDS_MORE : TAKEN;
}
