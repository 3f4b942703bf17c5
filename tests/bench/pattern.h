/* bench/pattern.h: how long `generate --pattern` takes for one puzzle of a shape. */
#ifndef SUDOKU_BENCH_PATTERN_H
#define SUDOKU_BENCH_PATTERN_H

#include "race.h"

void print_patterns(const race_rules *rules);

#endif
