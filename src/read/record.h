/* read/record.h: finds the puzzle and its second grid among the fields of a record.
 *
 * The first record that shows which fields those are makes a plan, and later ones are held to it.
 * A field is chosen by the user's word, then by the plan, then by its name (read/label.h), and last
 * by what it holds. */
#ifndef SUDOKU_READ_RECORD_H
#define SUDOKU_READ_RECORD_H

#include "read/field.h"
#include "read/prose.h"

enum { MOST_FIELDS = 512, MOST_PLANNED = 8, MOST_IN_DOUBT = 64 };

/* Fields by their keys: the place in CSV, a hash of the name in JSON. All zeros is no plan. */
typedef struct {
    uint32_t puzzles[MOST_PLANNED];
    int count;
    uint32_t second; /* or 0 */
    bool by_content; /* no name vouches for it, so a record that clearly differs may change it */
} sudoku_plan;

typedef struct {
    sudoku_field *fields;
    int count;
    int outer;      /* this many before `fields` belong to the JSON objects around it */
    char delimiter; /* 0 for JSON */
    uint64_t line;
    sudoku_span source;
    sudoku_text header; /* as written, if this is the first record under it */
    sudoku_label label; /* of the record as a whole */
    uint32_t kind;      /* the same for records that begin alike */
} sudoku_record;

/* Set `prose` and `input`, and all else to zero. */
typedef struct {
    sudoku_prose *prose;
    const sudoku_input *input;
    sudoku_buffer scratch;

    /* Records without a puzzle that came before any plan. If a record of their kind has one, they
     * have lost theirs. */
    struct {
        uint64_t line;
        sudoku_span source;
    } doubts[MOST_IN_DOUBT];
    int doubt_count;
    uint32_t doubt_kind;
    uint64_t doubt_offers; /* those of the queue at the time */

    /* The names asked for that some record had: `column`, `second_column`, and those kept. */
    bool seen[2 + MOST_KEPT];
    sudoku_buffer names; /* of the latest record that lacked one, each ending in a NUL */
} sudoku_records;

/* Offers the record's puzzles to the queue. If it has none, and the plan or a name does not say
 * that it should, returns false. With `must`, it should. */
bool sudoku_read_record(sudoku_records *records, const sudoku_record *record, sudoku_plan *plan,
                        bool must);

/* Remembers a record that has no puzzle, in case the next of its kind has. */
void sudoku_doubt_record(sudoku_records *records, const sudoku_record *record);

/* Notes which of the names asked for the record has. */
void sudoku_note_names(sudoku_records *records, const sudoku_record *record);

/* The first name asked for that no record has had, or NULL. */
const char *sudoku_unseen_name(const sudoku_records *records);

/* The field with that name or number, or NULL. */
sudoku_field *sudoku_field_named(const sudoku_record *record, const char *name);

/* The key of field number `i`, from 0. */
uint32_t sudoku_field_key(const sudoku_record *record, int i);

#endif
