/* cli/stats.h: how puzzles turn out, and the closing line of --stats. */
#ifndef SUDOKU_CLI_STATS_H
#define SUDOKU_CLI_STATS_H

#include "cli/command.h"

typedef enum {
    OUTCOME_UNIQUE,
    OUTCOME_MULTIPLE,
    OUTCOME_UNSOLVABLE,
    OUTCOME_CONFLICT,
    OUTCOME_OK, /* from a command that does not find out which of the above */
    OUTCOME_INVALID
} outcome;
enum { OUTCOMES = OUTCOME_INVALID + 1 };

extern const char *const outcome_names[OUTCOMES];

/* Does nothing without --stats. */
void print_stats(const settings *chosen, const uint64_t tally[OUTCOMES], double seconds,
                 int threads);

#endif
