/* cli/options/completion.h: `sudoku --complete WORD...`, which the shells' completion scripts call.
 */
#ifndef SUDOKU_CLI_OPTIONS_COMPLETION_H
#define SUDOKU_CLI_OPTIONS_COMPLETION_H

#include "cli/command.h"

/* Prints what the last of the words could become, one a line, with a tab and a description. Returns
 * whether the name of a file fits instead, which the scripts learn from exit status 0. `commands`
 * ends with NULL. */
bool print_completions(const command *const *commands, int count, char *const *words);

#endif
