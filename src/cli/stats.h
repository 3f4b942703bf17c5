/* cli/stats.h: the closing line of --stats. */
#ifndef SUDOKU_CLI_STATS_H
#define SUDOKU_CLI_STATS_H

#include "cli/command.h"

/* Does nothing without --stats. */
void print_stats(const settings *chosen, const uint64_t tally[OUTCOMES], double seconds,
                 int threads);

#endif
