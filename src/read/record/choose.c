#include "read/record/choose.h"

#include "canon/canon.h"
#include "core/array.h"

/* A grid is compared with so many others on each side, which keeps the time linear. */
enum { NEIGHBOURS = 100 };

typedef struct {
    sudoku_choice *choice;
    sudoku_fields *fields;
    int root;
    const sudoku_plan *plan;
} choosing;

/* ---- Names ---- */

bool sudoku_are_alike(sudoku_fields *fields, int a, int b)
{
    const sudoku_field_kind outer = fields->at[fields->at[a].parent].kind;
    if (outer != FIELD_OBJECT)
        return outer == FIELD_LIST && !sudoku_is_message(fields, a);
    sudoku_text first = text_of(name_at(fields, a)), second = text_of(name_at(fields, b));
    for (; *name_at(fields, a) != '\0'; first.at++, second.at++) {
        if ((text_skip_digits(&first) > 0) != (text_skip_digits(&second) > 0) ||
            *first.at != *second.at)
            return false;
        if (first.at == first.end)
            return true;
    }
    return false;
}

/* By its own name, or as all there is of {"puzzle": {"cells": ...}}. */
static bool is_the_puzzle(const choosing *at, int i)
{
    const sudoku_field *const fields = at->fields->at;
    while (i > at->root + 1 && fields[i].parent == i - 1 && fields[i - 1].end == fields[i].end &&
           !is_named_puzzle(at->fields, i))
        i--;
    return i != at->root && is_named_puzzle(at->fields, i);
}

/* By its own name, or that of a field around it. */
static bool is_named_solution(const choosing *at, int i)
{
    const char *const asked = at->choice->options->second_column;
    if (asked != NULL && sudoku_field_named(at->fields, at->root, i, asked) == i)
        return true;
    for (; i != at->root; i = at->fields->at[i].parent)
        if (label_at(at->fields, i) >= LABEL_SOME_SOLUTION)
            return true;
    return false;
}

/* ---- Candidates ---- */

/* Keeps them in order. Returns NULL if memory is short. */
static sudoku_candidate *add_candidate(const choosing *at, int i)
{
    sudoku_choice *choice = at->choice;
    sudoku_candidate *added =
        sudoku_room_for(choice->at, (size_t)choice->count + 1, &choice->capacity, sizeof *added);
    at->fields->failed |= added == NULL;
    if (added == NULL)
        return NULL;
    choice->at = added;
    for (added += choice->count++; added > choice->at && added[-1].field > i; added--)
        *added = added[-1];
    added->field = i;
    added->key = sudoku_path_key(at->fields, at->root, i);
    added->content = at->fields->at[i].content = sudoku_read_field(at->fields, i, &added->reading);
    added->is_planned = has_key(&at->plan->puzzles, added->key);
    added->is_named_puzzle = is_the_puzzle(at, i);
    added->is_named_solution = !added->is_named_puzzle && is_named_solution(at, i);
    added->is_puzzle = false;
    return added;
}

/* Whether a field named `puzzle` only numbers or titles the grid, as in `puzzle,board` and in
 * {"quiz": "Week 3", "items": [...]}; or counts puzzles that are elsewhere. */
static bool is_only_a_title(const choosing *at, int named)
{
    sudoku_fields *fields = at->fields;
    const bool is_number = !has_letter(sudoku_value_at(fields, named));
    bool has_grid = false;
    for (int i = at->root; i < fields->at[at->root].end; i++) {
        sudoku_reading reading;
        if (!holds_whole(fields, i))
            continue;
        has_grid = true;
        sudoku_read_field(fields, i, &reading);
        const sudoku_label label = label_at(fields, i);
        if (reading.puzzle.blanks > 0 && label <= LABEL_PUZZLE &&
            sudoku_read_purpose(text_of(name_at(fields, i))) == FOR_ANYTHING &&
            (is_number || label != LABEL_NONE || fields->at[i].parent != fields->at[named].parent))
            return true;
    }
    return strchr(name_at(fields, named), '#') != NULL ||
           (!has_grid && (fields->at[named].kind == FIELD_ATOM || fields->at[named].parent > 0));
}

/* `"puzzles": []` is a collection with nothing in it. */
static bool is_due(const choosing *at, int i)
{
    if (at->plan->puzzles.count > 0 &&
        has_key(&at->plan->puzzles, sudoku_path_key(at->fields, at->root, i)))
        return !has_members(at->fields, i);
    const bool is_called =
        is_the_puzzle(at, i) || (at->choice->options->answers && at->plan->puzzles.count == 0 &&
                                 label_at(at->fields, i) >= LABEL_SOLUTION);
    if (!is_called || has_members(at->fields, i))
        return false;
    const sudoku_content content = sudoku_content_at(at->fields, i);
    if (is_loss(content))
        return !(content == HOLDS_NOTHING && at->fields->at[i].kind == FIELD_LIST &&
                 !is_named(at->fields, i, "puzzle"));
    return is_named_puzzle(at->fields, i) && !at->choice->options->answers &&
           !is_only_a_title(at, i);
}

/* ---- Second grids ---- */

static bool is_disguise_of(const sudoku_grid *grid, const sudoku_grid *puzzle)
{
    sudoku_grid forms[2];
    sudoku_canonical_form(grid, &forms[0]);
    sudoku_canonical_form(puzzle, &forms[1]);
    return memcmp(&forms[0], &forms[1], CELLS) == 0;
}

/* Whether two grids lie in records of their own, or are items of one list. A list may still be a
 * puzzle with its solution and, if it is the row of a table, with an unfinished answer. */
static bool are_peers(const choosing *at, const sudoku_candidate *grid,
                      const sudoku_candidate *puzzle)
{
    sudoku_fields *fields = at->fields;
    int outer = grid->field;
    while (outer > puzzle->field || fields->at[outer].end <= puzzle->field)
        outer = fields->at[outer].parent;
    const int a = member_of(fields, outer, grid->field),
              b = member_of(fields, outer, puzzle->field);
    if (!sudoku_are_alike(fields, a, b))
        return false;
    if (a != grid->field || b != puzzle->field)
        return true;
    const int around = fields->at[outer].parent;
    const bool is_row = around >= 0 && fields->at[around].kind == FIELD_LIST;
    return !has_letter(text_of(name_at(fields, a))) &&
           !(fields->at[outer].kind == FIELD_LIST &&
             grid->reading.last.blanks < puzzle->reading.puzzle.blanks &&
             (grid->reading.last.blanks == 0 || is_row) &&
             sudoku_fits(&grid->reading.last, &puzzle->reading.puzzle));
}

/* Whether a grid is the other one solved, played on or copied. After a tab it may also be the
 * puzzle that `shuffle` or `canon` was told to keep. */
static bool derives_from(const choosing *at, const sudoku_candidate *each,
                         const sudoku_candidate *other)
{
    const sudoku_found *grid = &each->reading.last, *puzzle = &other->reading.puzzle;
    if (other == each || other->content != HOLDS_WHOLE || other->is_named_solution)
        return false;
    grid = is_fault(grid->fault) ? &each->reading.puzzle : grid;
    if (grid->blanks != puzzle->blanks)
        return (each->is_planned ? grid->blanks == 0 && sudoku_fits(grid, puzzle)
                                 : is_further_on(grid, puzzle)) &&
               !are_peers(at, each, other);
    const bool is_named_later =
        other->is_named_puzzle && memcmp(&grid->grid, &puzzle->grid, CELLS) == 0;
    if ((each < other && !is_named_later) || each->is_planned)
        return false;
    const sudoku_span span = at->fields->at[each->field].value;
    const bool after_tab = at->fields->at[at->root].kind == FIELD_ROW &&
                           *input_at(at->fields->input, span.from - 1) == '\t';
    return (sudoku_fits(grid, puzzle) ||
            (after_tab && is_disguise_of(&grid->grid, &puzzle->grid))) &&
           !are_peers(at, each, other);
}

static bool is_second(const choosing *at, const sudoku_candidate *each, bool has_planned,
                      bool has_whole_planned)
{
    const sudoku_choice *choice = at->choice;
    if (each->is_named_puzzle)
        return false;
    /* A table has the same columns in every record, so its plan is final. */
    const bool is_settled = has_key(&at->plan->seconds, each->key)
                                ? has_planned || !has_blanks(each)
                                : has_whole_planned && at->fields->at[at->root].kind == FIELD_ROW;
    const bool is_one_more_answer = choice->options->answers && has_planned;
    if (!each->is_planned && (each->is_named_solution || is_settled || is_one_more_answer))
        return true;
    const int place = (int)(each - choice->at);
    for (int i = place > NEIGHBOURS ? place - NEIGHBOURS : 0;
         i < choice->count && i < place + NEIGHBOURS; i++)
        if (derives_from(at, each, &choice->at[i]))
            return true;
    return false;
}

/* ---- Puzzles ---- */

static void make_puzzle(sudoku_choice *choice, sudoku_candidate *each)
{
    if (each == NULL || each->is_puzzle)
        return;
    each->is_puzzle = true;
    choice->puzzles++;
}

/* How strongly a field without a whole grid suggests that it held the puzzle. Without names, an
 * empty field before a full grid does. */
static int sign_of_loss(const choosing *at, int i)
{
    const sudoku_content content = sudoku_content_at(at->fields, i);
    const sudoku_choice *choice = at->choice;
    if (!is_loss(content) || is_named_solution(at, i))
        return 0;
    const sudoku_span span = at->fields->at[i].value;
    const bool is_remark = i == at->root && *name_at(at->fields, i) != '\0' &&
                           at->fields->at[i].kind == FIELD_STRING &&
                           span.to - span.from > CELLS + DIGITS;
    if (is_remark || (at->plan->puzzles.count > 0 && content != HOLDS_DAMAGED))
        return 0;
    const bool is_likely = label_at(at->fields, i) == LABEL_GRID;
    if (content == HOLDS_DAMAGED || choice->count == 0)
        return content == HOLDS_DAMAGED ? 4 + is_likely : 0;
    const bool is_first = at->fields->at[at->root].kind == FIELD_ROW &&
                          at->fields->names.length == 0 && i < choice->at->field &&
                          !choice->options->each_line && !choice->options->answers;
    return content == HOLDS_REMNANT ? 2 + is_likely : is_likely || is_first;
}

/* A record with no puzzle to solve may have a damaged one. So may one with several, or with no
 * names to say where its puzzles are due. */
static void add_damaged(const choosing *at, bool all)
{
    int best = -1, best_sign = 0;
    for (int i = at->root; i < at->fields->at[at->root].end; i++) {
        const int sign = sign_of_loss(at, i);
        if (all && sign >= 4 && !is_due(at, i)) {
            sudoku_candidate *each = add_candidate(at, i);
            make_puzzle(at->choice, each != NULL && each->reading.puzzle.blanks > 1 ? each : NULL);
        }
        best = sign > best_sign ? i : best;
        best_sign = sign > best_sign ? sign : best_sign;
    }
    if (!all && best >= 0)
        make_puzzle(at->choice, add_candidate(at, best));
}

/* A full grid must not stand in for a puzzle that is lost. */
static void drop_full_grids(const choosing *at)
{
    sudoku_choice *choice = at->choice;
    const sudoku_candidate *lost = choice->at;
    while (lost < choice->at + choice->count && !(lost->is_puzzle && lost->content != HOLDS_WHOLE))
        lost++;
    for (sudoku_candidate *each = choice->at;
         lost < choice->at + choice->count && each < choice->at + choice->count; each++) {
        const bool drops = each->is_puzzle && each->content == HOLDS_WHOLE && !has_blanks(each) &&
                           (!each->is_planned || !lost->is_planned) && !each->is_named_puzzle &&
                           !are_peers(at, each, lost);
        each->is_puzzle &= !drops;
        choice->puzzles -= drops;
    }
}

/* If the first member named `puzzle` has one, no other field has. */
static void follow_name(const choosing *at)
{
    sudoku_choice *choice = at->choice;
    int named = -1, count = 0;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        const int member = each->is_puzzle && each->field != at->root
                               ? member_of(at->fields, at->root, each->field)
                               : -1;
        named = named < 0 && member >= 0 && is_named_puzzle(at->fields, member) ? member : named;
        count += named >= 0 && member == named;
    }
    choice->by_name = count == 1;
    for (sudoku_candidate *each = choice->at; count == 1 && each < choice->at + choice->count;
         each++)
        each->is_puzzle &= member_of(at->fields, at->root, each->field) == named;
    choice->puzzles = count == 1 ? 1 : choice->puzzles;
}

static bool refuse_past_limit(const choosing *at)
{
    sudoku_choice *choice = at->choice;
    for (int i = at->root; i < at->fields->at[at->root].end; i++) {
        sudoku_candidate *each =
            at->fields->at[i].content > HOLDS_WHOLE ? add_candidate(at, i) : NULL;
        if (each != NULL) {
            each->reading.puzzle = each->content == HOLDS_TOO_LONG
                                       ? damaged_grid(FAULT_TOO_LONG, LIMIT_MIB)
                                       : damaged_grid(FAULT_NESTING, NESTING_LIMIT);
            make_puzzle(choice, each);
            return true;
        }
    }
    return false;
}

void sudoku_choose(sudoku_choice *choice, sudoku_fields *fields, int root, const sudoku_plan *plan)
{
    const choosing at = {choice, fields, root, plan};
    choice->count = choice->puzzles = 0;
    choice->by_name = false;
    choice->at = choice->at != NULL
                     ? choice->at
                     : sudoku_room_for(NULL, 1, &choice->capacity, sizeof *choice->at);
    fields->failed |= choice->at == NULL;
    if (fields->failed || refuse_past_limit(&at))
        return;
    bool has_planned = false, has_whole_planned = false;
    for (int i = root; i < fields->at[root].end; i++) {
        const sudoku_candidate *each =
            holds_whole(fields, i) || is_due(&at, i) ? add_candidate(&at, i) : NULL;
        if (each != NULL && (fields->at[root].end > root + 2 || root > 0) &&
            !each->is_named_puzzle && sudoku_is_mask(&each->reading.puzzle)) {
            fields->at[i].content = HOLDS_OTHER;
            choice->count--;
            continue;
        }
        has_planned |= each != NULL && each->is_planned;
        has_whole_planned |= each != NULL && each->is_planned && has_blanks(each);
    }

    int to_solve = 0;
    for (sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        if (each->content == HOLDS_WHOLE && !is_second(&at, each, has_planned, has_whole_planned))
            make_puzzle(choice, each);
        to_solve += each->is_puzzle && has_blanks(each);
    }
    for (sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        const bool is_lost = each->is_named_puzzle
                                 ? each->is_planned || !has_whole_planned
                                 : each->is_planned && to_solve < plan->puzzles.count;
        if (each->content != HOLDS_WHOLE && is_lost) {
            make_puzzle(choice, each);
            to_solve++;
        }
    }
    follow_name(&at);
    const bool is_nameless = fields->at[root].kind == FIELD_ROW && fields->names.length == 0 &&
                             !text_has(input_text(fields->input, fields->at[root].value), '\t');
    if (!choice->by_name && (to_solve == 0 || (!has_planned && (to_solve > 1 || is_nameless))))
        add_damaged(&at, to_solve > 0);
    drop_full_grids(&at);
    if (choice->puzzles == 0 && choice->count > 0 && choice->options->answers)
        make_puzzle(choice, choice->at);
}
