/* read/record.h: takes the puzzle, its second grid and the kept fields from a record.
 *
 * Unless the user has named the field, the first record that shows which it is makes a plan
 * (read/plan.h), and later ones are held to that. */
#ifndef SUDOKU_READ_RECORD_H
#define SUDOKU_READ_RECORD_H

#include "read/pile.h"
#include "read/plan.h"

enum { MOST_IN_DOUBT = 64 };

/* Set `pile` and `input`, and all else to zero. */
typedef struct {
    sudoku_pile *pile;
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

#endif
