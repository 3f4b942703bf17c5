/* cli/option_table.h: the options' names, values and help, for the parser and for --help. */
#ifndef SUDOKU_CLI_OPTION_TABLE_H
#define SUDOKU_CLI_OPTION_TABLE_H

#include "cli/command.h"
#include "text/buffer.h"

typedef struct {
    const char *name;  /* with its dashes */
    char letter;       /* of the short form, or 0 */
    const char *value; /* what --help calls it; NULL if the option takes none */
    const char *help;
    const char *const *choices; /* the words that the value may be, or NULL */
    int choice_count;
    uint64_t least, most; /* if `most` is not 0, the value is a whole number in this range */
} option_row;

extern const option_row option_table[OPTIONS];

bool takes_option(const command *which, option_id id);

/* Adds "a, b or c": the words that the option's value may be for this command. */
void put_choices(sudoku_buffer *out, const command *which, option_id id);

#endif
