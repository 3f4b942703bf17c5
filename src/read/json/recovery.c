#include "read/json/recovery.h"

/* After so many values that break off in one stretch, the rest of it is not tried as JSON. */
enum { MOST_BREAKS = 16 };

/* The first object within a level that starts a line no further in than the level does. It is the
 * next record if the level was cut short, unless a comma shows it to be one of a list. */
static int find_next_record(const sudoku_json *json, int level)
{
    const sudoku_fields *fields = &json->tree.fields;
    const sudoku_field *const outer = level_field(json, level);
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
        if (is_list && level + 1 < json->depth &&
            level_field(json, level + 1)->kind == FIELD_OBJECT &&
            fields->at[field + 1].kind == FIELD_OBJECT &&
            (level == 0 || (level == 1 && level_field(json, 2)->indent >= 0)))
            collections = level + 1;
    }
    sudoku_open_levels(json, collections);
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

/* The record ends with its line. If that has a puzzle, the free text reads it. */
static void refuse_deep_record(sudoku_json *json, const sudoku_raw_line *rest)
{
    const sudoku_input *input = json->input;
    if (sudoku_count_unsolved(rest->text) > 0)
        return;
    refuse_json(json, (sudoku_fault){FAULT_NESTING, NESTING_LIMIT}, input->line,
                (sudoku_span){input->start, rest->span.to});
    commit_input(json, rest->span.to, input->line + 1);
}

/* The record ends where the next one starts, or else at `end`. */
static void refuse_cut_record(sudoku_json *json, int level, uint64_t end)
{
    const int next = find_next_record(json, level);
    const sudoku_field *const following = next >= 0 ? &json->tree.fields.at[next] : NULL;
    const sudoku_span record = {level_field(json, level)->value.from,
                                following != NULL ? following->value.from : end};
    if (!has_lost_its_puzzle(input_text(json->input, record)))
        return;
    refuse_json(json, (sudoku_fault){FAULT_JSON, NESTING_LIMIT}, json->input->line, record);
    commit_input(json, record.to,
                 following != NULL ? following->line
                                   : json->tokenizer.line + (record.to > json->broken_at.start));
}

sudoku_claim sudoku_recover(sudoku_json *json, uint64_t start)
{
    sudoku_input *input = json->input;
    const sudoku_token token = json->broken_at;
    const bool is_too_deep = json->excess > 0;
    const bool stops_short =
        token.kind == TOKEN_END || (token.indent >= 0 && is_one_of((int32_t)token.kind, "{}[]"));
    sudoku_raw_line rest = {text_of(""), {token.start, token.start}};
    /* Where each line is a record, the reader has this one in hand and will not wait for more. */
    const bool waits_after_cr = !options_of(json)->each_line || options_of(json)->source;
    if ((is_too_deep || !stops_short) &&
        sudoku_input_peek(input, is_too_deep ? input->start : token.start, waits_after_cr, &rest) ==
            INPUT_HUNGRY)
        return NEEDS_MORE;
    json->breaks = input->start < json->furthest_break ? json->breaks + 1 : 0;
    json->furthest_break = token.start > json->furthest_break ? token.start : json->furthest_break;
    json->tree.records->out->trace->irregular = true;

    const int level = is_too_deep ? json->opened : read_before_break(json);
    if (level == json->depth) {
        commit_input(json, token.start, json->tokenizer.line);
        if (token.kind == TOKEN_END && level_field(json, 0)->kind == FIELD_OBJECT)
            refuse_json(json, (sudoku_fault){FAULT_JSON, 0}, input->line,
                        (sudoku_span){token.start, token.start});
        json->not_before = token.start + (token.indent < 0);
        return leave_json(json, start);
    }
    json->not_before = level_field(json, level)->value.from + 1;
    if (is_too_deep)
        refuse_deep_record(json, &rest);
    else if (stops_short || token.kind == TOKEN_CUT || json->tree.kind.name_count > 0)
        refuse_cut_record(json, level, rest.span.to);
    json->not_before = json->breaks < MOST_BREAKS ? json->not_before : json->furthest_break;
    return leave_json(json, start);
}
