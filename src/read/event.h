/* read/event.h: what a front end hands on: a grid or a fault, and where it stood.
 *
 * A front end also leaves a trace of where it found the parts of a record, for read/layout.h to
 * learn from. By adding a part it vouches that it would read the record in the same way whatever
 * that part held, within its kind. All other bytes are taken to be fixed. */
#ifndef SUDOKU_READ_EVENT_H
#define SUDOKU_READ_EVENT_H

#include "read/cells/label.h"
#include "read/cells/oneline.h"
#include "read/finding.h"
#include "read/list.h"

typedef enum {
    FROM_ROWS,
    FROM_LINE,
    FROM_SAME_LINE, /* as the grid before it */
    FROM_RECORD     /* whose fields have settled what its second grid is */
} sudoku_origin;

typedef struct {
    sudoku_found found;
    sudoku_origin origin;
    sudoku_label label; /* of the words before it, or else of the title above it */
    uint64_t line;
    sudoku_span source; /* its line, its rows or its record */
    sudoku_span place;  /* the grid alone, in case it shares that line with other puzzles */

    sudoku_record_form form;

    /* Of a record. */
    bool in_record, is_message; /* the second if that is one message of a chat */
    sudoku_second second;
    sudoku_found second_found;
    sudoku_text texts; /* its header and kept fields, tagged as in a list */
} sudoku_event;

static inline sudoku_event fault_event(sudoku_fault fault, uint64_t line, sudoku_span source)
{
    return (sudoku_event){damaged_grid(fault.kind, fault.found), FROM_LINE, .line = line,
                          .source = source};
}

static inline void set_second(sudoku_event *event, const sudoku_found *second)
{
    event->second = is_fault(second->fault) ? SECOND_UNREADABLE : SECOND_READ;
    event->second_found = *second;
}

/* Whether a second grid is a player's. A full one is the key, unless its label says otherwise. */
static inline bool is_progress(const sudoku_found *second, sudoku_label label)
{
    return second->blanks > is_fault(second->fault) || label == LABEL_PROGRESS;
}

typedef enum {
    PART_PUZZLE,  /* the digits and blanks in it are cells of the puzzle, */
    PART_SECOND,  /* or of a grid that fits the puzzle and has fewer blanks, */
    PART_THIRD,   /* or of another such grid */
    PART_FIELD,   /* text too short for a grid, up to `limit`, which is a delimiter or a quote */
    PART_NUMBER,  /* from here on: one to `limit` bytes. Digits, */
    PART_DECIMAL, /* digits and dots, */
    PART_WORD,    /* letters, */
    PART_HEX,     /* digits and the letters a-f, */
    PART_ID       /* or digits and any letters */
} sudoku_part_kind;

typedef struct {
    sudoku_part_kind kind;
    sudoku_span span;
    uint8_t limit;
} sudoku_trace_part;

enum { MOST_TRACE_PARTS = 32 };

/* A value that is kept: where it stands in the event's texts, and where it was copied from. */
typedef struct {
    size_t at;
    sudoku_span span;
} sudoku_trace_copy;

/* All zeros is a trace of nothing. */
typedef struct {
    sudoku_trace_part parts[MOST_TRACE_PARTS]; /* in order */
    int count;
    sudoku_trace_copy copies[MOST_TRACE_PARTS]; /* likewise */
    int copy_count;
    bool irregular; /* nothing can be learned */
    bool in_rows;   /* a first row of 1 to 9 would need a closer look */
} sudoku_trace;

static inline void add_part(sudoku_trace *trace, sudoku_part_kind kind, sudoku_span span, int limit)
{
    trace->irregular |= trace->count == MOST_TRACE_PARTS;
    if (trace->irregular)
        return;
    int at = trace->count++;
    for (; at > 0 && trace->parts[at - 1].span.from > span.from; at--)
        trace->parts[at] = trace->parts[at - 1];
    trace->parts[at] = (sudoku_trace_part){kind, span, (uint8_t)limit};
}

static inline void add_copy(sudoku_trace *trace, size_t at, sudoku_span span)
{
    trace->irregular |= trace->copy_count == MOST_TRACE_PARTS;
    if (!trace->irregular)
        trace->copies[trace->copy_count++] = (sudoku_trace_copy){at, span};
}

/* Where a front end sends its events. */
typedef struct {
    void (*take)(void *context, const sudoku_event *event);
    void *context;
    sudoku_trace *trace;
    sudoku_findings *findings;

    /* Takes free text that is no grid, and `is_last` if it follows the last grid of its line.
     * Returns whether the text matters. May be NULL. */
    bool (*take_words)(void *context, sudoku_text text, uint64_t line, bool is_last);
} sudoku_outlet;

static inline void send_event(const sudoku_outlet *sink, const sudoku_event *event)
{
    sink->take(sink->context, event);
}

/* What a front end says of the input that it was offered. */
typedef enum { NOT_MINE, TAKEN, NEEDS_MORE } sudoku_claim;

#endif
