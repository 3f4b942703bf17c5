/* cli/result.h: what a command makes of a puzzle, as data that any format can write. */
#ifndef SUDOKU_CLI_RESULT_H
#define SUDOKU_CLI_RESULT_H

#include "canon/canon.h"
#include "explain/explain.h"
#include "read/list.h"

typedef enum {
    OUTCOME_UNIQUE,
    OUTCOME_MULTIPLE,
    OUTCOME_UNSOLVABLE,
    OUTCOME_CONFLICT,
    OUTCOME_OK, /* from a command that does not find out which of the above */
    OUTCOME_SOLVED,
    OUTCOME_UNFINISHED,
    OUTCOME_WRONG,
    OUTCOME_MISSING,
    OUTCOME_LEFT_OUT,
    OUTCOME_INVALID
} outcome;
enum { OUTCOMES = OUTCOME_INVALID + 1 };

extern const char *const outcome_names[OUTCOMES];

/* The member of `value` that holds it is named alike. */
typedef enum {
    VALUE_NUMBER,
    VALUE_RATING, /* a number of tenths */
    VALUE_FLAG,   /* a number, 0 or 1 */
    VALUE_WORD,
    VALUE_TEXT,
    VALUE_GRID,
    VALUE_CELLS, /* pairs of bytes: a cell and a digit */
    VALUE_SWAPS, /* pairs of bytes: two cells */
    VALUE_STEPS  /* a question, which the writer answers in its own style; NULL has none */
} value_type;

/* An array of fields ends with a NULL name. */
typedef struct {
    const char *name;
    value_type type;
    /* In the line format, what comes before the value, or stands for a flag that is set. NULL
     * leaves the field out. */
    const char *in_line;
    bool after_status; /* there, the status comes first */
    bool after_puzzle; /* or the puzzle does */
    bool is_optional;  /* JSON has it only where it has a value */
} field;

/* CSV has no room for lists. */
static inline bool has_column(const field *each)
{
    return each->type != VALUE_CELLS && each->type != VALUE_SWAPS;
}

typedef union {
    uint64_t number;
    const char *word;
    const sudoku_grid *grid;
    const sudoku_question *steps;
    struct {
        uint32_t start, size; /* in the results' `store` */
    } text, cells;
} value;

/* The last slot of a result with `instead` may hold a text that says why, for the formats of text.
 */
enum { MOST_VALUES = 5, REASON = MOST_VALUES - 1 };

typedef struct {
    uint32_t entry; /* the place of its puzzle in the list */
    outcome status;
    bool hidden;               /* it is counted, but not written */
    bool continues;            /* it is not the first result of its puzzle */
    uint8_t present;           /* a bit for each value that is not null */
    const char *instead;       /* words such as No Solution that stand in its place, or NULL */
    const sudoku_grid *puzzle; /* may be NULL */
    const sudoku_marks *marks; /* those that are part of that, or NULL */
    const sudoku_disguise *disguise; /* that it was given, and its kept grids are to get; or NULL */
    const sudoku_grid *grid;         /* for the formats that show grids */
    const sudoku_grid *starred;      /* cells of that to point at on a terminal, or NULL */
    value values[MOST_VALUES];
} result;

/* The file of a puzzle that was given on the command line. */
#define ARGUMENT_NAME "(argument)"

/* Some results in a row, all from one input. */
typedef struct {
    const result *at;
    size_t count;
    const char *store;
    const char *file;           /* NULL if the puzzles were not read, and then so is the next */
    const sudoku_list *puzzles; /* as they were read */
    uint64_t first;             /* how many puzzles came before that list */
} results;

static inline void set_value(result *made, int slot, value given)
{
    made->values[slot] = given;
    made->present |= (uint8_t)(1U << slot);
}

static inline bool has_value(const result *made, int slot)
{
    return (made->present >> slot & 1) != 0;
}

#endif
