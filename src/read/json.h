/* read/json.h: the front end for JSON. It parses a value into fields, for read/collection.h.
 *
 * Nothing is taken from the input until the value has ended, since much that starts like JSON is
 * something else, such as rows in brackets. That is left for the free text. But a value that proves
 * to be a long collection is opened: from then on each member is read and forgotten as it ends, so
 * a list of any length needs the memory of one record. */
#ifndef SUDOKU_READ_JSON_H
#define SUDOKU_READ_JSON_H

#include "read/collection.h"
#include "read/token.h"

/* A list or an object that has not ended. */
typedef struct {
    int field;
    int members, grids; /* so far: all of them, and those that hold a whole grid */
    bool has_puzzles;   /* for sudoku_read_members */
    bool is_pair;       /* it stands for a key that is a grid, and that key's value */
} sudoku_level;

/* Set `input`, and `tree` as read/collection.h says, and all else to zero. */
typedef struct {
    sudoku_input *input;
    sudoku_tree tree;
    sudoku_tokenizer tokenizer;
    enum { JSON_IDLE, JSON_PARSING, JSON_BROKEN, JSON_ENDING } state;
    sudoku_token broken_at;

    sudoku_level levels[NESTING_LIMIT + 1];
    int depth;
    int opened;      /* how many of the levels, from the outermost */
    uint64_t excess; /* levels past the limit */
    enum { WANTS_KEY, WANTS_COLON, WANTS_VALUE } wants;
    uint32_t name; /* of the value that is coming */

    /* No value starts before the first offset. So many have broken off before the second. */
    uint64_t not_before, furthest_break;
    int breaks;
} sudoku_json;

/* Reads on until it has taken something from the input. */
sudoku_claim sudoku_json_read(sudoku_json *json);

/* Whether it is within a value, or has yet to take the end of its line. */
static inline bool is_in_json(const sudoku_json *json)
{
    return json->state != JSON_IDLE;
}

/* Whether it is between two records, with nothing begun. */
bool sudoku_json_is_idle(const sudoku_json *json);

#endif
