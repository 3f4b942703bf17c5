/* read/csv.h: cuts a record of CSV into fields, by RFC 4180 with a comma, semicolon or tab.
 *
 * A quote that does not close just before a delimiter or the end is plain text. */
#ifndef SUDOKU_READ_CSV_H
#define SUDOKU_READ_CSV_H

#include "read/field.h"

/* Fills in the record's fields, which must have room for MOST_FIELDS, by its delimiter. It leaves
 * two spare; a text with more has none at all. */
void sudoku_split_csv(sudoku_text text, sudoku_record *record);

/* Sets *unclosed if the text ends within quotes. */
int sudoku_count_csv_fields(sudoku_text text, char delimiter, bool *unclosed);

/* The delimiter that gives the most fields; a comma if there is just one. */
char sudoku_csv_delimiter(sudoku_text text);

/* Whether the field has something in it, but no letter, as a number has. */
bool sudoku_is_figure(const sudoku_field *field);

/* How many fields are not empty. */
int sudoku_count_filled(const sudoku_record *record);

static inline bool is_empty_field(const sudoku_field *field)
{
    return text_size(text_trim(field->value)) == 0;
}

#endif
