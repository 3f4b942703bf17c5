/* read/record/record.h: turns the records of a table or of JSON into events.
 *
 * The first record whose puzzle has a blank makes the plan, and later ones of its kind are held to
 * that. A record without a puzzle is in doubt until the next one with a puzzle shows whether it was
 * of the same kind, and so has lost its own. */
#ifndef SUDOKU_READ_RECORD_RECORD_H
#define SUDOKU_READ_RECORD_RECORD_H

#include "read/record/second.h"

enum { MOST_IN_DOUBT = 64 };

typedef struct {
    sudoku_event event; /* its solution if it has one, and else a fault */
    sudoku_span texts;
    sudoku_keys names; /* of its first members */
    bool is_listed;
    bool is_sure; /* it is a record in any case */
} sudoku_doubt;

typedef struct {
    const sudoku_outlet *out;
    sudoku_choice choice;
    sudoku_kept_fields kept;
    sudoku_doubt *doubts;
    int doubt_count;
    size_t doubt_capacity;

    /* The names asked for that some record had: `column`, `second_column`, and those kept. */
    bool seen[2 + MOST_KEPT];
    sudoku_buffer names; /* of the latest record that lacked one, each ending in a NUL */

    sudoku_seconds seconds;
} sudoku_records;

void sudoku_records_start(sudoku_records *records, const sudoku_read_options *options,
                          const sudoku_outlet *out);
void sudoku_records_free(sudoku_records *records);

static inline bool records_have_failed(const sudoku_records *records)
{
    return records->names.failed || records->kept.texts.failed;
}

static inline bool has_doubts(const sudoku_records *records)
{
    return records->doubt_count > 0;
}

/* The first offset that they may still send as a source, or else `otherwise`. */
static inline uint64_t records_need(const sudoku_records *records, uint64_t otherwise)
{
    return has_doubts(records) ? records->doubts->event.source.from : otherwise;
}

/* Sends on the record's puzzles, or the fault that it has none. Returns the field of its first
 * whole puzzle, or -1. */
int sudoku_read_record(sudoku_records *records, const sudoku_record *record);

/* Sends on a record that cannot be read at all, and so needs no fields. */
void sudoku_refuse_record(sudoku_records *records, const sudoku_record *record, sudoku_fault fault,
                          uint64_t line);

/* Says that no record will come to settle those in doubt. */
void sudoku_end_doubts(sudoku_records *records);

/* Notes which of the names asked for the record has. */
void sudoku_note_names(sudoku_records *records, const sudoku_fields *fields, int root);

/* The first name asked for that no record has had, or NULL. */
const char *sudoku_unseen_name(const sudoku_records *records);

#endif
