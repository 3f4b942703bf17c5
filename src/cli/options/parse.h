/* cli/options/parse.h: reads the command line. */
#ifndef SUDOKU_CLI_OPTIONS_PARSE_H
#define SUDOKU_CLI_OPTIONS_PARSE_H

#include "cli/options/table.h"

/* Fills in *chosen, with defaults for what is not said. `commands` ends with NULL. The inputs are
 * moved to the front of argv. On bad usage, returns false and adds one line to `problem`. */
bool parse_options(const command *const *commands, int argc, char **argv, settings *chosen,
                   sudoku_buffer *problem);

/* The option that a word such as --limit, --limit=2, -j or -j2 names, or NULL. Sets *attached to
 * the value within the word, or NULL. */
const option_row *find_option(const char *word, const char **attached);

const command *find_command(const command *const *commands, const char *name);

#endif
