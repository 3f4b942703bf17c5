/* text/record.h: one line of JSON or CSV.
 *
 * A record is given the names of its fields when it opens, and then their values in that order.
 * Fields left without a value when it closes are null. */
#ifndef SUDOKU_TEXT_RECORD_H
#define SUDOKU_TEXT_RECORD_H

#include "sudoku.h"
#include "text/buffer.h"

/* An array of fields ends with a NULL name. */
typedef struct {
    const char *name;
    bool json_only;
} sudoku_field;

typedef struct {
    sudoku_buffer *out;
    bool json, started;
    const sudoku_field *next;
} sudoku_record;

/* The CSV header. Its last column is `error`. */
void sudoku_put_header(sudoku_buffer *out, const sudoku_field *fields);

sudoku_record sudoku_open_record(sudoku_buffer *out, bool json, const sudoku_field *fields);

/* Starts the next field. If this returns true, the caller adds a number, true, false or a JSON
 * list to `out`; false means that this format leaves the field out. */
bool sudoku_next_field(sudoku_record *record);

void sudoku_text_field(sudoku_record *record, const char *text);
void sudoku_number_field(sudoku_record *record, uint64_t number);
void sudoku_grid_field(sudoku_record *record, const sudoku_grid *grid); /* null for NULL */

/* JSON has an `error` field only if `error` is not NULL. */
void sudoku_close_record(sudoku_record *record, const char *error);

#endif
