/* bench/growth.h: whether the time grows with the input and no faster, on shapes where it could. */
#ifndef SUDOKU_BENCH_GROWTH_H
#define SUDOKU_BENCH_GROWTH_H

#include "race.h"

void print_growth(const race_rules *rules);

#endif
