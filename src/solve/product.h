/* solve/product.h: counts solutions by multiplying, without visiting them.
 *
 * All that the rest of the grid can see of a filled box is two partitions of the digits: into its
 * three rows, and into its three columns. Three partitions are a triple if they give each digit
 * three different lines:
 *
 *      123 | 456 | 789         A band is legal if the row partitions of its boxes are a triple,
 *      456 | 789 | 123         and a stack if its column partitions are.
 *      789 | 123 | 456
 *
 * So each band gets a table: for any three column partitions, in how many ways it can be filled.
 * One triple for each stack picks one entry of each table, and stands for as many solutions as
 * their product. The count is the sum of those products. */
#ifndef SUDOKU_SOLVE_PRODUCT_H
#define SUDOKU_SOLVE_PRODUCT_H

#include <stdbool.h>

#include "sudoku.h"

/* Room for the tables, about 3 MiB, of which a small count touches little. */
typedef struct sudoku_tables sudoku_tables;

/* Returns NULL if memory runs out. `free` releases it. */
sudoku_tables *sudoku_new_tables(void);

/* Counts, up to a limit, the solutions that give each cell one of its candidates. Returns false if
 * the candidates leave too much freedom for the tables. */
bool sudoku_count_by_product(sudoku_tables *tables, const sudoku_marks *candidates, uint64_t limit,
                             uint64_t *count);

#endif
