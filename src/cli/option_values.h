/* cli/option_values.h: what the options' values mean, and their defaults. */
#ifndef SUDOKU_CLI_OPTION_VALUES_H
#define SUDOKU_CLI_OPTION_VALUES_H

#include "cli/command.h"
#include "text/buffer.h"

/* Sets every option of chosen->command from its text, or to its default where that is NULL. For a
 * bad value, returns false and adds the reason to `problem`. */
bool set_options(const char *const values[OPTIONS], settings *chosen, sudoku_buffer *problem);

/* Adds a word of the command line in quotes, safe for a terminal. */
void put_quoted(sudoku_buffer *out, const char *word);

#endif
