/* cli/options.h: reads the command line. */
#ifndef SUDOKU_CLI_OPTIONS_H
#define SUDOKU_CLI_OPTIONS_H

#include "cli/command.h"
#include "text/buffer.h"

/* Fills in *chosen, with defaults for what is not said. `commands` ends with NULL. The inputs are
 * moved to the front of argv. On bad usage, returns false and adds one line to `problem`. */
bool parse_options(const command *const *commands, int argc, char **argv, settings *chosen,
                   sudoku_buffer *problem);

#endif
