#include "read/record.h"

#include <ctype.h>
#include <stdlib.h>

#include "canon/canon.h"

/* ---- Fields by name ---- */

static bool is_named(const sudoku_field *field, const char *name, bool exactly)
{
    const sudoku_text text = text_trim(field->name);
    if (text_size(text) != strlen(name))
        return false;
    for (const char *at = text.at; at < text.end; at++, name++)
        if (exactly ? *at != *name : tolower((unsigned char)*at) != tolower((unsigned char)*name))
            return false;
    return true;
}

sudoku_field *sudoku_field_named(const sudoku_record *record, const char *name)
{
    for (int exactly = 1; exactly >= 0; exactly--)
        for (int i = 0; i < record->count + record->outer; i++) {
            sudoku_field *field = record->fields + (i < record->count ? i : record->count - 1 - i);
            if (field->kind != FIELD_COLUMNS && is_named(field, name, exactly))
                return field;
        }
    char *end;
    const unsigned long number = isdigit((unsigned char)*name) ? strtoul(name, &end, 10) : 0;
    const bool exists = number >= 1 && *end == '\0' && number <= (unsigned long)record->count;
    return exists && record->fields[number - 1].kind != FIELD_COLUMNS ? &record->fields[number - 1]
                                                                      : NULL;
}

uint32_t sudoku_field_key(const sudoku_record *record, int i)
{
    if (record->delimiter != '\0')
        return (uint32_t)i + 1;
    uint32_t hash = 2166136261U;
    for (const char *at = record->fields[i].name.at; at < record->fields[i].name.end; at++)
        hash = (hash ^ (uint8_t)*at) * 16777619U;
    return hash | 1;
}

static sudoku_field *field_with_key(const sudoku_record *record, uint32_t key)
{
    for (int i = 0; i < record->count; i++)
        if (sudoku_field_key(record, i) == key)
            return &record->fields[i];
    return NULL;
}

static const char *wanted_name(const sudoku_wishes *wishes, int i)
{
    return i == 0 ? wishes->column : i == 1 ? wishes->second_column : wishes->kept[i - 2];
}

const char *sudoku_unseen_name(const sudoku_records *records)
{
    const sudoku_wishes *wishes = records->prose->out->wishes;
    for (int i = 0; i < 2 + wishes->kept_count; i++)
        if (!records->seen[i] && wanted_name(wishes, i) != NULL)
            return wanted_name(wishes, i);
    return NULL;
}

void sudoku_note_names(sudoku_records *records, const sudoku_record *record)
{
    const sudoku_wishes *wishes = records->prose->out->wishes;
    if (sudoku_unseen_name(records) == NULL)
        return;
    for (int i = 0; i < 2 + wishes->kept_count; i++)
        if (wanted_name(wishes, i) != NULL)
            records->seen[i] |= sudoku_field_named(record, wanted_name(wishes, i)) != NULL;
    records->names.length = 0;
    for (int i = 0; i < record->count && record->fields[i].kind != FIELD_COLUMNS; i++) {
        const sudoku_text name = text_trim(record->fields[i].name);
        if (name.at == name.end)
            sudoku_put_number(&records->names, (uint64_t)i + 1);
        sudoku_put_bytes(&records->names, name.at, text_size(name));
        sudoku_put_byte(&records->names, '\0');
    }
}

/* ---- Making a plan ---- */

typedef struct {
    sudoku_records *records;
    const sudoku_record *record;
    sudoku_plan *plan;
} choosing;

static sudoku_content content_of(const choosing *at, sudoku_field *field)
{
    return sudoku_field_content(field, &at->records->scratch);
}

static bool holds_grid(const choosing *at, sudoku_field *field)
{
    return content_of(at, field) >= HOLDS_DAMAGED;
}

static uint32_t key_of(const choosing *at, const sudoku_field *field)
{
    return sudoku_field_key(at->record, (int)(field - at->record->fields));
}

static bool is_named_second(const choosing *at, const sudoku_field *field)
{
    const char *asked = at->records->prose->out->wishes->second_column;
    const sudoku_label label = sudoku_read_label(field->name);
    return names_second(label) || label == LABEL_REMARK ||
           (asked != NULL && field == sudoku_field_named(at->record, asked)) ||
           (!at->plan->by_content && key_of(at, field) == at->plan->second);
}

/* Whether a grid is no puzzle of its own, but the one in `other` solved, played on or disguised. */
static bool derives_from(const sudoku_field *field, const sudoku_field *other)
{
    const sudoku_find *grid = &field->find, *puzzle = &other->find;
    if (sudoku_looks_solved(grid, puzzle))
        return field > other || !sudoku_looks_solved(puzzle, grid);
    if (field < other || is_fault(grid->fault) || is_fault(puzzle->fault) ||
        puzzle->blanks == CELLS)
        return false;
    if (sudoku_count_kept(&puzzle->grid, &grid->grid) == CELLS - puzzle->blanks)
        return true;
    if (grid->blanks != puzzle->blanks || grid->blanks == 0)
        return false;
    sudoku_grid forms[2];
    sudoku_canonical_form(&grid->grid, &forms[0]);
    sudoku_canonical_form(&puzzle->grid, &forms[1]);
    return memcmp(&forms[0], &forms[1], CELLS) == 0;
}

/* In one of our own records, the status says why there is no puzzle. */
static sudoku_fault_kind earlier_result(const sudoku_record *record)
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

/* How good a claim a field has to be the puzzle. */
typedef enum {
    CLAIM_NONE,
    CLAIM_SECOND, /* a grid that is named as a solution */
    CLAIM_NAME,   /* this and the next only keep such a grid from standing in for the puzzle */
    CLAIM_REMNANT,
    CLAIM_CONTENT,
    CLAIM_LOST, /* named as the puzzle, but without one */
    CLAIM_GRID,
    CLAIM_PUZZLE
} claim;

static claim claim_of(const choosing *at, sudoku_field *field)
{
    const sudoku_label label = sudoku_read_label(field->name);
    const sudoku_content content = content_of(at, field);
    if (label == LABEL_PUZZLE && (content == HOLDS_NOTHING || content == HOLDS_REMNANT))
        return earlier_result(at->record) != FAULT_RECORD ? CLAIM_PUZZLE : CLAIM_LOST;
    if (content == HOLDS_REMNANT && !is_named_second(at, field))
        return CLAIM_REMNANT;
    if (content < HOLDS_DAMAGED)
        return label == LABEL_PUZZLE || label == LABEL_GRID ? CLAIM_NAME : CLAIM_NONE;
    if (label == LABEL_PUZZLE)
        return CLAIM_PUZZLE;
    if (is_named_second(at, field))
        return CLAIM_SECOND;
    for (sudoku_field *other = at->record->fields; other < at->record->fields + at->record->count;
         other++)
        if (other != field && content_of(at, other) >= HOLDS_REMNANT &&
            !is_named_second(at, other) && derives_from(field, other))
            return CLAIM_NONE;
    return label == LABEL_GRID ? CLAIM_GRID : CLAIM_CONTENT;
}

/* Chooses the fields with the best claim, and returns that. */
static claim choose_puzzles(const choosing *at, claim *claims)
{
    claim best = CLAIM_NONE;
    bool has_grid = false;
    for (int i = 0; i < at->record->count; i++) {
        claims[i] = claim_of(at, &at->record->fields[i]);
        best = claims[i] > best ? claims[i] : best;
        has_grid |= holds_grid(at, &at->record->fields[i]);
    }
    return best <= CLAIM_REMNANT && !has_grid ? CLAIM_NONE : best;
}

static sudoku_field *choose_second(const choosing *at, const sudoku_field *puzzle)
{
    const sudoku_record *record = at->record;
    const char *asked = at->records->prose->out->wishes->second_column;
    if (asked != NULL)
        return sudoku_field_named(record, asked);
    if (at->plan->second != 0)
        return field_with_key(record, at->plan->second);
    sudoku_field *best = NULL;
    int best_rank = 0;
    for (sudoku_field *field = record->fields; field < record->fields + record->count; field++) {
        if (field == puzzle || (field->kind == FIELD_NESTED && is_named(field, "kept", true)) ||
            (field->kind == FIELD_NESTED && is_named(field, "steps", true)))
            continue;
        const bool named = is_named_second(at, field);
        const sudoku_content content = content_of(at, field);
        const int rank = named && content != HOLDS_OTHER                           ? 3
                         : content == HOLDS_WHOLE                                  ? 2
                         : content == HOLDS_DAMAGED && field->kind != FIELD_NESTED ? 2
                                                                                   : named;
        best = rank > best_rank ? field : best;
        best_rank = rank > best_rank ? rank : best_rank;
    }
    if (best_rank > 1 && at->plan->count == 1)
        at->plan->second = key_of(at, best);
    return best;
}

/* ---- Reading by it ---- */

static sudoku_span add_strings(sudoku_queue *queue, const sudoku_record *record)
{
    const sudoku_wishes *wishes = queue->wishes;
    sudoku_buffer *strings = &queue->strings;
    const bool has_header = wishes->source && record->header.at != record->header.end;
    const size_t start = strings->length;
    if (!has_header && wishes->kept_count == 0)
        return (sudoku_span){0};
    sudoku_put_byte(strings, has_header ? TEXT_PRESENT : TEXT_ABSENT);
    if (has_header)
        sudoku_put_bytes(strings, record->header.at, text_size(record->header));
    sudoku_put_byte(strings, '\0');
    for (int i = 0; i < wishes->kept_count; i++) {
        const sudoku_field *field = sudoku_field_named(record, wishes->kept[i]);
        const bool present =
            field != NULL && !(field->kind == FIELD_ATOM && text_is(field->value, "null"));
        sudoku_put_byte(strings, present ? TEXT_PRESENT : TEXT_ABSENT);
        if (present)
            sudoku_put_value(strings, field);
        sudoku_put_byte(strings, '\0');
    }
    return (sudoku_span){start, strings->length};
}

static void trace_record(const choosing *at, const sudoku_field *puzzle, const sudoku_field *second)
{
    const sudoku_record *record = at->record;
    sudoku_trace *trace = at->records->prose->trace;
    const sudoku_wishes *wishes = at->records->prose->out->wishes;
    const bool second_is_open =
        wishes->second && at->plan->second == 0 && wishes->second_column == NULL;
    trace->irregular |= at->plan->count != 1 || wishes->kept_count > 0 || puzzle == NULL;
    trace->needs_blank |= at->plan->by_content;
    for (const sudoku_field *field = record->fields;
         field < record->fields + record->count && !trace->irregular; field++) {
        const sudoku_span span = input_span(at->records->input, field->value);
        const bool inside =
            (field->value.at >= puzzle->value.at && field->value.end <= puzzle->value.end) ||
            (second != NULL && field->value.at >= second->value.at &&
             field->value.end <= second->value.end);
        if (field == puzzle || field == second)
            add_part(trace, field == puzzle ? PART_PUZZLE : PART_SECOND, span, 0);
        else if (inside || field->kind == FIELD_NESTED || field->kind == FIELD_COLUMNS)
            continue;
        else if (field->kind == FIELD_ATOM || second_is_open) /* too short to be a grid */
            add_part(trace, PART_DECIMAL, span, DIGITS - 2);
        else
            add_part(trace, PART_FIELD, span,
                     field->kind == FIELD_BARE ? record->delimiter : *field->value.end);
    }
}

/* `puzzle` is NULL if the record lacks that field. */
static void offer(const choosing *at, sudoku_field *puzzle, sudoku_label label, bool alone)
{
    const sudoku_record *record = at->record;
    sudoku_queue *queue = at->records->prose->out;
    const bool lost = puzzle == NULL || content_of(at, puzzle) == HOLDS_NOTHING;
    sudoku_item item = {.line = puzzle != NULL && record->delimiter == '\0' ? puzzle->line
                                                                            : record->line,
                        .origin = FROM_RECORD,
                        .puzzle = lost ? damaged_find(earlier_result(record), 0) : puzzle->find,
                        .source = record->source,
                        .strings = add_strings(queue, record)};
    if (!alone && puzzle != NULL) /* each of several puzzles is a record to itself */
        item.source = input_span(at->records->input, puzzle->value);
    sudoku_field *second = alone && queue->wishes->second ? choose_second(at, puzzle) : NULL;
    if (second != NULL && content_of(at, second) != HOLDS_NOTHING)
        set_second(&item, &second->find);
    else if (second != NULL || (queue->wishes->second && at->plan->second != 0))
        item.second = SECOND_EMPTY;
    sudoku_queue_offer(queue, &item, label, false);
    sudoku_queue_settle(queue);
    trace_record(at, puzzle, second);
}

/* Settles the free text above the record, less the lines that turn out to be records too. */
static void begin(sudoku_records *records, const sudoku_record *record)
{
    sudoku_prose *prose = records->prose;
    const bool lost =
        records->doubt_kind == record->kind && records->doubt_offers == prose->out->offers;
    if (lost && records->doubt_count > 0)
        sudoku_prose_drop(prose, records->doubts[0].line);
    sudoku_prose_end(prose, true);
    for (int i = 0; lost && i < records->doubt_count; i++)
        sudoku_queue_fault(prose->out, records->doubts[i].line, records->doubts[i].source,
                           (sudoku_fault){FAULT_RECORD, 0});
    records->doubt_count = 0;
    sudoku_note_names(records, record);
}

void sudoku_doubt_record(sudoku_records *records, const sudoku_record *record)
{
    const uint64_t offers = records->prose->out->offers;
    if (records->doubt_kind != record->kind || records->doubt_offers != offers)
        records->doubt_count = 0;
    records->doubt_kind = record->kind;
    records->doubt_offers = offers;
    if (records->doubt_count == MOST_IN_DOUBT) {
        records->doubt_count--;
        memmove(records->doubts, records->doubts + 1,
                sizeof records->doubts - sizeof *records->doubts);
    }
    records->doubts[records->doubt_count].line = record->line;
    records->doubts[records->doubt_count++].source = record->source;
}

/* Whether the record has the plan's fields, and gives no cause to doubt a plan made by content: a
 * puzzle elsewhere, while the field of the plan has none or holds its solution. */
static bool follows_plan(const choosing *at)
{
    const sudoku_record *record = at->record;
    bool suspect = false;
    for (int i = 0; i < at->plan->count; i++) {
        sudoku_field *field = field_with_key(record, at->plan->puzzles[i]);
        if (field == NULL)
            return false;
        suspect |= !holds_grid(at, field) || field->find.blanks == 0;
    }
    for (int i = 0; suspect && at->plan->by_content && i < record->count; i++) {
        sudoku_field *field = &record->fields[i];
        if (holds_grid(at, field) && field->find.blanks > 1 &&
            (at->plan->count > 1 ? false : key_of(at, field) != at->plan->puzzles[0]) &&
            (key_of(at, field) != at->plan->second ||
             holds_grid(at, field_with_key(record, at->plan->puzzles[0]))))
            return false;
    }
    return at->plan->count > 0;
}

/* Without names, only an empty field before a full grid shows that it has lost its puzzle. */
static bool is_lone_solution(const choosing *at, const sudoku_field *field)
{
    bool after_nothing = false;
    for (sudoku_field *before = at->record->fields; before < field; before++)
        after_nothing |= content_of(at, before) == HOLDS_NOTHING;
    const sudoku_wishes *wishes = at->records->prose->out->wishes;
    return after_nothing && field->find.blanks == 0 && field->name.at == field->name.end &&
           !wishes->each_line && !wishes->answers;
}

static bool learn(const choosing *at, bool must)
{
    const sudoku_record *record = at->record;
    sudoku_records *records = at->records;
    claim claims[MOST_FIELDS];
    const claim best = choose_puzzles(at, claims);
    const bool had_puzzles = at->plan->count > 0 && !at->plan->by_content;
    if (best == CLAIM_NONE && !must)
        return false;
    begin(records, record);
    if (best == CLAIM_NONE || (best == CLAIM_SECOND && must && had_puzzles)) {
        offer(at, NULL, LABEL_NONE, true);
        return true;
    }

    sudoku_plan plan = {.by_content = best < CLAIM_LOST};
    int count = 0, whole = 0;
    for (int i = 0; i < record->count; i++) {
        if (claims[i] == best && (count == 0 || best == CLAIM_CONTENT || best == CLAIM_GRID)) {
            plan.puzzles[count++ % MOST_PLANNED] = sudoku_field_key(record, i);
            whole += record->fields[i].content == HOLDS_WHOLE;
        } else {
            claims[i] = CLAIM_NONE;
        }
    }
    sudoku_field *first = field_with_key(record, plan.puzzles[0]);
    if (count == 1 && is_lone_solution(at, first)) {
        first->find = damaged_find(FAULT_LONE_SOLUTION, 0);
        whole = 0;
    }
    /* In JSON the next record may have the puzzle that this one lacks, so the first one waits. */
    const bool waits = best == CLAIM_SECOND && record->delimiter == '\0' && at->plan->count == 0 &&
                       !records->prose->out->has_orphan;
    const bool sure = (whole > 0 || best >= CLAIM_LOST) && count <= MOST_PLANNED && !waits;
    plan.count = sure ? count : 0;
    const choosing now = {records, record, &plan};
    for (int i = 0; i < record->count; i++)
        if (claims[i] == best)
            offer(&now, &record->fields[i], waits ? LABEL_SECOND : record->label, count == 1);
    records->prose->trace->irregular = true;
    if (sure)
        *at->plan = plan;
    return true;
}

bool sudoku_read_record(sudoku_records *records, const sudoku_record *record, sudoku_plan *plan,
                        bool must)
{
    const choosing at = {records, record, plan};
    const char *asked = records->prose->out->wishes->column;
    const bool in_columns =
        record->count > 0 && record->fields[record->count - 1].kind == FIELD_COLUMNS;
    if (asked != NULL && !in_columns) {
        sudoku_field *field = sudoku_field_named(record, asked);
        claim claims[MOST_FIELDS];
        const bool named = field != NULL && field->name.at != field->name.end;
        if (!must && !named && choose_puzzles(&at, claims) == CLAIM_NONE)
            return false;
        begin(records, record);
        *plan = (sudoku_plan){{field != NULL ? key_of(&at, field) : 0}, 1, plan->second, false};
        offer(&at, field, LABEL_NONE, true);
        return true;
    }
    if (!follows_plan(&at))
        return learn(&at, must);
    begin(records, record);
    for (int i = 0; i < plan->count; i++)
        offer(&at, field_with_key(record, plan->puzzles[i]), record->label, plan->count == 1);
    return true;
}
