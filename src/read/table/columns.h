/* read/table/columns.h: rows of a table that give each cell a field of its own.
 *
 * Each call takes a row as sudoku_split_csv leaves it. Columns are numbered from 1. */
#ifndef SUDOKU_READ_TABLE_COLUMNS_H
#define SUDOKU_READ_TABLE_COLUMNS_H

#include "read/table/csv.h"

/* How many fields are one cell each, or are empty. */
int sudoku_count_cells(const sudoku_fields *row);

/* Whether a row of 81 fields or more is a header: most of its fields are not cells. */
bool sudoku_heads_columns(const sudoku_fields *row);

/* Whether the row has just 81 cells, and nothing suggests that one of them is an id. */
bool sudoku_is_plain_grid(const sudoku_fields *row);

/* These find where the 81 columns of one or two grids start, and else leave 0: by the names of a
 * header, or by the cells of a record in a table of `width` fields. */
void sudoku_find_named_columns(const sudoku_fields *header, int columns[2]);
bool sudoku_find_columns(const sudoku_fields *row, int width, int columns[2]);

/* Whether the numbers in the names of 81 columns go up, unlike those of `c0,c1,c10,c11,c2`. */
bool sudoku_are_sorted(const sudoku_fields *row, int first);

/* Adds a field that stands for the 81 from that column on. */
void sudoku_join_columns(sudoku_fields *row, int column);

#endif
