#include "read/collection.h"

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
        const bool is_item = at[at[member].parent].kind == FIELD_LIST;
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

static void read_one(sudoku_tree *tree, int value)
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
                                               *name_at(&tree->fields, value) == '\0'};
    sudoku_read_record(tree->records, &record);
}

void sudoku_read_value(sudoku_tree *tree, int value)
{
    bool has_puzzles = false;
    if (sudoku_is_collection(tree, value))
        sudoku_read_members(tree, value, value + 1, &has_puzzles);
    else
        read_one(tree, value);
}

/* As in {"puzzle": [...], "prediction": [...]}. To pair those, the whole input would be held. */
static bool is_column_of_answers(sudoku_tree *tree, int member)
{
    sudoku_fields *fields = &tree->fields;
    if (tree->records->choice.options->second != SECOND_OR_NEXT || !has_members(fields, member) ||
        sudoku_read_purpose(text_of(name_at(fields, member))) == FOR_ANYTHING)
        return false;
    for (int i = member + 1; i < fields->at[member].end; i = fields->at[i].end)
        if (has_members(fields, i))
            return false;
    return sudoku_has_grid(fields, member);
}

void sudoku_read_members(sudoku_tree *tree, int collection, int first, bool *has_puzzles)
{
    sudoku_fields *fields = &tree->fields;
    const int end = fields->at[collection].end;
    const char *const column = tree->records->choice.options->column;
    int asked = -1;
    for (int i = first; i < end; i = fields->at[i].end) {
        const bool has_grid =
            fields->at[collection].kind == FIELD_OBJECT && sudoku_has_grid(fields, i);
        *has_puzzles |= has_grid && label_at(fields, i) < LABEL_SOME_SOLUTION;
        asked = has_grid && column != NULL && sudoku_is_called(fields, i, column) ? i : asked;
    }
    for (int i = first; i < end && !fields->failed; i = fields->at[i].end) {
        if (asked < 0 && *has_puzzles && is_column_of_answers(tree, i))
            sudoku_refuse_record(tree->records, (sudoku_fault){FAULT_BY_COLUMNS, 0},
                                 fields->at[i].line, fields->at[i].value);
        else if (asked >= 0 ? i == asked
                            : !*has_puzzles || label_at(fields, i) < LABEL_SOME_SOLUTION)
            sudoku_read_value(tree, i);
    }
}
