/* bench/spread.h: a figure for each round, and how they are summed up. */
#ifndef SUDOKU_BENCH_SPREAD_H
#define SUDOKU_BENCH_SPREAD_H

enum { MAX_ROUNDS = 99 };

typedef struct {
    double values[MAX_ROUNDS];
} series;

typedef struct {
    double median, least, most;
} spread;

spread spread_of(const series *figures, int rounds);

/* Prints the median and its unit, and then the range in brackets if there are several rounds. */
void print_spread(const series *figures, int rounds, int decimals, const char *unit);

#endif
