/* read/table.h: reads the lines that are records of CSV, and leaves the others to the free text.
 *
 * A line of names may be a header, and a line with a grid in a field of its own is a record. Later
 * lines with as many fields are records of the same table, even if their puzzle is lost. */
#ifndef SUDOKU_READ_TABLE_H
#define SUDOKU_READ_TABLE_H

#include "read/record.h"

/* A kind of record. All zeros is none. */
typedef struct {
    char delimiter;
    int count;      /* of fields */
    int columns[2]; /* from 1: where 81 columns of the puzzle start, and of its second grid; or 0 */
    bool numbered;  /* the first field of a record has no letters */
    bool names_puzzle; /* its header leaves no doubt that they hold puzzles */
    bool has_records;
    sudoku_plan plan;
} sudoku_shape;

/* Set `records` and `input`, and all else to zero. */
typedef struct {
    sudoku_records *records;
    sudoku_input *input;

    /* The table under the latest header outlasts a stray record of another kind. */
    sudoku_shape headed, plain;
    sudoku_shape *current; /* that of the line just above, or NULL if it was no record or header */
    sudoku_buffer header;  /* as written */
    sudoku_text names[MOST_FIELDS]; /* its fields */

    sudoku_field *fields; /* of the line at hand */
} sudoku_table;

void sudoku_table_free(sudoku_table *table);

/* Reads the line at the start of the input, or the record that begins with it, and steps over
 * that. Returns false if it must see more of the input first. */
bool sudoku_table_read(sudoku_table *table, const sudoku_raw_line *raw);

#endif
