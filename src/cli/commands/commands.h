/* cli/commands/commands.h: each file of this folder defines a command, or a few of a kind. */
#ifndef SUDOKU_CLI_COMMANDS_COMMANDS_H
#define SUDOKU_CLI_COMMANDS_COMMANDS_H

#include "cli/command.h"

/* The `failure` of a command that needs exactly one solution. */
#define NOT_UNIQUE "a puzzle has no solution, or several"

extern const command solve_command, count_command, check_command, generate_command, filter_command,
    verify_command;
extern const command hint_command, explain_command; /* explain.c */
extern const command rate_command, book_command;    /* rate.c */
extern const command convert_command, canon_command, shuffle_command,
    minimize_command; /* rewrite.c */

#endif
