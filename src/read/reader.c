#include "read/reader.h"

#include <assert.h>
#include <stdlib.h>

#include "read/json.h"
#include "read/layout.h"
#include "read/table.h"

/* JSON has no header, so a name is unknown only if this many records lack it. */
enum { RECORDS_FOR_A_NAME = 100 };

/* A place between two records, and all that the rule then remembers, as a hash. */
typedef struct {
    uint64_t offset, line, offers, context;
} boundary;

struct sudoku_reader {
    const sudoku_wishes *wishes;
    sudoku_input input;
    sudoku_queue queue;
    sudoku_pile pile;
    sudoku_records records;
    sudoku_table table;
    sudoku_json json;
    bool json_failed; /* at the start of the input, and what that means: */
    sudoku_json_state json_failure;
    bool done;

    boundary latest;
    sudoku_trace trace; /* of what has been read since */
    uint64_t layout_context, short_cuts;
    uint64_t failures, next_lesson; /* of learning in a row; the offer at which to try again */
    sudoku_layout layout;
};

sudoku_reader *sudoku_reader_new(const sudoku_wishes *wishes)
{
    sudoku_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL || !sudoku_input_make_room(&reader->input, 0)) {
        free(reader);
        return NULL;
    }
    reader->wishes = reader->queue.wishes = wishes;
    reader->input.line = 1;
    reader->pile.out = &reader->queue;
    reader->pile.trace = &reader->trace;
    reader->records.pile = &reader->pile;
    reader->records.input = reader->table.input = reader->json.input = &reader->input;
    reader->table.records = reader->json.records = &reader->records;
    /* In free text, the first and only field is the line. */
    reader->records.seen[0] = wishes->column != NULL && strcmp(wishes->column, "1") == 0;
    return reader;
}

void sudoku_reader_free(sudoku_reader *reader)
{
    if (reader == NULL)
        return;
    free(reader->input.bytes);
    free(reader->pile.rows);
    sudoku_queue_free(&reader->queue);
    sudoku_buffer_free(&reader->records.scratch);
    sudoku_buffer_free(&reader->records.names);
    sudoku_table_free(&reader->table);
    sudoku_json_free(&reader->json);
    free(reader);
}

/* ---- The rule ---- */

static void flush(sudoku_reader *reader)
{
    sudoku_pile_end(&reader->pile, false);
    sudoku_queue_flush(&reader->queue);
    reader->records.doubt_count = 0;
}

static void finish(sudoku_reader *reader, sudoku_input_state cause)
{
    const sudoku_fault nul = {FAULT_NUL, 0}, too_long = {FAULT_TOO_LONG, LIMIT_MIB};
    const sudoku_input *input = &reader->input;
    flush(reader);
    if (cause != INPUT_END)
        sudoku_queue_fault(&reader->queue, input->line, (sudoku_span){input->start, input->start},
                           cause == INPUT_NUL ? nul : too_long);
    sudoku_queue_flush(&reader->queue);
    reader->done = true;
}

/* Looks at the next line. Without one, it ends the input if that is why. */
static bool peek_line(sudoku_reader *reader, sudoku_raw_line *raw)
{
    sudoku_input *input = &reader->input;
    const sudoku_input_state state =
        sudoku_input_peek(input, input->start, reader->wishes->source, raw);
    if (state != INPUT_READY && state != INPUT_HUNGRY)
        finish(reader, state);
    return state == INPUT_READY;
}

/* Reads the line where JSON has failed, or never began. Returns false if it needs more input. */
static bool read_line(sudoku_reader *reader)
{
    sudoku_input *input = &reader->input;
    sudoku_raw_line raw;
    if (!peek_line(reader, &raw))
        return reader->done;
    const uint64_t line = input->line, puzzles = reader->queue.puzzles;
    sudoku_fault fault = {FAULT_NESTING, NESTING_LIMIT};
    if (reader->json_failure == JSON_TOO_DEEP) {
        sudoku_input_advance(input, raw.span.to, 1);
    } else {
        if (reader->json_failure == JSON_BROKEN)
            sudoku_pile_end(&reader->pile, false);
        if (!sudoku_table_read(&reader->table, &raw))
            return false;
        const bool lost = reader->json_failure == JSON_BROKEN && reader->queue.puzzles == puzzles;
        fault = (sudoku_fault){lost ? FAULT_JSON : FAULT_NONE, 0};
    }
    if (is_fault(fault)) {
        sudoku_pile_drop(&reader->pile, line);
        sudoku_pile_end(&reader->pile, true);
        reader->queue.has_orphan &= reader->queue.orphan.line != line;
        sudoku_queue_fault(&reader->queue, line, raw.span, fault);
    }
    /* With other values, the line might have been JSON. */
    reader->trace.irregular |= reader->json_failure != JSON_NONE;
    reader->json_failed = false;
    return true;
}

/* Reads a record or a line. Returns false if it needs more input. */
static bool step(sudoku_reader *reader)
{
    const sudoku_input *input = &reader->input;
    if (!reader->json_failed) {
        const bool may_be_json = reader->json.is_open || input->start < input->end;
        const sudoku_json_state state = may_be_json ? sudoku_json_read(&reader->json) : JSON_NONE;
        if (state == JSON_TOO_LONG)
            finish(reader, INPUT_TOO_LONG);
        if (state == JSON_READ || state == JSON_TOO_LONG)
            reader->table.current = NULL;
        if (state == JSON_READ || state == JSON_HUNGRY || state == JSON_TOO_LONG)
            return state != JSON_HUNGRY;
        reader->json_failed = input->start < input->end;
        reader->json_failure = state;
    }
    return read_line(reader);
}

/* The same, where every line must give one puzzle. */
static bool step_one_line(sudoku_reader *reader)
{
    sudoku_input *input = &reader->input;
    sudoku_queue *queue = &reader->queue;
    sudoku_raw_line raw;
    if (!peek_line(reader, &raw))
        return reader->done;
    const uint64_t line = input->line;
    const size_t first = queue->count;
    while (input->start < raw.span.to && !queue->failed && step(reader))
        continue;
    reader->json.is_open = reader->json_failed = false;
    if (input->start < raw.span.to)
        sudoku_input_advance(input, raw.span.to, 1);
    reader->trace.irregular |= reader->pile.count > 0;
    flush(reader);
    const size_t found = queue->count - first;
    if (found != 1) {
        queue->count = first;
        sudoku_queue_fault(
            queue, line, raw.span,
            (sudoku_fault){found == 0 ? FAULT_NO_GRID : FAULT_SEVERAL, (int32_t)found});
        flush(reader);
    }
    if (queue->count > first)
        queue->ready[first].source = raw.span;
    return true;
}

/* ---- The short cut ---- */

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * 0x100000001b3U + (hash >> 29);
}

static uint64_t mix_plan(uint64_t hash, const sudoku_plan *plan)
{
    return mix(mix(mix(mix(hash, plan->puzzles[0]), (uint64_t)plan->count), plan->second),
               plan->by_content + 2U * plan->has_blanks);
}

static uint64_t mix_shape(uint64_t hash, const sudoku_shape *shape)
{
    const int values[] = {shape->delimiter,  shape->count,    shape->columns[0],
                          shape->columns[1], shape->numbered, shape->has_records};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        hash = mix(hash, (uint64_t)values[i]);
    return mix_plan(hash, &shape->plan);
}

/* All that bears on how the next record is read, or 0 if one is under way. */
static uint64_t context_of(const sudoku_reader *reader)
{
    const sudoku_pile *pile = &reader->pile;
    const sudoku_table *table = &reader->table;
    const sudoku_json *json = &reader->json;
    const sudoku_item *last = &reader->queue.last;
    if (pile->count > 0 || reader->queue.has_orphan || reader->records.doubt_count > 0 ||
        reader->json_failed || reader->input.after_cr || !sudoku_json_is_idle(json) ||
        pile->label >= LABEL_SECOND || (pile->has_lead && reader->wishes->source))
        return 0;
    const sudoku_container *array = json->is_open ? &json->containers[json->depth - 1] : NULL;
    if (array != NULL && array->label >= LABEL_SECOND)
        return 0;
    const int values[] = {pile->gap,
                          pile->after_puzzle,
                          pile->streaming,
                          table->current == NULL ? 0 : 1 + (table->current == &table->headed),
                          array != NULL ? json->depth : 0,
                          array != NULL ? array->records : 0,
                          (int)last->second,
                          (int)last->origin,
                          last->line == 0};
    uint64_t hash = mix(
        mix_plan(mix_shape(mix_shape(1, &table->headed), &table->plain), &json->plan), json->kind);
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        hash = mix(hash, (uint64_t)values[i]);
    return hash | 1;
}

static void mark_boundary(sudoku_reader *reader, uint64_t context)
{
    reader->latest =
        (boundary){reader->input.start, reader->input.line, reader->queue.offers, context};
    reader->trace.count = 0;
    reader->trace.irregular = reader->trace.in_rows = reader->trace.needs_blank = false;
}

/* Learns from the record just read, if it is all that was read and left the rule as it found it.
 * After a failure the next few records are not worth trying. */
static void learn(sudoku_reader *reader, uint64_t context)
{
    enum { PAUSE = 16 };
    const sudoku_queue *queue = &reader->queue;
    const boundary *latest = &reader->latest;
    const bool has_pair = reader->trace.needs_blank && queue->last.origin == FROM_LINE;
    if (context != latest->context || queue->offers != latest->offers + 1 + has_pair ||
        latest->offset < reader->input.base || reader->trace.irregular ||
        queue->offers < reader->next_lesson)
        return;
    sudoku_learn_layout(&reader->layout, &reader->trace, queue, &reader->input, latest->offset,
                        latest->line);
    reader->layout_context = context;
    reader->failures =
        sudoku_layout_fits(&reader->layout, &reader->input) ? 0 : reader->failures + 1;
    reader->next_lesson = reader->failures > 3 ? queue->offers + PAUSE : 0;
}

static bool layout_fits(const sudoku_reader *reader, uint64_t context)
{
    return context == reader->layout_context && sudoku_layout_fits(&reader->layout, &reader->input);
}

/* Between two records, reads on by the layout. Returns true if the queue must be drained first. */
static bool take_short_cut(sudoku_reader *reader, sudoku_list *list)
{
    sudoku_queue *queue = &reader->queue;
    const uint64_t context = queue->offers > 0 ? context_of(reader) : 0;
    if (context == 0)
        return false;
    if (queue->offers > reader->latest.offers) {
        if (!layout_fits(reader, context))
            learn(reader, context);
        mark_boundary(reader, context);
    }
    if (!layout_fits(reader, context))
        return false;
    if (queue->last_is_held) {
        sudoku_queue_release(queue);
        return true;
    }
    const size_t count = list->count;
    const bool waits = sudoku_queue_waits(queue) && !reader->wishes->each_line;
    sudoku_read_layout(&reader->layout, waits, &reader->input, queue, list);
    reader->short_cuts += list->count - count;
    mark_boundary(reader, context);
    return false;
}

/* Whether the short cut has stopped only because the bytes ran out. */
static bool is_mid_layout(const sudoku_reader *reader)
{
    return reader->latest.offset == reader->input.start &&
           reader->latest.context == reader->layout_context && !reader->queue.last_is_held &&
           sudoku_layout_has_begun(&reader->layout, &reader->input);
}

/* ---- Both together ---- */

/* The first byte that is still needed. */
static uint64_t first_needed(const sudoku_reader *reader)
{
    const sudoku_queue *queue = &reader->queue;
    const sudoku_pile *pile = &reader->pile;
    const uint64_t start = reader->input.start;
    const uint64_t sources[] = {
        queue->taken < queue->count ? queue->ready[queue->taken].source.from : start,
        queue->last_is_held ? queue->last.source.from : start,
        queue->has_orphan ? queue->orphan.source.from : start,
        pile->count > 0 ? pile->rows->source.from : start,
        pile->has_lead ? pile->lead : start,
        reader->records.doubt_count > 0 ? reader->records.doubts->source.from : start};
    uint64_t first = sudoku_json_keeps(&reader->json);
    for (size_t i = 0; reader->wishes->source && i < sizeof sources / sizeof *sources; i++)
        first = sources[i] < first ? sources[i] : first;
    return first;
}

/* Whether the puzzles so far must wait, since a name that was wished for has not been met. */
static bool awaits_name(const sudoku_reader *reader, bool *in_vain)
{
    const bool unseen = sudoku_unseen_name(&reader->records) != NULL;
    const sudoku_queue *queue = &reader->queue;
    const bool may_come = reader->json.kind != 0 || is_fault(queue->last.puzzle.fault);
    *in_vain = unseen && (reader->done ? queue->offers > 0 || reader->records.names.length > 0
                                       : queue->offers > (may_come ? RECORDS_FOR_A_NAME : 0));
    return unseen;
}

sudoku_reader_state sudoku_reader_take(sudoku_reader *reader, sudoku_list *list)
{
    sudoku_queue *queue = &reader->queue;
    sudoku_input *input = &reader->input;
    while (!queue->failed && !reader->records.scratch.failed && !reader->records.names.failed) {
        bool in_vain;
        const bool awaits = awaits_name(reader, &in_vain);
        if (in_vain)
            return READER_UNKNOWN_NAME;
        if (!awaits)
            sudoku_queue_drain(queue, input, list);
        if (queue->failed)
            break;
        if (reader->done && queue->count == 0)
            return READER_DONE;
        if (!is_full(list) && !awaits && !reader->wishes->rule_only && !reader->wishes->typed &&
            take_short_cut(reader, list))
            continue;
        if (is_full(list))
            return READER_FULL;

        const bool stepped = !is_mid_layout(reader) &&
                             (reader->wishes->each_line ? step_one_line(reader) : step(reader));
        const uint64_t needed =
            stepped && !reader->wishes->source ? input->start : first_needed(reader);
        if (input->start - needed > SIZE_LIMIT) /* a title or a row, and then no end of frames */
            flush(reader);
        if (!stepped && (awaits || queue->count == 0)) {
            const uint64_t record = reader->latest.offset;
            const bool learns =
                record >= input->base && record < needed && needed - record < LONGEST_LAYOUT;
            return sudoku_input_make_room(input, learns ? record : needed) ? READER_HUNGRY
                                                                           : READER_NO_MEMORY;
        }
    }
    return READER_NO_MEMORY;
}

char *sudoku_reader_space(sudoku_reader *reader, size_t *size)
{
    const size_t kept = (size_t)(reader->input.end - reader->input.base);
    assert(kept + FILL_SIZE <= reader->input.capacity);
    *size = FILL_SIZE;
    return reader->input.bytes + kept;
}

void sudoku_reader_filled(sudoku_reader *reader, size_t count)
{
    assert(count <= FILL_SIZE);
    sudoku_input_filled(&reader->input, count);
}

size_t sudoku_reader_feed(sudoku_reader *reader, const char *bytes, size_t length)
{
    size_t size;
    char *space = sudoku_reader_space(reader, &size);
    const size_t count = length < size ? length : size;
    memcpy(space, bytes, count);
    sudoku_reader_filled(reader, count);
    return count;
}

bool sudoku_reader_is_waiting(const sudoku_reader *reader)
{
    return reader->queue.last_is_held && !reader->json.is_open;
}

void sudoku_reader_stop_waiting(sudoku_reader *reader)
{
    sudoku_queue_release(&reader->queue);
}

uint64_t sudoku_reader_short_cuts(const sudoku_reader *reader)
{
    return reader->short_cuts;
}

const char *sudoku_reader_unknown_name(const sudoku_reader *reader, const sudoku_buffer **found)
{
    *found = &reader->records.names;
    return sudoku_unseen_name(&reader->records);
}
