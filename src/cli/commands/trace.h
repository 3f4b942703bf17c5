/* cli/commands/trace.h: the moves of the plain algorithm, for `solve --trace` and `solve --work`.
 */
#ifndef SUDOKU_CLI_COMMANDS_TRACE_H
#define SUDOKU_CLI_COMMANDS_TRACE_H

#include "cli/run/job.h"

typedef struct {
    uint64_t placements, backtracks;
} move_counts;

/* Backtracks up to the puzzle's first solution, or to the end if it has none. With --trace, it
 * prints the moves as they are made. */
move_counts trace_puzzle(job *work, size_t i);

#endif
