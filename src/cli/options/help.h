/* cli/options/help.h: --help and --version. */
#ifndef SUDOKU_CLI_OPTIONS_HELP_H
#define SUDOKU_CLI_OPTIONS_HELP_H

#include "cli/command.h"

/* The help of one command or, if `which` is NULL, of all. `commands` ends with NULL. */
void print_help(const command *const *commands, const command *which);

void print_version(void);

#endif
