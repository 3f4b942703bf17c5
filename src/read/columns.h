/* read/columns.h: records of CSV that give each cell a field of its own. */
#ifndef SUDOKU_READ_COLUMNS_H
#define SUDOKU_READ_COLUMNS_H

#include "read/record.h"

/* Whether a record of 81 fields or more is a header: most of its fields are not cells. */
bool sudoku_heads_columns(const sudoku_record *record);

/* Whether the 81 fields from number `first`, counted from 0, are cells. */
bool sudoku_has_columns(const sudoku_record *record, int first);

/* Whether the record is 81 cells that keep the rules, and so leaves nothing in doubt. */
bool sudoku_is_plain_grid(const sudoku_record *record);

/* Finds where the puzzle's columns start, from 1, and those of its second grid, or 0. It goes by
 * the wishes, then by the `count` names unless those are NULL, then by the first record. */
bool sudoku_find_columns(const sudoku_record *record, int count, const sudoku_text *names,
                         const sudoku_wishes *wishes, int columns[2]);

/* Adds one field that stands for the 81 from number `first` of the `count` that the record has.
 * It has a fault if they are `surplus` more, or fewer, than the table's. */
void sudoku_join_columns(sudoku_record *record, int count, int first, int surplus);

#endif
