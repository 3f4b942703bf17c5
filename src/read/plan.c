#include "read/plan.h"

#include "canon/canon.h"
#include "read/queue.h"

static bool holds_grid(const sudoku_choice *at, sudoku_field *field)
{
    return content_of(at, field) >= HOLDS_DAMAGED;
}

static uint32_t key_of(const sudoku_choice *at, const sudoku_field *field)
{
    return sudoku_field_key(at->record, (int)(field - at->record->fields));
}

static bool is_named_second(const sudoku_choice *at, const sudoku_field *field)
{
    const char *asked = at->second_column;
    const sudoku_label label = sudoku_read_label(field->name);
    return names_second(label) || label == LABEL_REMARK ||
           (asked != NULL && field == sudoku_field_named(at->record, asked)) ||
           (!at->plan->by_content && key_of(at, field) == at->plan->second);
}

static bool is_disguise_of(const sudoku_grid *grid, const sudoku_grid *puzzle)
{
    sudoku_grid forms[2];
    sudoku_canonical_form(grid, &forms[0]);
    sudoku_canonical_form(puzzle, &forms[1]);
    return memcmp(&forms[0], &forms[1], CELLS) == 0;
}

/* Whether a grid is no puzzle of its own, but the one in `other` solved or played on. After a tab
 * it may also be the puzzle that `shuffle` or `canon` was told to keep. */
static bool derives_from(const sudoku_choice *at, const sudoku_field *field,
                         const sudoku_field *other)
{
    const sudoku_find *grid = &field->find, *puzzle = &other->find;
    if (sudoku_looks_solved(grid, puzzle))
        return field > other || !sudoku_looks_solved(puzzle, grid);
    if (field < other || is_fault(grid->fault) || is_fault(puzzle->fault) ||
        puzzle->blanks == CELLS)
        return false;
    if (grid->blanks == puzzle->blanks)
        return at->record->delimiter == '\t' && is_disguise_of(&grid->grid, &puzzle->grid);
    return sudoku_count_kept(&puzzle->grid, &grid->grid) == CELLS - puzzle->blanks;
}

/* The same for any of the two nearest grids in one direction. */
static bool derives_from_neighbour(const sudoku_choice *at, const sudoku_field *field,
                                   int direction)
{
    const sudoku_record *record = at->record;
    int i = (int)(field - record->fields) + direction;
    for (int met = 0; met < 2 && i >= 0 && i < record->count; i += direction) {
        sudoku_field *other = &record->fields[i];
        if (content_of(at, other) < HOLDS_REMNANT)
            continue;
        met++;
        if (derives_from(at, field, other) && !is_named_second(at, other))
            return true;
    }
    return false;
}

sudoku_fault_kind sudoku_why_lost(const sudoku_record *record)
{
    static const struct {
        const char *status;
        sudoku_fault_kind kind;
    } results[] = {{"invalid", FAULT_WAS_INVALID},
                   {"unsolvable", FAULT_WAS_UNSOLVED},
                   {"conflict", FAULT_WAS_UNSOLVED},
                   {"multiple", FAULT_WAS_MULTIPLE}};
    const sudoku_field *status = sudoku_field_named(record, "status");
    for (size_t i = 0; status != NULL && i < sizeof results / sizeof *results; i++)
        if (text_is(status->value, results[i].status))
            return results[i].kind;
    return FAULT_RECORD;
}

static sudoku_claim claim_of(const sudoku_choice *at, sudoku_field *field)
{
    const sudoku_label label = sudoku_read_label(field->name);
    const sudoku_content content = content_of(at, field);
    if (label == LABEL_PUZZLE && (content == HOLDS_NOTHING || content == HOLDS_REMNANT))
        return sudoku_why_lost(at->record) != FAULT_RECORD ? CLAIM_PUZZLE : CLAIM_LOST;
    if (content == HOLDS_REMNANT && !is_named_second(at, field))
        return CLAIM_REMNANT;
    if (content < HOLDS_DAMAGED)
        return label == LABEL_PUZZLE || label == LABEL_GRID ? CLAIM_NAME : CLAIM_NONE;
    if (label == LABEL_PUZZLE)
        return CLAIM_PUZZLE;
    if (is_named_second(at, field))
        return CLAIM_SECOND;
    if (derives_from_neighbour(at, field, -1) || derives_from_neighbour(at, field, 1))
        return CLAIM_NONE;
    return label == LABEL_GRID ? CLAIM_GRID : CLAIM_CONTENT;
}

sudoku_claim sudoku_choose_puzzles(const sudoku_choice *at, bool chosen[MOST_FIELDS])
{
    sudoku_claim claims[MOST_FIELDS], best = CLAIM_NONE;
    bool has_grid = false;
    for (int i = 0; i < at->record->count; i++) {
        claims[i] = claim_of(at, &at->record->fields[i]);
        best = claims[i] > best ? claims[i] : best;
        has_grid |= holds_grid(at, &at->record->fields[i]);
    }
    bool wanted = true;
    for (int i = 0; i < at->record->count; i++) {
        chosen[i] = wanted && claims[i] == best;
        wanted &= !chosen[i] || best == CLAIM_CONTENT || best == CLAIM_GRID;
    }
    return best <= CLAIM_REMNANT && !has_grid ? CLAIM_NONE : best;
}

typedef enum { NO_SECOND, SECOND_BY_NAME, SECOND_BY_CONTENT, SECOND_BY_BOTH } second_claim;

static second_claim second_claim_of(const sudoku_choice *at, sudoku_field *field)
{
    const bool nested = field->kind == FIELD_NESTED;
    if (nested && (text_is(field->name, "kept") || text_is(field->name, "steps")))
        return NO_SECOND; /* these of our own may hold anything */
    const sudoku_content content = content_of(at, field);
    if (is_named_second(at, field))
        return content != HOLDS_OTHER ? SECOND_BY_BOTH : SECOND_BY_NAME;
    return content == HOLDS_WHOLE || (content == HOLDS_DAMAGED && !nested) ? SECOND_BY_CONTENT
                                                                           : NO_SECOND;
}

sudoku_field *sudoku_choose_second(const sudoku_choice *at, const sudoku_field *puzzle)
{
    const sudoku_record *record = at->record;
    if (at->second_column != NULL)
        return sudoku_field_named(record, at->second_column);
    if (at->plan->second != 0)
        return sudoku_field_with_key(record, at->plan->second);
    sudoku_field *chosen = NULL;
    second_claim best = NO_SECOND;
    for (sudoku_field *field = record->fields; field < record->fields + record->count; field++) {
        const second_claim claim = field != puzzle ? second_claim_of(at, field) : NO_SECOND;
        chosen = claim > best ? field : chosen;
        best = claim > best ? claim : best;
    }
    if (best > SECOND_BY_NAME && at->plan->count == 1)
        at->plan->second = key_of(at, chosen);
    return chosen;
}

/* A plan that no name vouches for is in doubt if its field has no puzzle, but another has. */
bool sudoku_follows_plan(const sudoku_choice *at)
{
    const sudoku_record *record = at->record;
    const sudoku_plan *plan = at->plan;
    for (int i = 0; i < plan->count; i++)
        if (sudoku_field_with_key(record, plan->puzzles[i]) == NULL)
            return false;
    if (plan->count != 1 || !plan->by_content)
        return plan->count > 0;
    sudoku_field *puzzle = sudoku_field_with_key(record, plan->puzzles[0]);
    const bool is_grid = holds_grid(at, puzzle);
    if (is_grid && puzzle->find.blanks > 0)
        return true;
    for (sudoku_field *field = record->fields; field < record->fields + record->count; field++)
        if (field != puzzle && holds_grid(at, field) && field->find.blanks > 1 &&
            (is_grid || key_of(at, field) != plan->second))
            return false;
    return true;
}
