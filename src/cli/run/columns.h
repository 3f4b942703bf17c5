/* cli/run/columns.h: the columns of kept fields, in a format whose rows must all be alike. They are
 * the names that were given and, with `--keep *`, those of the first whole record. */
#ifndef SUDOKU_CLI_RUN_COLUMNS_H
#define SUDOKU_CLI_RUN_COLUMNS_H

#include "cli/run/batch.h"

/* Only so many damaged records are held back while the columns are not known. */
enum { MOST_DAMAGED_HELD = 10000 };

void add_column(sudoku_names *columns, const char *name);

/* Adds the names of that record's fields. */
void add_columns_of(sudoku_names *columns, const sudoku_list *puzzles, size_t i);

/* Adds those of the first whole record. Returns false if that is still to come. */
bool take_columns(sudoku_names *columns, const batch *input);

/* Notes as an error each field of record `i` that has no column. */
void check_columns(const sudoku_names *columns, const batch *input, size_t i, notes *collected);

#endif
