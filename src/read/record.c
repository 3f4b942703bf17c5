#include "read/record.h"

static const char *wanted_name(const sudoku_wishes *wishes, int i)
{
    return i == 0 ? wishes->column : i == 1 ? wishes->second_column : wishes->kept[i - 2];
}

const char *sudoku_unseen_name(const sudoku_records *records)
{
    const sudoku_wishes *wishes = records->pile->out->wishes;
    for (int i = 0; i < 2 + wishes->kept_count; i++)
        if (!records->seen[i] && wanted_name(wishes, i) != NULL)
            return wanted_name(wishes, i);
    return NULL;
}

void sudoku_note_names(sudoku_records *records, const sudoku_record *record)
{
    const sudoku_wishes *wishes = records->pile->out->wishes;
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

static bool lies_in(const sudoku_field *field, const sudoku_field *other)
{
    return other != NULL && field->value.at >= other->value.at &&
           field->value.end <= other->value.end;
}

static void trace_record(sudoku_records *records, const sudoku_choice *at,
                         const sudoku_field *puzzle, const sudoku_field *second)
{
    const sudoku_record *record = at->record;
    sudoku_trace *trace = records->pile->trace;
    const sudoku_wishes *wishes = records->pile->out->wishes;
    const bool seeks_second = wishes->second && at->plan->second == 0 && at->second_column == NULL;
    trace->irregular |= at->plan->count != 1 || wishes->kept_count > 0 || puzzle == NULL;
    trace->needs_blank |= at->plan->by_content;
    for (int i = 0; i < record->count && !trace->irregular; i++) {
        const sudoku_field *field = &record->fields[i];
        const sudoku_span span = input_span(records->input, field->value);
        if (field == puzzle || field == second)
            add_part(trace, field == puzzle ? PART_PUZZLE : PART_SECOND, span, 0);
        else if (field->kind >= FIELD_NESTED || lies_in(field, puzzle) || lies_in(field, second))
            continue;
        else if (field->kind == FIELD_ATOM || seeks_second) /* too short to be a grid */
            add_part(trace, PART_DECIMAL, span, 15);
        else
            add_part(trace, PART_FIELD, span,
                     field->kind == FIELD_BARE ? record->delimiter : *field->value.end);
    }
}

/* `puzzle` is NULL if the record lacks that field. Unless it is `alone`, it is a record to itself.
 */
static void offer(sudoku_records *records, const sudoku_choice *at, sudoku_field *puzzle,
                  sudoku_label label, bool alone)
{
    const sudoku_record *record = at->record;
    sudoku_queue *queue = records->pile->out;
    const bool lost = puzzle == NULL || content_of(at, puzzle) == HOLDS_NOTHING;
    sudoku_item item = {
        .line = puzzle != NULL && record->delimiter == '\0' ? puzzle->line : record->line,
        .origin = FROM_RECORD,
        .puzzle = lost ? damaged_find(sudoku_why_lost(record), 0) : puzzle->find,
        .source =
            alone || puzzle == NULL ? record->source : input_span(records->input, puzzle->value),
        .strings = add_strings(queue, record)};
    sudoku_field *second = alone && queue->wishes->second ? sudoku_choose_second(at, puzzle) : NULL;
    if (second != NULL && content_of(at, second) != HOLDS_NOTHING)
        set_second(&item, &second->find);
    else if (second != NULL || (queue->wishes->second && at->plan->second != 0))
        item.second = SECOND_EMPTY;
    sudoku_queue_offer(queue, &item, label, false);
    sudoku_queue_settle(queue);
    trace_record(records, at, puzzle, second);
}

/* Settles the free text above the record, less the lines that turn out to be records too. */
static void begin(sudoku_records *records, const sudoku_record *record)
{
    sudoku_pile *pile = records->pile;
    const bool lost =
        records->doubt_kind == record->kind && records->doubt_offers == pile->out->offers;
    if (lost && records->doubt_count > 0)
        sudoku_pile_drop(pile, records->doubts[0].line);
    sudoku_pile_end(pile, true);
    for (int i = 0; lost && i < records->doubt_count; i++)
        sudoku_queue_fault(pile->out, records->doubts[i].line, records->doubts[i].source,
                           (sudoku_fault){FAULT_RECORD, 0});
    records->doubt_count = 0;
    sudoku_note_names(records, record);
}

void sudoku_doubt_record(sudoku_records *records, const sudoku_record *record)
{
    const uint64_t offers = records->pile->out->offers;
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

/* Without names, only an empty field before a full grid shows that it has lost its puzzle. */
static bool is_lone_solution(const sudoku_choice *at, const sudoku_field *field,
                             const sudoku_wishes *wishes)
{
    bool after_nothing = false;
    for (sudoku_field *before = at->record->fields; before < field; before++)
        after_nothing |= content_of(at, before) == HOLDS_NOTHING;
    return after_nothing && field->find.blanks == 0 && field->name.at == field->name.end &&
           !wishes->each_line && !wishes->answers;
}

/* Reads the chosen fields, and makes them the plan if the record leaves no doubt. */
static void learn(sudoku_records *records, const sudoku_choice *at, sudoku_claim best,
                  const bool *chosen)
{
    const sudoku_record *record = at->record;
    const sudoku_queue *queue = records->pile->out;
    sudoku_plan plan = {.by_content = best < CLAIM_LOST};
    int count = 0;
    bool sure = best >= CLAIM_LOST;
    for (int i = 0; i < record->count; i++) {
        sudoku_field *field = &record->fields[i];
        if (!chosen[i])
            continue;
        plan.puzzles[count++ % MOST_PLANNED] = sudoku_field_key(record, i);
        if (count == 1 && is_lone_solution(at, field, queue->wishes))
            field->find = damaged_find(FAULT_LONE_SOLUTION, 0);
        plan.has_blanks |= field->find.blanks > 0;
        sure |= !is_fault(field->find.fault);
    }
    /* In JSON the next record may have the puzzle that this one lacks, so the first one waits. */
    const bool waits = best == CLAIM_SECOND && record->delimiter == '\0' && at->plan->count == 0 &&
                       !queue->wishes->answers && !queue->has_orphan;
    plan.count = sure && count <= MOST_PLANNED && !waits ? count : 0;
    const sudoku_choice now = {record, &plan, at->second_column, at->scratch};
    for (int i = 0; i < record->count; i++)
        if (chosen[i])
            offer(records, &now, &record->fields[i], waits ? LABEL_SECOND : record->label,
                  count == 1);
    records->pile->trace->irregular = true;
    if (plan.count > 0)
        *at->plan = plan;
}

/* The user has named the field. */
static bool read_column(sudoku_records *records, const sudoku_choice *at, const char *name,
                        bool must)
{
    const sudoku_record *record = at->record;
    sudoku_field *field = sudoku_field_named(record, name);
    bool chosen[MOST_FIELDS];
    const bool is_named = field != NULL && field->name.at != field->name.end;
    if (!must && !is_named && sudoku_choose_puzzles(at, chosen) == CLAIM_NONE)
        return false;
    begin(records, record);
    const bool is_own = field != NULL && field >= record->fields;
    at->plan->puzzles[0] = is_own ? sudoku_field_key(record, (int)(field - record->fields)) : 0;
    at->plan->count = 1;
    offer(records, at, is_own ? field : NULL, LABEL_NONE, true);
    return true;
}

bool sudoku_read_record(sudoku_records *records, const sudoku_record *record, sudoku_plan *plan,
                        bool must)
{
    const sudoku_wishes *wishes = records->pile->out->wishes;
    const sudoku_choice at = {record, plan, wishes->second_column, &records->scratch};
    const bool in_columns =
        record->count > 0 && record->fields[record->count - 1].kind == FIELD_COLUMNS;
    if (wishes->column != NULL && !in_columns)
        return read_column(records, &at, wishes->column, must);
    if (sudoku_follows_plan(&at)) {
        begin(records, record);
        for (int i = 0; i < plan->count; i++)
            offer(records, &at, sudoku_field_with_key(record, plan->puzzles[i]), record->label,
                  plan->count == 1);
        return true;
    }
    bool chosen[MOST_FIELDS];
    const sudoku_claim best = sudoku_choose_puzzles(&at, chosen);
    if (best == CLAIM_NONE && !must)
        return false;
    begin(records, record);
    bool all_full = best <= CLAIM_CONTENT;
    for (int i = 0; i < record->count; i++)
        all_full &= !chosen[i] || record->fields[i].find.blanks == 0 || best == CLAIM_SECOND;
    if (best == CLAIM_NONE || (all_full && must && plan->has_blanks))
        offer(records, &at, NULL, LABEL_NONE, true);
    else
        learn(records, &at, best, chosen);
    return true;
}
