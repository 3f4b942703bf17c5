/* read/json.h: finds the records in JSON, in constant memory.
 *
 * An object with a grid among its values is a record, and so is a grid in an array. A grid is a
 * string, or an array of cells or of rows. Only the bytes of the current record are kept.
 *
 * Much that starts like JSON is something else, such as a row in brackets. So until a record is
 * found nothing is taken from the input, and what turns out not to be JSON is left for the free
 * text. */
#ifndef SUDOKU_READ_JSON_H
#define SUDOKU_READ_JSON_H

#include "read/record.h"
#include "read/token.h"

enum { NESTING_LIMIT = 64 };

/* An object or an array that is still open. */
typedef struct {
    bool is_object;
    uint64_t start, line;
    sudoku_label label; /* of the key that it stands under */
    bool is_opaque;     /* it lies within a record, and is no more than one of its values */
    int records;        /* so far within it, up to 2 */
    bool has_list;      /* an array within it has had puzzles */

    /* Of an object. */
    size_t first_member;
    sudoku_span key;
    enum { WANTS_KEY, WANTS_COLON, WANTS_VALUE } wants;
    bool has_puzzle;
    sudoku_span joined;   /* an object within it, whose members count as its own; or empty */
    bool has_long_member; /* long enough for a grid */

    /* Of an array: its cells, the arrays that hold them, and its other values. */
    int cells, rows, others;
    uint64_t record_line; /* of its latest record */
} sudoku_container;

typedef struct {
    sudoku_field_kind kind;
    sudoku_span key, value;
    uint64_t line;
} sudoku_member;

/* Set `records` and `input`, and all else to zero. */
typedef struct {
    sudoku_records *records;
    sudoku_input *input;
    sudoku_tokenizer tokenizer;
    bool is_open; /* a value has begun, and its line has not ended */

    sudoku_container containers[NESTING_LIMIT];
    int depth;
    sudoku_member *members; /* of all the open objects */
    size_t member_count, member_capacity;
    sudoku_field *fields;
    size_t field_capacity;

    sudoku_plan plan;
    uint32_t kind; /* of the latest record */
} sudoku_json;

void sudoku_json_free(sudoku_json *json);

typedef enum {
    JSON_READ, /* it has taken something from the input */
    JSON_HUNGRY,
    JSON_NONE,   /* the input does not go on with JSON */
    JSON_BROKEN, /* nor does it now, though its next line began as a record */
    JSON_TOO_DEEP,
    JSON_TOO_LONG
} sudoku_json_state;

/* Reads on to the end of the next record. The input must have some bytes, unless `is_open`. */
sudoku_json_state sudoku_json_read(sudoku_json *json);

/* Whether it is between two records, with nothing begun that more records would change. */
bool sudoku_json_is_idle(const sudoku_json *json);

/* The first offset that it still needs. */
uint64_t sudoku_json_keeps(const sudoku_json *json);

#endif
