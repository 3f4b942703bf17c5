#include "read/record/record.h"

#include "core/array.h"

void sudoku_records_start(sudoku_records *records, const sudoku_read_options *options,
                          const sudoku_outlet *out)
{
    *records = (sudoku_records){out, .choice = {.options = options}, .kept = {.trace = out->trace}};
    /* In free text, the first and only field is the line. */
    records->seen[0] = options->column != NULL && strcmp(options->column, "1") == 0;
    for (int i = 0; i < options->kept_count; i++)
        records->seen[2 + i] = strcmp(options->kept[i], FILE_FIELD) == 0;
}

void sudoku_records_free(sudoku_records *records)
{
    free(records->choice.at);
    free(records->doubts);
    sudoku_buffer_free(&records->kept.texts);
    sudoku_names_free(&records->kept.names);
    sudoku_buffer_free(&records->names);
    sudoku_seconds_free(&records->seconds);
}

/* ---- Fields that the user has named ---- */

const char *sudoku_unseen_name(const sudoku_records *records)
{
    const sudoku_read_options *options = records->choice.options;
    for (int i = 0; i < 2 + options->kept_count; i++)
        if (!records->seen[i] && asked_name(options, i) != NULL)
            return asked_name(options, i);
    return NULL;
}

void sudoku_note_names(sudoku_records *records, const sudoku_fields *fields, int root)
{
    const sudoku_read_options *options = records->choice.options;
    if (sudoku_unseen_name(records) == NULL)
        return;
    for (int i = 0; i < 2 + options->kept_count; i++)
        if (asked_name(options, i) != NULL)
            records->seen[i] |= sudoku_field_named(fields, root, root, asked_name(options, i)) >= 0;
    records->names.length = 0;
    for (int i = root + 1, number = 1;
         i < fields->at[root].end && fields->at[i].kind != FIELD_COLUMNS;
         i = fields->at[i].end, number++) {
        if (*name_at(fields, i) == '\0')
            sudoku_put_number(&records->names, (uint64_t)number);
        sudoku_put_bytes(&records->names, name_at(fields, i), strlen(name_at(fields, i)) + 1);
    }
}

/* `puzzle` is -1 if the record could not be read. */
static sudoku_span add_texts(sudoku_records *records, const sudoku_record *record, int puzzle)
{
    const sudoku_read_options *options = records->choice.options;
    sudoku_buffer *texts = &records->kept.texts;
    texts->length =
        records->doubt_count > 0 ? (size_t)records->doubts[records->doubt_count - 1].texts.to : 0;
    const size_t start = texts->length;
    if (options->source && record->header.at != record->header.end)
        put_tagged(texts, TEXT_HEADER, record->header.at, text_size(record->header));
    if (options->source == SOURCE_RECORD && record->missing != 0) {
        sudoku_put_byte(texts, record->missing > 0 ? TEXT_PADDING : TEXT_SURPLUS);
        for (int i = 0; i < abs(record->missing); i++)
            sudoku_put_byte(texts, record->delimiter);
        sudoku_put_byte(texts, '\0');
    }
    if (puzzle >= 0)
        sudoku_put_kept(&records->kept, &records->choice, record, puzzle);
    return (sudoku_span){start, texts->failed ? start : texts->length};
}

static void send(const sudoku_records *records, sudoku_event *event, sudoku_span texts)
{
    event->texts = tagged_at(&records->kept.texts, texts);
    send_event(records->out, event);
}

/* ---- One puzzle's event ---- */

/* In a record of our own, the status says why the puzzle is missing. */
static sudoku_fault_kind why_lost(const sudoku_record *record)
{
    const int status = sudoku_field_named(record->fields, record->root, record->root, "status");
    const sudoku_text word = status >= 0 ? sudoku_value_at(record->fields, status) : text_of("");
    return text_is(word, "invalid")                                   ? FAULT_WAS_INVALID
           : text_is(word, "unsolvable") || text_is(word, "conflict") ? FAULT_WAS_UNSOLVED
           : text_is(word, "multiple")                                ? FAULT_WAS_MULTIPLE
                                                                      : FAULT_RECORD;
}

static sudoku_record_form form_of(const sudoku_record *record)
{
    return record->delimiter != '\0' ? (sudoku_record_form)record->delimiter : FORM_JSON;
}

/* Unless it is `alone`, a puzzle is a record to itself. */
static sudoku_event event_of(const sudoku_record *record, int puzzle, const sudoku_found *found,
                             bool alone)
{
    const sudoku_field *field = &record->fields->at[puzzle];
    /* A lone grid may still be followed by its solution, as in free text. */
    const sudoku_field *root = &record->fields->at[record->root];
    const bool is_lone =
        record->delimiter != '\0' ? root->end <= 2 : root->parent < 0 && root->end == 1;
    return (sudoku_event){
        found->fault.kind == FAULT_RECORD ? damaged_grid(why_lost(record), 0) : *found,
        is_lone ? FROM_LINE : FROM_RECORD,
        has_letter(text_of(name_at(record->fields, puzzle))) ? LABEL_GRID : LABEL_NONE,
        .line = record->fields->at[record->delimiter == '\0' ? puzzle : record->root].line,
        .source = alone ? record->source : field->value,
        .form = form_of(record),
        .in_record = !is_lone || record->delimiter != '\0',
        .is_message = record->delimiter == '\0' && sudoku_is_message(record->fields, record->root)};
}

/* Other fields may vary, so long as they stay too short for a grid. */
static void trace_record(const sudoku_records *records, const sudoku_record *record, int puzzle,
                         int second, bool is_full_grid)
{
    const sudoku_choice *choice = &records->choice;
    const sudoku_field *const at = record->fields->at;
    sudoku_trace *trace = records->out->trace;
    trace->irregular |=
        choice->puzzles != 1 || record->is_cut || at[record->root].kind == FIELD_ATOM;
    sudoku_span grids = at[puzzle].value;
    add_part(trace, PART_PUZZLE, grids, 0);
    if (second >= 0)
        add_part(trace, PART_SECOND, at[second].value, 0);
    int others = second >= 0;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        if (each->field == puzzle || each->field == second || each->content != HOLDS_WHOLE)
            continue;
        trace->irregular |= ++others > 2 || choice->options->second != SECOND_UNUSED;
        add_part(trace, others == 1 ? PART_SECOND : PART_THIRD, at[each->field].value, 0);
    }
    /* Beside a full grid, or where a second grid is sought, even a few cells would matter. */
    const bool is_strict = choice->options->second != SECOND_UNUSED || is_full_grid;
    for (int i = record->root + 1; i < at[record->root].end && !trace->irregular; i++) {
        bool is_free = at[i].kind < FIELD_LIST;
        for (int k = 0; k < trace->count; k++)
            is_free &= trace->parts[k].kind > PART_THIRD ||
                       at[i].value.to < trace->parts[k].span.from ||
                       at[i].value.from > trace->parts[k].span.to;
        if (is_free && (at[i].kind == FIELD_ATOM || is_strict))
            add_part(trace,
                     !is_strict ? PART_DECIMAL
                     : has_letter(input_text(record->fields->input, at[i].value))
                         ? (is_full_grid ? PART_WORD : PART_ID)
                     : is_full_grid ? PART_NUMBER
                                    : PART_DECIMAL,
                     at[i].value, is_strict ? DIGITS + 3 * !is_full_grid : MANY_CELLS - 1);
        else if (is_free)
            add_part(trace, PART_FIELD, at[i].value,
                     at[i].kind == FIELD_BARE ? record->delimiter
                                              : *input_at(record->fields->input, at[i].value.to));
    }
}

static void send_puzzle(sudoku_records *records, const sudoku_record *record, int puzzle,
                        const sudoku_found *found)
{
    const sudoku_choice *choice = &records->choice;
    const bool alone = choice->puzzles <= 1 || choice->options->column != NULL ||
                       choice->options->source == SOURCE_RECORD;
    sudoku_findings *findings = records->out->findings;
    sudoku_event event = event_of(record, puzzle, found, alone);
    const int second =
        choice->options->second != SECOND_UNUSED
            ? sudoku_choose_second(&records->seconds, findings, choice, record, puzzle, &event)
            : -1;
    const char *const passed_over = sudoku_name_passed_over(choice, record, &event.found, second);
    if (passed_over != NULL)
        add_finding(findings, FOUND_PASSED_OVER, event.line, 0, passed_over, "");
    const sudoku_span texts = add_texts(records, record, puzzle);
    send(records, &event, texts);
    records->out->trace->irregular |=
        texts.from > 0 || (choice->options->source && text_size(record->header) > 0);
    trace_record(records, record, puzzle, second, found->blanks == 0);
}

/* ---- Kinds of record ---- */

/* A value without members is known by its own name, less any number in it. */
static uint32_t key_of_leaf(const sudoku_record *record)
{
    uint32_t key = 0;
    for (const char *at = name_at(record->fields, record->root); *at != '\0'; at++)
        key = *at >= '0' && *at <= '9' ? key : key * 31 + (uint8_t)*at;
    return key;
}

static int list_names(const sudoku_record *record, uint32_t *keys, int most)
{
    const sudoku_field *const at = record->fields->at;
    int count = 0;
    if (at[record->root].kind < FIELD_OBJECT && !has_members(record->fields, record->root))
        keys[count++] = key_of_leaf(record);
    for (int i = record->root + 1; i < at[record->root].end && count < most; i = at[i].end)
        keys[count++] = at[i].key;
    return count;
}

/* A record in a list may lack some members. One under a key of its own must have them all. */
static bool is_of_kind(const sudoku_keys *names, bool is_listed, const sudoku_kind *kind)
{
    int known = 0;
    for (int i = 0; i < names->count; i++)
        for (int k = 0; k < kind->name_count; k++)
            known += names->keys[i] == kind->names[k];
    return kind->name_count > 0 && known >= names->count &&
           (is_listed || known == kind->name_count || known == MOST_PLANNED);
}

/* The first puzzle with a blank makes the plan, and so does one where the plan had none. */
static void update_plan(const sudoku_choice *choice, const sudoku_record *record)
{
    sudoku_kind *kind = record->kind;
    bool is_planned = false, can_plan = false;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        is_planned |= each->is_puzzle && each->is_planned;
        can_plan |= each->is_puzzle &&
                    (has_blanks(each) || (each->content == HOLDS_WHOLE &&
                                          (choice->by_name || choice->options->answers)));
    }
    if (!is_planned && !can_plan)
        return;
    if (!is_planned)
        kind->plan = (sudoku_plan){0};
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++)
        if (each->is_puzzle ? !is_planned : each->content == HOLDS_WHOLE && !each->is_planned)
            add_key(each->is_puzzle ? &kind->plan.puzzles : &kind->plan.seconds, each->key);
    if (!is_planned || !has_members(record->fields, record->root))
        kind->name_count = list_names(record, kind->names, MOST_NAMES_OF_A_KIND);
}

/* `next` is the kind of the record that follows them with a puzzle to solve, or NULL. */
static void settle_doubts(sudoku_records *records, const sudoku_kind *next)
{
    for (int i = 0; i < records->doubt_count; i++) {
        sudoku_doubt *const each = &records->doubts[i];
        const bool has_grid = !is_fault(each->event.found.fault);
        if (has_grid && next != NULL)
            each->event.found = damaged_grid(FAULT_RECORD, 0);
        if (has_grid || each->is_sure ||
            (next != NULL && is_of_kind(&each->names, each->is_listed, next)))
            send(records, &each->event, each->texts);
        records->out->trace->irregular = true;
    }
    records->doubt_count = 0;
}

void sudoku_end_doubts(sudoku_records *records)
{
    settle_doubts(records, NULL);
}

void sudoku_refuse_record(sudoku_records *records, const sudoku_record *record, sudoku_fault fault,
                          uint64_t line)
{
    sudoku_event event = fault_event(fault, line, record->source);
    event.origin = FROM_RECORD;
    event.form = form_of(record);
    event.in_record = true;
    sudoku_end_doubts(records);
    send(records, &event, add_texts(records, record, -1));
}

/* A record with no puzzle. If so many have only a solution, the file is one of solutions. */
static void doubt(sudoku_records *records, const sudoku_record *record)
{
    const sudoku_choice *choice = &records->choice;
    const sudoku_candidate *solution = choice->at;
    while (solution < choice->at + choice->count && solution->content != HOLDS_WHOLE)
        solution++;
    /* Beside a member for each cell, a solution has lost its puzzle. */
    const bool has_cells = record->fields->at[record->root].members > CELLS;
    const bool has_grid = solution < choice->at + choice->count;
    sudoku_reading root;
    sudoku_read_field(record->fields, record->root, &root);
    const sudoku_found lost = root.puzzle;
    sudoku_doubt added = {.is_listed = record->is_listed, .is_sure = record->is_due};
    added.names.count = list_names(record, added.names.keys, MOST_PLANNED);
    const bool has_plan = record->kind->plan.puzzles.count > 0;
    if ((has_grid && has_cells) ||
        (added.is_sure && (!has_grid || record->is_cut) && records->doubt_count == 0) ||
        (has_plan && (has_grid || is_of_kind(&added.names, record->is_listed, record->kind)))) {
        settle_doubts(records, record->kind);
        send_puzzle(records, record, record->root, &lost);
        return;
    }

    if (records->doubt_count == MOST_IN_DOUBT) {
        sudoku_end_doubts(records);
        if (has_grid) {
            add_key(&record->kind->plan.puzzles, solution->key);
            send_puzzle(records, record, solution->field, &solution->reading.puzzle);
            return;
        }
    }
    sudoku_doubt *grown = sudoku_room_for(records->doubts, (size_t)records->doubt_count + 1,
                                          &records->doubt_capacity, sizeof *grown);
    record->fields->failed |= grown == NULL;
    if (grown == NULL)
        return;
    records->doubts = grown;
    added.event = event_of(record, has_grid ? solution->field : record->root,
                           has_grid ? &solution->reading.puzzle : &lost, true);
    added.texts = add_texts(records, record, record->root);
    records->doubts[records->doubt_count++] = added;
}

/* ---- Records ---- */

/* Whether a value of JSON without a puzzle could be a record that has lost its own. */
static bool may_be_record(const sudoku_record *record)
{
    return record->is_due || record->fields->at[record->root].kind >= FIELD_OBJECT ||
           has_members(record->fields, record->root) ||
           sudoku_content_at(record->fields, record->root) >= HOLDS_CELLS;
}

/* What is left of a record that is cut may be its solution, in the puzzle's place. */
static bool has_moved_up(const sudoku_record *record, const sudoku_candidate *each)
{
    return record->is_cut && each->content == HOLDS_WHOLE && !has_blanks(each) &&
           (!(each->is_planned || each->is_named_puzzle) || record->kind->plan.seconds.count > 0);
}

/* Returns false if it is no record, having neither that field nor a puzzle. */
static bool read_column(sudoku_records *records, const sudoku_record *record, int *whole)
{
    const sudoku_choice *choice = &records->choice;
    const sudoku_candidate *nearest = choice->at;
    while (nearest < choice->at + choice->count && !nearest->is_puzzle)
        nearest++;
    const int from = choice->puzzles > 0 ? nearest->field : record->root;
    const bool is_past_limit = choice->puzzles > 0 && nearest->content > HOLDS_WHOLE;
    const int named = sudoku_grid_named(record, from, choice->options->column);
    if (is_past_limit || (choice->puzzles == 0 && named <= record->root))
        return false;
    if (has_doubts(records)) {
        sudoku_kind own = {0};
        own.name_count = list_names(record, own.names, MOST_NAMES_OF_A_KIND);
        settle_doubts(records, &own);
    }
    sudoku_reading reading = {.puzzle = damaged_grid(FAULT_RECORD, 0)};
    if (named >= 0 && sudoku_read_field(record->fields, named, &reading) == HOLDS_WHOLE)
        *whole = named;
    send_puzzle(records, record, named >= 0 ? named : record->root,
                choice->options->answers && named >= 0 ? &reading.last : &reading.puzzle);
    return true;
}

int sudoku_read_record(sudoku_records *records, const sudoku_record *record)
{
    static const sudoku_plan no_plan = {0};
    sudoku_choice *choice = &records->choice;
    sudoku_keys names = {0};
    names.count = record->is_listed ? 0 : list_names(record, names.keys, MOST_PLANNED);
    const bool follows_plan = has_members(record->fields, record->root) &&
                              (record->is_listed || is_of_kind(&names, false, record->kind));
    sudoku_choose(choice, record->fields, record->root,
                  follows_plan ? &record->kind->plan : &no_plan);
    if (choice->count == 0 && !may_be_record(record))
        return -1;
    sudoku_note_names(records, record->fields, record->root);
    bool to_solve = false;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++)
        to_solve |=
            each->is_puzzle && (each->reading.puzzle.blanks > 0 || choice->options->answers);
    if (choice->puzzles > 0 && !record->is_cut)
        update_plan(choice, record);
    if (choice->puzzles > 0)
        settle_doubts(records, to_solve ? record->kind : NULL);

    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++)
        record->fields->at[each->field].is_puzzle = each->is_puzzle;
    int whole = -1;
    if (choice->options->column != NULL && read_column(records, record, &whole))
        return whole;
    for (const sudoku_candidate *each = choice->at; each < choice->at + choice->count; each++) {
        const sudoku_found lost = damaged_grid(FAULT_RECORD, 0);
        if (each->is_puzzle)
            send_puzzle(records, record, each->field,
                        has_moved_up(record, each) ? &lost
                        : choice->options->answers ? &each->reading.last
                                                   : &each->reading.puzzle);
        whole = whole < 0 && each->is_puzzle && each->content == HOLDS_WHOLE ? each->field : whole;
    }
    if (choice->puzzles == 0)
        doubt(records, record);
    return whole;
}
