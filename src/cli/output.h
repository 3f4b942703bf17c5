/* cli/output.h: the standard streams, and the troubles that end a run on the spot.
 *
 * Those exit with EXIT_TROUBLE from any thread, since another may be waiting for input that never
 * comes. A closed pipe ends the run without a word. */
#ifndef SUDOKU_CLI_OUTPUT_H
#define SUDOKU_CLI_OUTPUT_H

#include <stdio.h>

#include "text/buffer.h"

/* These print the buffer to standard output or standard error, and empty it. */
void print_results(sudoku_buffer *text);
void print_errors(sudoku_buffer *text);

/* Whether the stream is a terminal that knows escape codes. */
bool takes_escape_codes(FILE *stream);

/* Adds a word of the user's in quotes, safe for a terminal. */
void put_quoted(sudoku_buffer *out, const char *word);

/* Some file systems report a failed write only now. */
void close_output(void);

_Noreturn void out_of_memory(void);

/* Like realloc for an array, but a failure is out_of_memory. */
void *resize(void *array, size_t count, size_t size);

#endif
