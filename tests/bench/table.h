/* bench/table.h: prints the results of a job as a Markdown table, a row at a time.
 *
 * Beside a time stands how many times as long its rival took: the fastest peer on that set, or the
 * other one of a pair. A peer with wrong answers is marked, but still counts. */
#ifndef SUDOKU_BENCH_TABLE_H
#define SUDOKU_BENCH_TABLE_H

#include "race.h"

typedef struct {
    const job *task;
    entrant entrants[MAX_ENTRANTS];
    int count, rows;
    double log_ratios[MAX_ENTRANTS]; /* summed over the rows that have a ratio */
    int ratios[MAX_ENTRANTS];
} table;

/* Prints what the entrants hold now; before the first row, the heading. */
void print_row(table *t, const char *path, size_t puzzles);

/* Ends a table that has rows with the geometric means of its ratios. */
void print_means(const table *t);

#endif
