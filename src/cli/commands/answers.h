/* cli/commands/answers.h: what `verify` and `hint` share: the user's answer to each puzzle. The
 * reader finds one that is in the puzzle's own input. This finds those in the next, or in
 * --answers. */
#ifndef SUDOKU_CLI_COMMANDS_ANSWERS_H
#define SUDOKU_CLI_COMMANDS_ANSWERS_H

#include "cli/run/job.h"

/* For the `run` of those commands. */
exit_status run_with_answers(const settings *chosen);

/* Adds "missing" as the result, and says why in that slot. */
result *add_missing(job *work, size_t i, int slot);

#endif
