/* bench/table.h: prints the results of a job as a Markdown table, a row at a time.
 *
 * Every figure is the median of the rounds, with their range. Beside a time stands how many times
 * as long its rival took in the same round: the peer whose median is least on that set, or the
 * other one of a pair. Beside a variant's time stands instead how many times as long it took
 * itself. A peer with wrong answers is marked, but still counts. */
#ifndef SUDOKU_BENCH_TABLE_H
#define SUDOKU_BENCH_TABLE_H

#include "race.h"

typedef struct {
    const job *task;
    int rounds, rows;
    lineup field;
    series log_ratios[MAX_ENTRANTS]; /* summed over the rows that have a ratio */
    int ratios[MAX_ENTRANTS];
} table;

/* Prints the CPU's name, and what the figures are. */
void print_conditions(int rounds);

/* Prints what the entrants hold now; before the first row, the heading. `varied` may be null. */
void print_row(table *t, const char *path, const variant *varied, size_t puzzles);

/* Ends a table that has rows with the geometric means of its ratios. */
void print_means(const table *t);

#endif
