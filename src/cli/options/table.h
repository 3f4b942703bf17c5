/* cli/options/table.h: every option, for the parser, for --help and for completion. */
#ifndef SUDOKU_CLI_OPTIONS_TABLE_H
#define SUDOKU_CLI_OPTIONS_TABLE_H

#include "cli/command.h"

typedef enum {
    TAKES_NOTHING,
    TAKES_NUMBER, /* a whole one, from `least` to `most` */
    TAKES_CHOICE,
    TAKES_CHOICES, /* with commas between them */
    TAKES_RANGE,   /* of whole numbers, or of tenths if `most` is 0 */
    TAKES_CELL,
    TAKES_TEXT,
    TAKES_FILE
} option_kind;

typedef struct {
    const char *name; /* with its dashes */
    char letter;      /* of the short form, or 0 */
    option_kind kind;
    const char *value; /* what --help calls it */
    const char *help;  /* its choices follow, unless they are many */
    uint64_t least, most;
} option_row;

extern const option_row option_table[OPTIONS];
/* `which` may be NULL in these calls, for the program as a whole. */
bool takes_option(const command *which, option_id id);
void put_option_help(sudoku_buffer *out, const command *which, option_id id);

/* The words that the option's value may be for this command are those from 0 to the first NULL. An
 * empty one is no choice, but keeps the others' numbers. */
const char *option_choice(const command *which, option_id id, int number);

/* Adds "a, b or c". */
void put_choices(sudoku_buffer *out, const command *which, option_id id);

#endif
