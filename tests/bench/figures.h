/* bench/figures.h: figures other than its time that a run gives. */
#ifndef SUDOKU_BENCH_FIGURES_H
#define SUDOKU_BENCH_FIGURES_H

#include <stddef.h>

enum { MAX_FIGURES = 4 };

/* Reads what a command has just written about that many puzzles. Dies if it is not there. */
typedef void figure_reader(size_t puzzles, double figures[MAX_FIGURES]);

/* From explanations in JSON in OUTPUT: the percentage that have only techniques of the players'
 * ladder, and the mean of their steps beyond singles. */
figure_reader read_paths;

/* From the line of stages in SPARE: the nanoseconds a puzzle to read, to answer and to write, and
 * the cores that they can keep busy, given that only answering runs on several at once. */
figure_reader read_stages;

#endif
