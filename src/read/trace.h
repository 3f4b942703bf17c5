/* read/trace.h: where the rule found the parts of a record, for read/layout.h to learn from.
 *
 * Whoever adds a part vouches that the rule would read the record in the same way whatever that
 * part held, within its kind. All other bytes are taken to be fixed. */
#ifndef SUDOKU_READ_TRACE_H
#define SUDOKU_READ_TRACE_H

#include "read/text.h"

typedef enum {
    PART_PUZZLE,  /* the digits and blanks in it are cells of the puzzle */
    PART_SECOND,  /* or of its second grid */
    PART_FIELD,   /* any text up to `limit`, which is a delimiter or a quote */
    PART_NUMBER,  /* from here on: one to `limit` bytes. Digits, */
    PART_DECIMAL, /* digits and dots, */
    PART_WORD,    /* letters, */
    PART_HEX      /* or digits and the letters a-f */
} sudoku_part_kind;

typedef struct {
    sudoku_part_kind kind;
    sudoku_span span;
    uint8_t limit;
} sudoku_trace_part;

enum { MOST_TRACE_PARTS = 32 };

/* All zeros is a trace of nothing. */
typedef struct {
    sudoku_trace_part parts[MOST_TRACE_PARTS]; /* in order */
    int count;
    bool irregular;   /* nothing can be learned */
    bool in_rows;     /* a first row of 1 to 9 would need a closer look */
    bool needs_blank; /* so would a puzzle that is full, or a second grid that is not */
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

#endif
