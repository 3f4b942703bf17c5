/* cli/options/values.h: what the options' values mean, and their defaults. */
#ifndef SUDOKU_CLI_OPTIONS_VALUES_H
#define SUDOKU_CLI_OPTIONS_VALUES_H

#include "cli/command.h"

/* An option as it was last given, or all zeros. */
typedef struct {
    char name[20]; /* as it was typed: short or long */
    char *value;   /* for one that takes none, its own word */
} given_option;

/* Sets every option of chosen->command from its text, or to its default where that is NULL. The
 * text of --keep is cut into its names. For a bad value, returns false and adds the reason to
 * `problem`. */
bool set_options(const given_option given[OPTIONS], settings *chosen, sudoku_buffer *problem);

/* Adds the reason, and returns false. */
bool refuse(const char *reason, sudoku_buffer *problem);

/* Refuses a --rating within which the scale has none. */
bool check_rating(const settings *chosen, sudoku_buffer *problem);

/* Refuses the option together with any of the others. */
bool check_alone(const settings *chosen, option_id id, uint64_t others, sudoku_buffer *problem);

#endif
