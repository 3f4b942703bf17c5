/* cli/commands/check.h: what `solve` borrows from `check`. */
#ifndef SUDOKU_CLI_COMMANDS_CHECK_H
#define SUDOKU_CLI_COMMANDS_CHECK_H

#include "cli/run/job.h"

/* Adds "No Solution" as the result, with what `check` would show as its reason. */
void add_diagnosed(job *work, size_t i);

#endif
