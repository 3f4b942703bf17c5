/* cli/run/inputs.h: feeds files, standard input and arguments to the reader, in turn. */
#ifndef SUDOKU_CLI_RUN_INPUTS_H
#define SUDOKU_CLI_RUN_INPUTS_H

#include <stdio.h>

#include "cli/command.h"
#include "cli/run/notes.h"
#include "read/reader.h"

/* Set the members down to `asked_to_keep`, and all else to zero. */
typedef struct {
    const char *const *names;
    int count;
    sudoku_read_options options;
    bool quiet, asked_to_keep;

    bool awaits_whole; /* it waits for input while all puzzles in hand are damaged */
    bool hurries;      /* it must not wait for input, even with no puzzle in hand */
    int opened;
    bool failed;          /* some input has ended badly */
    bool has_stopped;     /* and to read on would take a guess */
    sudoku_buffer header; /* the latest, since several files with one header need it only once */
    sudoku_buffer graded; /* the name of the field that answers came from, if any */

    /* The input being read, if `reader` is not NULL: a stream, or else the rest of an argument. */
    sudoku_reader *reader;
    const char *name;
    FILE *stream;
    const char *text;
    bool has_puzzles;
    unsigned told; /* a bit for each kind of finding */
} inputs;

/* Those of the command line. */
inputs inputs_of(const settings *chosen);
void end_inputs(inputs *from);

/* Fills the list from one input, and returns its name, or NULL if there are no more. Once it has a
 * puzzle, it does not wait for more to arrive. What ends an input badly is added to `troubles`. */
const char *read_inputs(inputs *from, sudoku_list *list, notes *troubles);

/* Its two steps. The second reads until the list is full or the input ends; or, if `prompt`, until
 * it would have to wait with puzzles in hand. */
void open_input(inputs *from, notes *troubles);
void read_open_input(inputs *from, sudoku_list *list, bool prompt, notes *troubles);

/* Leaves all the rest unread. */
void abandon_inputs(inputs *from);

/* Whether the input that is open has more bytes at once. */
bool is_ready(const inputs *from);

/* Whether the last input has been read to its end. */
bool has_ended(const inputs *from);

/* Whether the input just opened is a person at a terminal. */
bool is_typed(const inputs *from);

/* Whether a word of the command line is meant as a puzzle, be it a damaged one. */
bool reads_as_puzzle(const char *word);

#endif
