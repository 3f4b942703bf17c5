/* read/list.h: what the reader is asked for, and the list in which it hands puzzles over. */
#ifndef SUDOKU_READ_LIST_H
#define SUDOKU_READ_LIST_H

#include "read/fault.h"
#include "sudoku.h"
#include "text/buffer.h"

enum { MOST_KEPT = 64 };

/* All zeros asks for the puzzles of a file, and nothing else. A field is named by the header or by
 * its key, or else by its number from 1. */
typedef struct {
    bool typed;     /* a person waits at a terminal, so the ninth row settles a grid */
    bool each_line; /* every line is one record */
    bool answers;   /* a grid labelled as a solution counts even without a puzzle */
    const char *column, *second_column;

    /* What is wanted besides. With `second` or `source`, a puzzle in free text waits for what
     * follows it, which may be its second grid. */
    bool second, source;
    const char *const *kept;
    int kept_count;

    bool rule_only; /* for tests: no short cuts for regular layouts */
} sudoku_wishes;

typedef enum {
    SECOND_NONE,
    SECOND_EMPTY, /* it has a field for one, with nothing in it */
    SECOND_UNREADABLE,
    SECOND_READ
} sudoku_second;

/* A damaged puzzle keeps its place: it has a fault, an empty grid, and the line to be named. */
typedef struct {
    uint64_t line; /* where the puzzle starts, from 1 */
    sudoku_fault fault;
    sudoku_second second; /* if that was wanted */
    bool has_marks;
    bool solves_previous; /* it is a full grid without a label, and solves the puzzle before it */
} sudoku_entry;

/* Puzzles in input order. All zeros is a list with no room. */
typedef struct {
    size_t count, capacity;
    sudoku_grid *grids;
    sudoku_entry *entries;
    sudoku_grid *seconds; /* if wanted */
    sudoku_marks *marks;  /* NULL until some entry has marks */
    size_t *text_starts;  /* if any text is wanted: where each entry's strings start in `texts` */
    sudoku_buffer texts;
} sudoku_list;

/* Empties the list, and gives it room for `capacity` puzzles. False if memory is short. */
bool sudoku_list_reset(sudoku_list *list, size_t capacity, const sudoku_wishes *wishes);
void sudoku_list_free(sudoku_list *list);

/* Long records fill a list before their number does. */
static inline bool is_full(const sudoku_list *list)
{
    enum { MOST_TEXT = 2 << 20 };
    return list->count == list->capacity || list->texts.length >= MOST_TEXT;
}

static inline const sudoku_marks *marks_at(const sudoku_list *list, size_t i)
{
    return list->entries[i].has_marks ? &list->marks[i] : NULL;
}

/* The strings of an entry follow one another in this order. */
enum {
    TEXT_SOURCE, /* the record as it was written, ending in a line end */
    TEXT_HEADER, /* the header of its table likewise, if it is the first under that; or "" */
    TEXT_KEPT    /* and one for each field that is kept */
};

/* Each starts with a byte that says whether it is there. */
enum { TEXT_ABSENT = '-', TEXT_PRESENT = '+' };

/* One of an entry's strings, which must have been wanted. NULL for a field that it lacks. */
const char *sudoku_list_text(const sudoku_list *list, size_t i, int which);

#endif
