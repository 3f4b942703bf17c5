/* read/json/json.h: the front end for JSON. It parses a value into fields, for
 * read/json/collection.h.
 *
 * Nothing is taken from the input until the value has ended, since much that starts like JSON is
 * something else, such as rows in brackets. That is left for the free text. The exception is a long
 * collection; see read/json/levels.h. */
#ifndef SUDOKU_READ_JSON_JSON_H
#define SUDOKU_READ_JSON_JSON_H

#include "read/json/levels.h"

void sudoku_json_start(sudoku_json *json, sudoku_input *input, sudoku_records *records);
void sudoku_json_free(sudoku_json *json);

static inline bool json_has_failed(const sudoku_json *json)
{
    return json->tree.fields.failed;
}

/* Reads on until it has taken something from the input. */
sudoku_claim sudoku_json_read(sudoku_json *json);

/* Whether it is within a value, or has yet to take the end of its line. */
static inline bool is_in_json(const sudoku_json *json)
{
    return json->state != JSON_IDLE;
}

/* Whether it is between two records, with nothing begun. */
bool sudoku_json_is_idle(const sudoku_json *json);

/* Whether its latest record had names. */
static inline bool has_read_objects(const sudoku_json *json)
{
    return json->tree.kind.name_count > 0;
}

#endif
