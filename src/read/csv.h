/* read/csv.h: cuts a record of CSV into fields, by RFC 4180 with a comma, semicolon or tab. */
#ifndef SUDOKU_READ_CSV_H
#define SUDOKU_READ_CSV_H

#include "read/field.h"

/* Takes the next field and its delimiter, and returns whether there was one, so that another field
 * follows. A quote that does not close just before a delimiter or the end is plain text; then
 * *unclosed is set if the text ended inside it. */
bool sudoku_take_csv_field(sudoku_text *text, char delimiter, sudoku_field *field, bool *unclosed);

/* How many fields the text has. */
int sudoku_count_csv_fields(sudoku_text text, char delimiter, bool *unclosed);

/* The delimiter that gives the most fields; a comma if there is just one. */
char sudoku_csv_delimiter(sudoku_text text);

#endif
