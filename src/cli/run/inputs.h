/* cli/run/inputs.h: the puzzles of all the inputs, one input after the other, and their answers. */
#ifndef SUDOKU_CLI_RUN_INPUTS_H
#define SUDOKU_CLI_RUN_INPUTS_H

#include <stdio.h>

#include "cli/command.h"
#include "cli/run/notes.h"
#include "read/reader.h"

typedef struct {
    const char *const *inputs;
    int input_count, opened;
    sudoku_read_options options;
    bool quiet, asked_to_keep;
    bool awaits_whole; /* it waits for input while all puzzles in hand are damaged */
    bool hurries;      /* it must not wait for input, even with no puzzle in hand */

    /* The input being read, if `reader` is not NULL: a stream, or else the rest of an argument. */
    sudoku_reader *reader;
    const char *name;
    FILE *stream;
    const char *text;
    bool has_puzzles;
    unsigned told;           /* a bit for each kind of finding */
    bool has_stopped;        /* to read on would take a guess */
    sudoku_found unanswered; /* the last puzzle of the input before, if this one may be the reply */

    sudoku_buffer graded; /* the name of the field that second grids came from, if any */
    sudoku_list list;     /* of answers, or else of the one puzzle that awaits its reply */

    /* Of answers alone. */
    uint64_t wanted, found;
    bool failed;
} source;

void start_sources(const settings *chosen, source *puzzles, source *answers);
void end_source(source *from);

/* Fills the list from one input, and returns its name, or NULL if there are no more. Once it has a
 * puzzle, it does not wait for more to arrive. What ends an input badly is added to `troubles`. */
const char *read_source(source *from, sudoku_list *list, notes *troubles);

/* Gives each of the puzzles the next answer as its second grid. After the `last` puzzles, notes
 * whether the answers were as many. */
void read_answers(source *from, sudoku_list *puzzles, bool last, notes *troubles);

/* Whether the input that is open has more bytes at once, and reading it opens no other. */
bool is_ready(const source *from);

/* Whether the last input has been read to its end. */
bool has_ended(const source *from);

/* Whether the input just opened is a person at a terminal. */
bool is_typed(const source *from);

/* Whether a word of the command line is meant as a puzzle, be it a damaged one. */
bool reads_as_puzzle(const char *word);

#endif
