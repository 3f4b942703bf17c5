#include "read/reader.h"

#include <assert.h>
#include <stdlib.h>

#include "read/json/json.h"
#include "read/layout.h"
#include "read/prose/prose.h"
#include "read/table/table.h"

/* JSON has no header, so a name is unknown only if this many records lack it. */
enum { RECORDS_FOR_A_NAME = 100 };

struct sudoku_reader {
    const sudoku_read_options *options;
    sudoku_input input;
    bool is_skipping; /* the rest of a line that is past the limit */
    bool done;

    sudoku_table table;
    sudoku_json json;
    sudoku_records records;
    sudoku_prose prose;
    sudoku_outlet from_records, from_prose;
    sudoku_pairs pairs;
    sudoku_findings findings;

    /* For the short cut: where the latest record ended, and the trace of what has come since. */
    struct {
        uint64_t offset, line, puzzles;
    } boundary;
    sudoku_trace trace;
    sudoku_layout layout;
    int streak;      /* how many records in a row, up to that place, had the layout */
    uint64_t misses; /* how many in a row had none, or each its own */
    bool overlaps;   /* the latest ends in a title, or the rule looked at the line below it */
    uint64_t short_cuts;
};

/* A record ends the free text above it. A lone grid takes its title from there. */
static void take_record(void *context, const sudoku_event *event)
{
    sudoku_reader *reader = context;
    sudoku_event titled = *event;
    if (event->origin == FROM_LINE && prose_title(&reader->prose) != LABEL_NONE)
        titled.label = prose_title(&reader->prose);
    sudoku_prose_end(&reader->prose);
    sudoku_pairs_take(&reader->pairs, &titled);
}

sudoku_reader *sudoku_reader_new(const sudoku_read_options *options)
{
    sudoku_reader *reader = calloc(1, sizeof *reader);
    if (reader == NULL || !sudoku_input_make_room(&reader->input, 0)) {
        free(reader);
        return NULL;
    }
    sudoku_pairs_start(&reader->pairs, options, &reader->findings);
    reader->options = options;
    reader->input.line = reader->boundary.line = 1;
    reader->from_records =
        (sudoku_outlet){take_record, reader, &reader->trace, &reader->findings, NULL};
    reader->from_prose = (sudoku_outlet){sudoku_pairs_take, &reader->pairs, &reader->trace,
                                         &reader->findings, sudoku_pairs_take_words};
    sudoku_records_start(&reader->records, options, &reader->from_records);
    sudoku_table_start(&reader->table, &reader->input, &reader->records);
    sudoku_json_start(&reader->json, &reader->input, &reader->records);
    sudoku_prose_start(&reader->prose, options, &reader->from_prose);
    return reader;
}

void sudoku_reader_free(sudoku_reader *reader)
{
    if (reader == NULL)
        return;
    free(reader->input.bytes);
    sudoku_table_free(&reader->table);
    sudoku_json_free(&reader->json);
    sudoku_records_free(&reader->records);
    sudoku_prose_free(&reader->prose);
    sudoku_pairs_free(&reader->pairs);
    free(reader);
}

static bool has_failed(const sudoku_reader *reader)
{
    return table_has_failed(&reader->table) || json_has_failed(&reader->json) ||
           prose_has_failed(&reader->prose) || records_have_failed(&reader->records) ||
           reader->pairs.failed;
}

/* ---- The rule ---- */

static void end_front_ends(sudoku_reader *reader)
{
    sudoku_end_doubts(&reader->records);
    sudoku_prose_end(&reader->prose);
}

/* For a line that cannot be read, or the end of the input. */
static void stop_at(sudoku_reader *reader, sudoku_input_state state)
{
    const sudoku_input *input = &reader->input;
    const sudoku_fault fault = state == INPUT_NUL ? (sudoku_fault){FAULT_NUL, 0}
                                                  : (sudoku_fault){FAULT_TOO_LONG, LIMIT_MIB};
    const sudoku_event event =
        fault_event(fault, input->line, (sudoku_span){input->start, input->start});
    end_front_ends(reader);
    if (state != INPUT_END && !end_table_skipping(&reader->table))
        sudoku_pairs_take(&reader->pairs, &event);
    sudoku_pairs_end(&reader->pairs);
    reader->trace.irregular = true;
    reader->is_skipping = state == INPUT_TOO_LONG;
    reader->done = !reader->is_skipping;
}

static sudoku_claim offer_to_json(sudoku_reader *reader)
{
    const sudoku_claim claim = sudoku_json_read(&reader->json);
    if (claim == TAKEN)
        leave_table(&reader->table);
    return claim;
}

/* Offers the input to the front ends. JSON comes first, as it needs no whole line, unless a table
 * is under way. Returns false if that takes more input. */
static bool step(sudoku_reader *reader)
{
    sudoku_input *input = &reader->input;
    if (reader->is_skipping) {
        reader->is_skipping = !sudoku_input_skip_line(input);
        return !reader->is_skipping;
    }
    if (!is_in_json(&reader->json) && !sudoku_input_skip_marks(input))
        return false;
    const bool is_json_first = is_in_json(&reader->json) || !is_in_table(&reader->table);
    sudoku_claim claim = is_json_first ? offer_to_json(reader) : NOT_MINE;
    if (claim == NOT_MINE) {
        sudoku_raw_line raw;
        const sudoku_input_state state =
            sudoku_input_peek(input, input->start, reader->options->source, &raw);
        if (state == INPUT_HUNGRY)
            return false;
        claim = state == INPUT_READY ? sudoku_table_read(&reader->table, &raw) : NOT_MINE;
        if (claim == NOT_MINE && !is_json_first)
            claim = offer_to_json(reader);
        if (claim == NOT_MINE && state != INPUT_READY) {
            stop_at(reader, state);
        } else if (claim == NOT_MINE) {
            if (text_size(text_trim(raw.text)) > 0)
                sudoku_end_doubts(&reader->records);
            sudoku_prose_read(&reader->prose, &raw, input->line);
            sudoku_input_advance(input, raw.span.to, 1);
        }
    }
    if (claim == TAKEN)
        sudoku_prose_end(&reader->prose);
    if (!sudoku_pairs_wait(&reader->pairs) || reader->findings.has_stopped)
        sudoku_pairs_release(&reader->pairs);
    return claim != NEEDS_MORE;
}

/* The same, where every line must give one puzzle. */
static bool step_one_line(sudoku_reader *reader)
{
    sudoku_input *input = &reader->input;
    sudoku_raw_line raw;
    const sudoku_input_state state =
        sudoku_input_peek(input, input->start, reader->options->source, &raw);
    if (reader->is_skipping || state == INPUT_HUNGRY)
        return reader->is_skipping && step(reader);
    if (state != INPUT_READY) {
        stop_at(reader, state);
        return true;
    }
    const uint64_t line = input->line;
    const size_t first = reader->pairs.count;
    while (input->start < raw.span.to && !has_failed(reader) && step(reader))
        continue;
    assert(input->start >= raw.span.to || has_failed(reader));
    reader->trace.irregular |=
        !sudoku_prose_is_idle(&reader->prose) || has_doubts(&reader->records);
    end_front_ends(reader);
    sudoku_pairs_end_line(&reader->pairs, first, line, raw.span);
    return true;
}

/* ---- The short cut ---- */

static bool is_between_records(const sudoku_reader *reader)
{
    return sudoku_prose_is_idle(&reader->prose) && sudoku_json_is_idle(&reader->json) &&
           !has_doubts(&reader->records) && !reader->pairs.has_orphan && !reader->input.after_cr;
}

static void mark_boundary(sudoku_reader *reader)
{
    reader->boundary.offset = reader->input.start;
    reader->boundary.line = reader->input.line;
    reader->boundary.puzzles = reader->pairs.puzzles;
    reader->trace.count = reader->trace.copy_count = 0;
    reader->trace.irregular = reader->trace.in_rows = false;
}

/* Learns from the record that the rule has just read. Where that keeps failing, it seldom tries. */
static void learn(sudoku_reader *reader)
{
    enum { PATIENCE = 8, PAUSE = 32 };
    const sudoku_lesson record = {reader->boundary.offset, reader->boundary.line,
                                  &reader->pairs.last.event};
    const sudoku_found *found = &record.puzzle->found;
    const uint64_t end = reader->input.start;
    const bool is_regular = reader->pairs.puzzles == reader->boundary.puzzles + 1 &&
                            !reader->trace.irregular && end > record.from &&
                            end - record.from <= LONGEST_LAYOUT && reader->input.furthest <= end &&
                            !is_fault(found->fault) && !found->has_marks;
    if (is_regular && sudoku_layout_reads(&reader->layout, record, &reader->input)) {
        reader->streak += reader->streak < 2;
        reader->misses = 0;
    } else if (is_regular && (++reader->misses < PATIENCE || reader->misses % PAUSE == 0)) {
        sudoku_learn_layout(&reader->layout, &reader->trace, record, &reader->input,
                            reader->options);
        reader->streak = reader->layout.piece_count > 0;
    } else {
        reader->streak = 0;
    }
    reader->overlaps =
        reader->input.furthest == end || sudoku_prose_needs(&reader->prose, end) < end;
    mark_boundary(reader);
}

static bool is_armed(const sudoku_reader *reader)
{
    return reader->streak == 2 && reader->boundary.offset == reader->input.start &&
           is_between_records(reader);
}

/* Reads on by the layout. Returns true if the puzzle that is held must go to the list first. */
static bool take_short_cut(sudoku_reader *reader, sudoku_list *list)
{
    sudoku_pairs *pairs = &reader->pairs;
    if (pairs->puzzles > reader->boundary.puzzles && is_between_records(reader))
        learn(reader);
    if (!is_armed(reader) || !sudoku_layout_fits(&reader->layout, &reader->input))
        return false;
    if (pairs->last_is_held) {
        sudoku_pairs_release(pairs);
        return true;
    }
    const size_t count = list->count;
    const bool waits =
        reader->overlaps || (sudoku_pairs_wait(pairs) && !reader->options->each_line);
    const sudoku_text cells =
        sudoku_read_layout(&reader->layout, waits, &reader->input, pairs, list);
    if (cells.at < cells.end)
        sudoku_prose_note_blank(&reader->prose, cells);
    reader->short_cuts += list->count - count;
    mark_boundary(reader);
    return false;
}

/* ---- Both together ---- */

/* The first byte that may still be the source of a puzzle. */
static uint64_t first_source(const sudoku_reader *reader)
{
    const uint64_t start = records_need(&reader->records, reader->input.start);
    const uint64_t held = sudoku_prose_needs(&reader->prose, start);
    return reader->options->source ? sudoku_pairs_need(&reader->pairs, held < start ? held : start)
                                   : reader->input.start;
}

/* Whether the puzzles so far must wait, since a name that was asked for has not been met. */
static bool awaits_name(sudoku_reader *reader, bool *in_vain)
{
    const sudoku_captions *captions = &reader->pairs.answers.captions;
    reader->records.seen[!reader->options->answers] |= captions->has_met_asked;
    const bool unseen = sudoku_unseen_name(&reader->records) != NULL;
    const sudoku_pairs *pairs = &reader->pairs;
    const bool may_come = has_read_objects(&reader->json) ||
                          is_fault(pairs->last.event.found.fault) ||
                          (captions->asked != NULL && !pairs->last.event.in_record);
    *in_vain = unseen && (reader->done ? pairs->puzzles > 0 || reader->records.names.length > 0 ||
                                             captions->asked != NULL
                                       : pairs->puzzles > (may_come ? RECORDS_FOR_A_NAME : 0));
    return unseen;
}

sudoku_reader_state sudoku_reader_take(sudoku_reader *reader, sudoku_list *list)
{
    const sudoku_read_options *options = reader->options;
    sudoku_input *input = &reader->input;
    while (!has_failed(reader)) {
        bool in_vain;
        const bool awaits = awaits_name(reader, &in_vain);
        if (in_vain)
            return READER_UNKNOWN_NAME;
        if (!awaits)
            sudoku_pairs_drain(&reader->pairs, input, list);
        if (has_failed(reader))
            break;
        if (reader->findings.has_stopped && (reader->pairs.count == 0 || awaits))
            return READER_STOPPED;
        if (reader->done && reader->pairs.count == 0)
            return READER_DONE;
        if (!is_full(list) && !awaits && !options->rule_only && !options->typed &&
            take_short_cut(reader, list))
            continue;
        if (is_full(list))
            return READER_FULL;

        const bool is_mid_layout = is_armed(reader) && !reader->pairs.last_is_held &&
                                   sudoku_layout_has_begun(&reader->layout, input);
        const bool stepped =
            !is_mid_layout && (options->each_line ? step_one_line(reader) : step(reader));
        /* A title may be followed by no end of frames. */
        if (input->start - first_source(reader) > SIZE_LIMIT) {
            end_front_ends(reader);
            sudoku_pairs_end(&reader->pairs);
        }
        if (!stepped && (awaits || reader->pairs.count == 0)) {
            const uint64_t needed = first_source(reader);
            const uint64_t keep =
                needed > input->base + LOOK_BACK ? needed - LOOK_BACK : input->base;
            return sudoku_input_make_room(input, keep) ? READER_HUNGRY : READER_NO_MEMORY;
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

const sudoku_findings *sudoku_reader_findings(const sudoku_reader *reader)
{
    return &reader->findings;
}

const char *sudoku_reader_graded(const sudoku_reader *reader)
{
    const sudoku_captions *captions = &reader->pairs.answers.captions;
    return reader->records.seconds.graded.bytes != NULL ? reader->records.seconds.graded.bytes
                                                        : captions->asked;
}

bool sudoku_reader_stop_waiting(sudoku_reader *reader)
{
    const bool stops = sudoku_pairs_may_hurry(&reader->pairs);
    if (stops)
        sudoku_pairs_release(&reader->pairs);
    return stops;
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
