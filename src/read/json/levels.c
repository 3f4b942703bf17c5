#include "read/json/levels.h"

/* A list without a grid holds no more than so many fields. */
enum { LONG_LIST = 1024 };

/* An opened object keeps so many bytes of its other members, for --keep. */
enum { MOST_OUTER_BYTES = 1 << 20 };

bool sudoku_copy_for_keeping(sudoku_json *json, int member)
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

void sudoku_open_levels(sudoku_json *json, int count)
{
    sudoku_fields *fields = &json->tree.fields;
    for (; json->opened < count; json->opened++) {
        sudoku_level *level = &json->levels[json->opened];
        const bool has_inner = json->opened + 1 < json->depth;
        const int end = has_inner ? level[1].field : fields->count;
        end_levels_here(json);
        if (json->opened > 0) {
            sudoku_survey_member(&json->tree, level->field, &level[-1].known);
            const bool is_refused = level->known.is_skipped;
            level->known = sudoku_enter_member(&json->tree, level->field, &level[-1].known);
            level->known.is_skipped |= is_refused;
        }
        if (has_inner)
            sudoku_survey_member(&json->tree, end, &level->known);
        fields->at[level->field].end = end;
        sudoku_read_members(&json->tree, level->field, level->field + 1, &level->known);
        for (int i = level->field + 1; i < end; i = fields->at[i].end)
            sudoku_copy_for_keeping(json, i);
        if (has_inner)
            commit_input(json, fields->at[end].value.from, fields->at[end].line);
        else
            commit_input(json, json->tokenizer.at, json->tokenizer.line);
    }
}

/* Whether the innermost level is in a record that names its puzzle, or among solutions whose
 * puzzles may still come. */
static bool must_wait(sudoku_json *json)
{
    sudoku_fields *fields = &json->tree.fields;
    for (int level = json->opened; level + 1 < json->depth; level++) {
        const int inner = json->levels[level + 1].field;
        for (int i = json->levels[level].field + 1; i < inner; i = fields->at[i].end)
            if (fields->at[i].content == HOLDS_WHOLE && label_at(fields, i) == LABEL_PUZZLE)
                return true;
        if (json->levels[level].grids == 0 && !options_of(json)->answers &&
            sudoku_has_only_solutions(fields, inner))
            return true;
    }
    return false;
}

bool sudoku_should_open(sudoku_json *json, int member)
{
    sudoku_fields *fields = &json->tree.fields;
    sudoku_level *level = &json->levels[json->depth - 1];
    const bool has_grid = sudoku_has_grid(fields, member);
    level->grids += has_grid;
    end_levels_here(json);
    if (json->depth > 1 || level_field(json, 0)->kind != FIELD_LIST)
        return has_grid && level->grids == MANY_GRIDS && !must_wait(json);
    if (fields->at[member].kind == FIELD_OBJECT && (has_grid || member == level->field + 1))
        return !sudoku_is_message(fields, member);
    return has_grid && level->grids > 1 &&
           (level->grids == MANY_GRIDS || sudoku_is_collection(&json->tree, level->field));
}

bool sudoku_is_needless(sudoku_json *json, int member)
{
    sudoku_fields *fields = &json->tree.fields;
    const sudoku_level *level = &json->levels[json->depth - 1];
    bool is_needless = level->grids == 0 && fields->at[level->field].kind == FIELD_LIST &&
                       member - level->field > LONG_LIST;
    for (int i = member; is_needless && i < fields->count; i++) {
        const sudoku_span span = fields->at[i].value;
        is_needless =
            fields->at[i].content <= HOLDS_WHOLE && !is_named_puzzle(fields, i) &&
            (span.to - span.from < MANY_CELLS || sudoku_content_at(fields, i) < HOLDS_REMNANT);
    }
    return is_needless;
}

/* Whether the outermost level that is still held has a puzzle, and just that one. */
static bool is_one_record(sudoku_json *json)
{
    const sudoku_level *level = &json->levels[json->opened];
    end_levels_here(json);
    return level->grids > 0 && level->grids < MANY_GRIDS &&
           !sudoku_is_collection(&json->tree, level->field) &&
           (level_field(json, json->opened)->kind == FIELD_OBJECT ||
            sudoku_is_message(&json->tree.fields, level->field + 1));
}

/* Whether it is a column of ids or of solutions, and too long to wait for the puzzles. */
static bool is_other_column(sudoku_json *json)
{
    sudoku_fields *fields = &json->tree.fields;
    const sudoku_level *level = &json->levels[json->opened];
    if (level->grids >= MANY_GRIDS)
        return options_of(json)->column == NULL && sudoku_has_only_solutions(fields, level->field);
    return level->grids == 0 && json->opened + 1 == json->depth &&
           fields->at[level->field].members > MOST_FIELDS_HELD / 2 &&
           fields->at[level->field].kind == FIELD_OBJECT && !is_named_puzzle(fields, level->field);
}

void sudoku_keep_within_limits(sudoku_json *json)
{
    while (json->opened < json->depth) {
        sudoku_level *level = &json->levels[json->opened];
        const bool is_too_long = json->tokenizer.at - json->input->start > SIZE_LIMIT;
        if (!is_too_long && json->tree.fields.count - level->field <= MOST_FIELDS_HELD)
            break;
        if ((json->opened == 0 || !level[-1].known.is_skipped) && is_one_record(json)) {
            level->known.is_skipped = true;
            refuse_json(json,
                        is_too_long ? (sudoku_fault){FAULT_TOO_LONG, LIMIT_MIB}
                                    : (sudoku_fault){FAULT_TOO_WIDE, MOST_FIELDS_HELD},
                        level_field(json, json->opened)->line,
                        (sudoku_span){json->input->start, json->input->start});
        }
        level->known.is_skipped |= json->opened > 0 && is_other_column(json);
        sudoku_open_levels(json, json->opened + 1);
    }
    if (json->depth == json->opened && json->tokenizer.at - json->input->start > SIZE_LIMIT)
        commit_input(json, json->tokenizer.at, json->tokenizer.line);
}
