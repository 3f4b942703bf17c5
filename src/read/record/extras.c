#include "read/record/extras.h"

int sudoku_grid_named(const sudoku_record *record, int from, const char *name)
{
    sudoku_fields *fields = record->fields;
    const int named = field_named(record, from, name);
    if (named <= record->root)
        return named >= 0 && fields->at[named].end > from ? from : -1;
    for (int i = named; i < fields->at[record->root].end; i++)
        if (fields->at[i].kind == FIELD_COLUMNS
                ? fields->at[i].value.from + 1 - fields->at[named].value.from <= 1
                : i < fields->at[named].end && holds_whole(fields, i))
            return i;
    return named < fields->at[record->root].end ? named : -1;
}

/* ---- Kept fields ---- */

/* Whether the field is the puzzle and nothing more, or one of its 81 columns. */
static bool is_just_the_puzzle(sudoku_fields *fields, int i, int puzzle)
{
    const sudoku_span own = fields->at[i].value, whole = fields->at[puzzle].value;
    if (fields->at[puzzle].kind == FIELD_COLUMNS)
        return own.from >= whole.from && own.to <= whole.to;
    const sudoku_text value = i == puzzle ? sudoku_value_at(fields, i) : text_of("");
    return i == puzzle &&
           (fields->at[i].kind == FIELD_LIST || text_size(value) <= CELLS || !has_letter(value));
}

static void put_value(sudoku_kept_fields *kept, sudoku_fields *fields, int i, int puzzle)
{
    /* In a table of one row, saved column by column, each value is like {"0": ...}. */
    i += fields->at[i].kind == FIELD_OBJECT && fields->at[i].end == i + 2 &&
         is_named(fields, i + 1, name_at(fields, puzzle)) &&
         !has_letter(text_of(name_at(fields, puzzle)));
    const bool is_json = fields->at[i].is_json;
    const sudoku_text_tag tag = is_just_the_puzzle(fields, i, puzzle)
                                    ? (is_json ? TEXT_OWN_JSON : TEXT_OWN)
                                    : (is_json ? TEXT_JSON : TEXT_VALUE);
    const sudoku_text value = sudoku_value_at(fields, i);
    const sudoku_field *field = &fields->at[i];
    /* A short cut can only copy bytes, and would not see a word become null. */
    kept->trace->irregular |= field->kind == FIELD_COPY ||
                              value.at != input_at(fields->input, field->value.from) ||
                              (field->kind == FIELD_ATOM && has_letter(value));
    add_copy(kept->trace, kept->texts.length + 1, field->value);
    if (!is_json || !text_is(value, "null"))
        put_tagged(&kept->texts, tag, value.at, text_size(value));
}

/* The place of the field `line`, if this program wrote the record. */
static int place_of_line(const sudoku_record *record)
{
    const int first = record->root + 1;
    return first + (first < record->fields->count && is_named(record->fields, first, "file"));
}

static bool has_our_names(const sudoku_record *record)
{
    const sudoku_fields *fields = record->fields;
    const int line = place_of_line(record);
    return line + 3 <= fields->at[record->root].end && is_named(fields, line, "line") &&
           is_named(fields, line + 1, "puzzle") && is_named(fields, line + 2, "status");
}

/* Whether `convert` or `filter` wrote the record, so that this field is only its bookkeeping. */
static bool is_bookkeeping(const sudoku_record *record, int i)
{
    sudoku_fields *fields = record->fields;
    const int end = fields->at[record->root].end, line = place_of_line(record), after = line + 3;
    if (i > after || !has_our_names(record) || has_letter(sudoku_value_at(fields, line)))
        return false;
    const sudoku_text status = sudoku_value_at(fields, line + 2);
    const bool has_error = after < end && is_named(fields, after, "error");
    return (text_is(status, "ok") || text_is(status, "invalid")) && i < after + has_error &&
           (after == end || has_error || is_named(fields, after, "kept"));
}

/* The field that stands for the 81 columns of a second grid, if this is one of them and they are
 * kept as one; otherwise the field itself. Such fields come last in their row. */
static int joined_at(const sudoku_choice *choice, const sudoku_fields *fields, int i)
{
    const sudoku_span own = fields->at[i].value;
    for (int k = fields->count - 1;
         choice->options->joins_columns && fields->at[k].kind == FIELD_COLUMNS; k--)
        if (own.from >= fields->at[k].value.from && own.to <= fields->at[k].value.to)
            return k;
    return i;
}

static void put_name(sudoku_kept_fields *kept, const char *name)
{
    name = sudoku_names_add(&kept->names, name);
    put_tagged(&kept->texts, TEXT_NAME, name, strlen(name));
}

/* What lies beside the puzzle in an inner value is kept by its path. */
static void put_members(sudoku_kept_fields *kept, const sudoku_choice *choice,
                        const sudoku_record *record, int outer, int base, int puzzle)
{
    const sudoku_read_options *options = choice->options;
    sudoku_fields *fields = record->fields;
    for (int i = outer + 1; i < fields->at[outer].end; i = fields->at[i].end) {
        bool is_asked = false;
        for (int k = 0; k < options->kept_count; k++)
            is_asked |= is_named(fields, i, options->kept[k]) && outer == base;
        const bool is_our_own =
            outer == record->root && is_named(fields, i, "kept") && has_members(fields, i);
        const int joined = joined_at(choice, fields, i);
        const bool has_own_result =
            fields->at[i].is_puzzle && i != puzzle && options->column == NULL;
        if (is_asked || has_own_result || is_bookkeeping(record, i) ||
            is_just_the_puzzle(fields, i, puzzle) ||
            fields->at[i].value.from > fields->at[joined].value.from + 1)
            continue;
        if (is_our_own || (i < puzzle && puzzle < fields->at[i].end)) {
            put_members(kept, choice, record, i,
                        is_our_own && is_bookkeeping(record, outer + 1) ? i : base, puzzle);
        } else if (*name_at(fields, i) != '\0' || outer != record->root) {
            put_name(kept, sudoku_path_of(fields, base, i));
            put_value(kept, fields, joined, puzzle);
        }
    }
}

void sudoku_put_kept(sudoku_kept_fields *kept, const sudoku_choice *choice,
                     const sudoku_record *record, int puzzle)
{
    const sudoku_read_options *options = choice->options;
    sudoku_names_clear(&kept->names);
    for (int k = 0; k < options->kept_count; k++) {
        const int i = field_named(record, puzzle, options->kept[k]);
        put_name(kept, options->kept[k]);
        if (i >= 0)
            put_value(kept, record->fields, i, puzzle);
    }
    /* Which of these are bookkeeping depends on their values. */
    kept->trace->irregular |= options->keeps_all && has_our_names(record);
    if (options->keeps_all)
        put_members(kept, choice, record, record->root, record->root, puzzle);
    kept->texts.failed |= kept->names.text.failed;
}

/* ---- Grids that are passed over ---- */

/* Whether the user has asked for the field, now or when this program wrote the record. */
static bool is_kept(const sudoku_choice *choice, const sudoku_record *record, int i)
{
    bool is_asked = choice->options->keeps_all ||
                    (choice->by_name && field_named(record, record->root, "status") >= 0);
    for (int k = 0; k < choice->options->kept_count; k++)
        is_asked |= sudoku_grid_named(record, record->root, choice->options->kept[k]) == i;
    return is_asked;
}

const char *sudoku_name_passed_over(const sudoku_choice *choice, const sudoku_record *record,
                                    const sudoku_found *puzzle, int second)
{
    if (choice->puzzles != 1 || choice->options->column != NULL || is_fault(puzzle->fault) ||
        (puzzle->blanks == CELLS && !puzzle->has_marks))
        return NULL;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        if (each->is_puzzle || each->content != HOLDS_WHOLE || each->field == second ||
            sudoku_fits(&each->reading.puzzle, puzzle) || sudoku_fits(&each->reading.last, puzzle))
            continue;
        const bool is_hidden = each->is_named_solution || choice->by_name ||
                               (has_blanks(each) && record->delimiter != '\t');
        int named = each->field;
        while (named > record->root && *name_at(record->fields, named) == '\0')
            named = record->fields->at[named].parent;
        if (is_hidden && !is_kept(choice, record, each->field))
            return name_at(record->fields, named);
    }
    return NULL;
}
