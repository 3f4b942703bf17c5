#include "read/levels.h"

/* A collection is opened once so many of its members hold grids. Fewer could be the moves of one
 * game, before a field that names its puzzle. */
enum { MANY_GRIDS = 256 };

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
        fields->at[level->field].end = end;
        sudoku_read_members(&json->tree, level->field, level->field + 1, &level->has_puzzles);
        for (int i = level->field + 1; i < end; i = fields->at[i].end)
            sudoku_copy_for_keeping(json, i);
        level->has_puzzles |=
            has_inner && label_at(fields, end) < LABEL_SOME_SOLUTION && level[1].grids > 0;
        if (has_inner)
            commit_input(json, fields->at[end].value.from, fields->at[end].line);
        else
            commit_input(json, json->tokenizer.at, json->tokenizer.line);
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

bool sudoku_should_open(sudoku_json *json, int member)
{
    sudoku_fields *fields = &json->tree.fields;
    sudoku_level *level = &json->levels[json->depth - 1];
    const bool has_grid = sudoku_has_grid(fields, member);
    level->grids += has_grid;
    if (json->depth > 1 || level_field(json, 0)->kind != FIELD_LIST)
        return has_grid && level->grids == MANY_GRIDS && !must_wait(json);
    if (fields->at[member].kind == FIELD_OBJECT && (has_grid || member == level->field + 1))
        return !sudoku_is_message(fields, member);
    end_levels_here(json);
    return has_grid && level->grids > 1 &&
           (level->grids == MANY_GRIDS || sudoku_is_collection(&json->tree, level->field));
}

void sudoku_keep_within_limits(sudoku_json *json)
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
        sudoku_open_levels(json, level + 1);
    }
    if (json->depth == json->opened && json->tokenizer.at - json->input->start > SIZE_LIMIT)
        commit_input(json, json->tokenizer.at, json->tokenizer.line);
}
