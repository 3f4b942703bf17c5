/* bench/shapes.h: the same puzzles, written as people hold them. */
#ifndef SUDOKU_BENCH_SHAPES_H
#define SUDOKU_BENCH_SHAPES_H

#include "set.h"

/* Writes a puzzle with its number from 1. With the first comes the header, if there is one. */
typedef void shape(FILE *file, size_t number, const sudoku_grid *grid);

shape as_rows, as_list, as_grid, as_spaced_digits, as_titled_rows;
shape as_csv_with_solutions, as_csv_with_ids, as_json_lines;

/* Writes the puzzles of INPUT to SHAPED. */
void write_shaped(shape *write);

#endif
