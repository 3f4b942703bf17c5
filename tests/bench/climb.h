/* bench/climb.h: the highest rating that `generate` reaches in a set time. */
#ifndef SUDOKU_BENCH_CLIMB_H
#define SUDOKU_BENCH_CLIMB_H

#include "race.h"

/* Prints a table of one row. Dies if a puzzle lacks the rating that was asked for. */
void print_climb(const race_rules *rules, double seconds);

#endif
