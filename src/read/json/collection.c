#include "read/json/collection.h"

static const sudoku_plan no_plan = {0};

bool sudoku_has_grid(sudoku_fields *fields, int value)
{
    for (int i = value; i < fields->at[value].end; i++)
        if (holds_whole(fields, i))
            return true;
    return false;
}

/* Whether `other` is written like `member`, but has lost the puzzle that lies in that. A list such
 * as [7, PUZZLE, ""] may be one record, so an empty item proves nothing. */
static bool has_lost_puzzle(sudoku_fields *fields, int other, int member, int puzzle)
{
    const sudoku_field *const at = fields->at;
    if (member == puzzle) {
        const sudoku_content content = sudoku_content_at(fields, other);
        const bool is_item =
            at[at[member].parent].kind == FIELD_LIST && !is_named_puzzle(fields, at[member].parent);
        return is_loss(content) && !(is_item && content == HOLDS_NOTHING);
    }
    const uint32_t key = sudoku_path_key(fields, member, puzzle);
    for (int i = other + 1; i < at[other].end; i++)
        if (sudoku_path_key(fields, other, i) == key)
            return sudoku_content_at(fields, i) >= HOLDS_CELLS;
    const sudoku_label label = label_at(fields, puzzle);
    return at[other].kind == at[member].kind &&
           (label == LABEL_PUZZLE || label == LABEL_GRID || sudoku_has_grid(fields, other));
}

static bool has_lost_neighbour(sudoku_tree *tree, int value, int puzzle)
{
    sudoku_fields *fields = &tree->fields;
    for (int member = puzzle; member != value; member = fields->at[member].parent) {
        const int outer = fields->at[member].parent;
        for (int other = outer + 1; other < fields->at[outer].end; other = fields->at[other].end) {
            if (other == member || !sudoku_are_alike(fields, member, other))
                continue;
            tree->records->out->trace->irregular = true; /* what it holds matters */
            if (has_lost_puzzle(fields, other, member, puzzle))
                return true;
        }
    }
    return false;
}

/* An object with several puzzles as its own fields is one record, as a row of a table would be. */
bool sudoku_is_collection(sudoku_tree *tree, int value)
{
    sudoku_fields *fields = &tree->fields;
    sudoku_choice *choice = &tree->records->choice;
    if (!has_members(fields, value))
        return false;
    sudoku_choose(choice, fields, value, &no_plan);
    const bool is_past_limit = choice->puzzles > 0 && choice->at->content > HOLDS_WHOLE;
    if (is_past_limit) { /* then the other fields decide */
        sudoku_field *const field = &fields->at[choice->at->field];
        const sudoku_content content = field->content;
        const bool is_item = field->parent == value && fields->at[value].kind == FIELD_LIST;
        int others = 0;
        for (int i = value; i < fields->at[value].end; i++)
            others += fields->at[i].content > HOLDS_WHOLE;
        field->content = HOLDS_OTHER;
        const bool result = others > NESTING_LIMIT || (is_item && sudoku_has_grid(fields, value)) ||
                            sudoku_is_collection(tree, value);
        field->content = content;
        return result;
    }
    if (choice->by_name && fields->at[value].kind == FIELD_OBJECT) {
        const sudoku_candidate *each = choice->at;
        while (!each->is_puzzle)
            each++;
        return has_lost_neighbour(tree, member_of(fields, value, each->field), each->field);
    }
    int first = -1, count = 0;
    bool are_own = fields->at[value].kind == FIELD_OBJECT;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        if (each->is_puzzle || choice->puzzles == 0) {
            first = count++ == 0 ? each->field : first;
            are_own &= fields->at[each->field].parent == value;
        }
    }
    return (count > 1 && !are_own) || (count > 0 && has_lost_neighbour(tree, value, first));
}

static void read_one(sudoku_tree *tree, int value, bool is_due)
{
    const sudoku_field *const at = tree->fields.at;
    const bool is_quoted = at[value].kind == FIELD_STRING && at[value].content != HOLDS_TOO_LONG;
    const sudoku_span span = at[value].value;
    const bool is_closed = is_quoted && *input_at(tree->fields.input, span.from - 1) ==
                                            *input_at(tree->fields.input, span.to);
    const sudoku_record record = {&tree->fields,
                                  value,
                                  &tree->kind,
                                  {span.from - is_quoted, span.to + is_closed},
                                  .is_listed = at[value].parent < 0 ||
                                               at[at[value].parent].kind == FIELD_LIST ||
                                               *name_at(&tree->fields, value) == '\0',
                                  .is_due = is_due};
    sudoku_read_record(tree->records, &record);
}

void sudoku_read_value(sudoku_tree *tree, int value)
{
    const bool is_split = tree->fields.at[value].members == 3 &&
                          has_members(&tree->fields, value) &&
                          is_named(&tree->fields, value + 1, "columns") &&
                          tree->fields.at[tree->fields.at[value].end - 1].parent != value;
    if (is_split || sudoku_is_collection(tree, value))
        sudoku_read_members(tree, value, value + 1, &(sudoku_survey){0});
    else
        read_one(tree, value, false);
}

/* ---- Columns ---- */

/* The first whole grid in a value that has only leaves. It has a fault if there is none. */
static sudoku_found first_in_column(sudoku_fields *fields, int value)
{
    sudoku_reading reading = {.puzzle = damaged_grid(FAULT_RECORD, 0)};
    for (int i = value + 1; i < fields->at[value].end; i++) {
        if (has_members(fields, i))
            return damaged_grid(FAULT_RECORD, 0);
        if (is_fault(reading.puzzle.fault) && holds_whole(fields, i))
            sudoku_read_field(fields, i, &reading);
    }
    return reading.puzzle;
}

static bool is_named_second(const sudoku_fields *fields, int i)
{
    return label_at(fields, i) >= LABEL_SOME_SOLUTION ||
           sudoku_read_purpose(text_of(name_at(fields, i))) != FOR_ANYTHING;
}

/* Of those `to_solve`, a record's solution is none. */
static int count_grids(sudoku_fields *fields, int value, bool to_solve)
{
    int count = 0;
    sudoku_reading reading;
    for (int i = value; i < fields->at[value].end; i++)
        count += holds_whole(fields, i) &&
                 (!to_solve || (sudoku_read_field(fields, i, &reading), reading.puzzle.blanks > 0));
    return count;
}

bool sudoku_has_only_solutions(sudoku_fields *fields, int value)
{
    return is_named_second(fields, value) && (count_grids(fields, value, true) == 0 ||
                                              !is_fault(first_in_column(fields, value).fault));
}

/* The members of a column are things of a kind, or else its name says what they are. */
static bool is_column(sudoku_tree *tree, int value, const sudoku_found *first)
{
    sudoku_fields *fields = &tree->fields;
    const char *const asked = tree->records->choice.options->column;
    if (is_fault(first->fault))
        return is_named_puzzle(fields, value) &&
               fields->at[value].end == value + 1 + fields->at[value].members &&
               fields->at[value].members > 1 && !has_letter(text_of(name_at(fields, value + 1)));
    return fields->at[value].members > 1 &&
           (sudoku_are_alike(fields, value + 1, fields->at[value].end - 1) ||
            (asked != NULL && sudoku_is_called(fields, value, asked)) ||
            (label_at(fields, value) != LABEL_NONE && count_grids(fields, value, false) > 1));
}

/* pandas' `split` is {"columns": [NAME, ...], "data": [[VALUE, ...], ...]}. */
static bool read_header(sudoku_tree *tree, int list)
{
    sudoku_fields *fields = &tree->fields;
    sudoku_text text = input_text(fields->input, fields->at[list].value);
    tree->header.length = 0;
    for (tree->width = 0; text.at < text.end && (text.at = text_find(text, '"')) < text.end;
         tree->width++) {
        sudoku_text name = {++text.at, text.at};
        while (name.end < text.end && *name.end != '"')
            name.end += 1 + (*name.end == '\\');
        sudoku_put_unescaped(&tree->header, FIELD_STRING, name);
        sudoku_put_byte(&tree->header, '\0');
        text.at = name.end + 1;
    }
    fields->failed |= tree->header.failed;
    return tree->width == fields->at[list].members && !fields->failed;
}

/* Makes a row of its data an object with those names. */
static void name_row(sudoku_tree *tree, int row)
{
    sudoku_fields *fields = &tree->fields;
    if (fields->at[row].kind != FIELD_LIST || fields->at[row].members != tree->width ||
        !has_members(fields, row))
        return;
    const char *name = tree->header.bytes;
    for (int i = row + 1; i < fields->at[row].end;
         i = fields->at[i].end, name += strlen(name) + 1) {
        fields->at[i].name = (uint32_t)fields->names.length;
        fields->at[i].key = (uint32_t)hash_bytes(name, strlen(name));
        sudoku_put_bytes(&fields->names, name, strlen(name) + 1);
    }
    fields->at[row].kind = FIELD_OBJECT;
    fields->failed |= fields->names.failed;
}

void sudoku_survey_member(sudoku_tree *tree, int member, sudoku_survey *known)
{
    sudoku_fields *fields = &tree->fields;
    const sudoku_read_options *options = tree->records->choice.options;
    if (known->is_skipped || known->is_column ||
        fields->at[fields->at[member].parent].kind != FIELD_OBJECT)
        return;
    if (is_named(fields, member, "columns") && fields->at[member].kind == FIELD_LIST &&
        !sudoku_has_grid(fields, member))
        known->has_header = read_header(tree, member);
    if (!sudoku_has_grid(fields, member) &&
        !(is_named_puzzle(fields, member) && has_members(fields, member)))
        return;
    const bool is_asked =
        options->column != NULL && sudoku_is_called(fields, member, options->column);
    known->has_asked |= is_asked;
    known->has_puzzles |= label_at(fields, member) < LABEL_SOME_SOLUTION;
    if (has_members(fields, member) && fields->at[member].kind == FIELD_LIST)
        known->listed = fields->at[member].members;
    const sudoku_found first = first_in_column(fields, member);
    const bool has_puzzles = first.blanks > 0 && !is_named_second(fields, member) &&
                             !sudoku_is_mask(&first) &&
                             (known->rows == 0 || is_further_on(&known->first, &first));
    if ((is_asked || (has_puzzles && !known->has_asked)) && is_column(tree, member, &first)) {
        known->rows = fields->at[member].members;
        known->first = first;
    }
}

/* Whether a member is no puzzle, but tells more of those that are in another. */
static bool is_side_column(sudoku_tree *tree, int member, const sudoku_survey *known,
                           const sudoku_found *first)
{
    sudoku_fields *fields = &tree->fields;
    const int rows = known->rows > 0 ? known->rows : known->listed,
              members = fields->at[member].members;
    if (!sudoku_has_grid(fields, member))
        return rows > 1 && (members == rows || (rows >= MANY_GRIDS && members > rows)) &&
               !is_named_puzzle(fields, member) &&
               (known->rows > 0 || !has_members(fields, member));
    if (known->rows > 0 && !is_fault(first->fault))
        return is_named_second(fields, member) || first->blanks == 0 || sudoku_is_mask(first) ||
               is_further_on(first, &known->first);
    return known->has_puzzles && has_members(fields, member) &&
           label_at(fields, member) >= LABEL_SOME_SOLUTION &&
           sudoku_has_only_solutions(fields, member);
}

/* Says so if a column that is left out was wanted. */
static void leave_column(sudoku_tree *tree, int column, const sudoku_survey *known)
{
    sudoku_fields *fields = &tree->fields;
    const sudoku_read_options *options = tree->records->choice.options;
    bool is_wanted = options->second != SECOND_UNUSED &&
                     (sudoku_has_grid(fields, column) || is_named_second(fields, column));
    is_wanted |= options->source == SOURCE_RECORD && known->rows > 0;
    for (int i = 1; i < 2 + options->kept_count; i++)
        is_wanted |= asked_name(options, i) != NULL &&
                     sudoku_is_called(fields, column, asked_name(options, i));
    if (is_wanted || (options->keeps_all && known->rows > 0))
        add_finding(tree->records->out->findings, is_wanted ? FOUND_COLUMNS : FOUND_COLUMN_LEFT_OUT,
                    fields->at[column].line, 0, name_at(fields, column), "");
}

sudoku_survey sudoku_enter_member(sudoku_tree *tree, int member, const sudoku_survey *known)
{
    sudoku_fields *fields = &tree->fields;
    const sudoku_field *const field = &fields->at[member];
    const char *const asked = tree->records->choice.options->column;
    if (known->is_skipped || fields->at[field->parent].kind != FIELD_OBJECT)
        return (sudoku_survey){.is_skipped = known->is_skipped};
    const sudoku_found first = first_in_column(fields, member);
    const bool has_rows = is_column(tree, member, &first);
    if (asked != NULL && sudoku_is_called(fields, member, asked))
        return (sudoku_survey){.is_column = has_rows};
    if (asked != NULL && has_rows)
        sudoku_note_names(tree->records, fields, field->parent);
    const bool is_aside = is_side_column(tree, member, known, &first);
    if (is_aside)
        leave_column(tree, member, known);
    const bool is_solution = known->has_puzzles && !has_members(fields, member) &&
                             label_at(fields, member) >= LABEL_SOME_SOLUTION;
    const bool is_index =
        known->listed > 0 &&
        (is_named(fields, member, "columns") || is_named(fields, member, "index")) &&
        !sudoku_has_grid(fields, member);
    return (sudoku_survey){is_aside || is_solution || is_index || known->has_asked ||
                               (asked != NULL && has_rows),
                           .is_column = has_rows && field->kind == FIELD_OBJECT,
                           .has_header = known->has_header && is_named(fields, member, "data") &&
                                         field->kind == FIELD_LIST};
}

void sudoku_read_members(sudoku_tree *tree, int collection, int first, sudoku_survey *known)
{
    sudoku_fields *fields = &tree->fields;
    const int end = fields->at[collection].end;
    for (int i = first; i < end; i = fields->at[i].end)
        sudoku_survey_member(tree, i, known);
    for (int i = first; i < end && known->rows > 0; i = fields->at[i].end)
        sudoku_enter_member(tree, i, known); /* so that it stops before any result */
    for (int i = first; i < end && !fields->failed && !known->is_skipped; i = fields->at[i].end) {
        sudoku_survey inner =
            known->is_column ? (sudoku_survey){0} : sudoku_enter_member(tree, i, known);
        if (inner.is_skipped)
            continue;
        if (known->has_header && fields->at[collection].kind == FIELD_LIST)
            name_row(tree, i);
        if (inner.is_column || inner.has_header ||
            (!known->is_column && sudoku_is_collection(tree, i)))
            sudoku_read_members(tree, i, i + 1, &inner);
        else
            read_one(tree, i, known->is_column);
    }
}
