/* cli/writers/json_value.h: a value that was read as JSON, written as JSON again. */
#ifndef SUDOKU_CLI_WRITERS_JSON_VALUE_H
#define SUDOKU_CLI_WRITERS_JSON_VALUE_H

#include "text/buffer.h"

/* The reader also takes what Python and JavaScript write, such as {'a': True, b: NaN,}. This adds
 * it as strict JSON on one line. A bare word that JSON has no value for becomes a string. */
void put_json_value(sudoku_buffer *out, const char *text);

/* Adds any text as a string, or NULL as null. */
void put_json_string(sudoku_buffer *out, const char *text);

#endif
