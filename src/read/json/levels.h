/* read/json/levels.h: the values of JSON that have begun and not ended, and how much of them is
 * held.
 *
 * A value that proves to be a long collection is opened: from then on each member is read and
 * forgotten as it ends, so a list of any length needs the memory of one record. */
#ifndef SUDOKU_READ_JSON_LEVELS_H
#define SUDOKU_READ_JSON_LEVELS_H

#include "read/json/collection.h"
#include "read/json/token.h"

/* A value with more fields than this is opened if it is a collection, and else refused. */
enum { MOST_FIELDS_HELD = 1 << 17 };

/* A list or an object that has not ended. */
typedef struct {
    int field;
    int grids;           /* how many of its members so far hold a whole grid */
    sudoku_survey known; /* once it is opened */
    bool is_pair;        /* it stands for a key that is a grid, and that key's value */
} sudoku_level;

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

static inline sudoku_field *level_field(const sudoku_json *json, int level)
{
    return &json->tree.fields.at[json->levels[level].field];
}

static inline const sudoku_read_options *options_of(const sudoku_json *json)
{
    return json->tree.records->choice.options;
}

/* Takes the input up to that offset, which is on that line: there is no going back before it. */
static inline void commit_input(sudoku_json *json, uint64_t offset, uint64_t line)
{
    if (offset > json->input->start)
        sudoku_input_advance(json->input, offset, line - json->input->line);
}

/* Makes the unfinished values end with the fields so far, so that they can be looked at. */
static inline void end_levels_here(sudoku_json *json)
{
    for (int level = 0; level < json->depth; level++)
        level_field(json, level)->end = json->tree.fields.count;
}

static inline void refuse_json(sudoku_json *json, sudoku_fault fault, uint64_t line,
                               sudoku_span source)
{
    sudoku_refuse_record(json->tree.records, &(sudoku_record){.source = source}, fault, line);
}

/* Drops all levels. The input has been taken if it has moved on from `start`. */
static inline sudoku_claim leave_json(sudoku_json *json, uint64_t start)
{
    json->state = JSON_IDLE;
    json->depth = json->opened = 0;
    json->excess = 0;
    return json->input->start > start ? TAKEN : NOT_MINE;
}

/* After it has been read, a member can only be asked for by --keep, and only if it is small. */
bool sudoku_copy_for_keeping(sudoku_json *json, int member);

/* Opens the outermost levels, so many in all, and reads the members that they have so far. */
void sudoku_open_levels(sudoku_json *json, int count);

/* Counts a member that has just ended, and says whether its level is now to be opened. A list at
 * the top is opened early, so that a program gets each answer at once. */
bool sudoku_should_open(sudoku_json *json, int member);

/* Whether a member that has just ended is one more of a long list with no trace of a puzzle in it,
 * such as the log-probabilities of a reply. */
bool sudoku_is_needless(sudoku_json *json, int member);

/* Opens the levels that are too large to hold. One that is a record is refused. */
void sudoku_keep_within_limits(sudoku_json *json);

#endif
