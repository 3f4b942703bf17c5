/* read/record/extras.h: a record, and the fields that are kept or passed over beside its puzzle.
 *
 * These calls take a record whose fields sudoku_choose has just sorted out. */
#ifndef SUDOKU_READ_RECORD_EXTRAS_H
#define SUDOKU_READ_RECORD_EXTRAS_H

#include "read/event.h"
#include "read/record/choose.h"
#include "text/names.h"

enum { MOST_NAMES_OF_A_KIND = 64 };

/* What a front end remembers of its records. All zeros is nothing. */
typedef struct {
    sudoku_plan plan;
    uint32_t names[MOST_NAMES_OF_A_KIND]; /* the keys of the members of the record that made it */
    int name_count;
} sudoku_kind;

typedef struct {
    sudoku_fields *fields;
    int root;
    sudoku_kind *kind;
    sudoku_span source;
    sudoku_text header; /* as written, if this is the first record under it */
    char delimiter;     /* 0 for JSON */
    int missing;        /* how many fields a row lacks; below 0 if it has too many */
    bool is_listed;     /* it stands where a record would: in a table, in a list or at the top */
    bool is_due;        /* it is a record whatever it holds, as a row is */
    bool is_cut;        /* it is a row with too few fields, or too many */
} sudoku_record;

static inline int field_named(const sudoku_record *record, int from, const char *name)
{
    return sudoku_field_named(record->fields, record->root, from, name);
}

/* The field that holds the grid of that name, nearest to the field `from`; or -1. `puzzle` stands
 * for the grid in {"puzzle": {"cells": ...}}, and the first of 81 columns for them all. */
int sudoku_grid_named(const sudoku_record *record, int from, const char *name);

typedef struct {
    sudoku_buffer texts; /* tagged as in a list */
    sudoku_trace *trace;
    sudoku_names names; /* of the latest record, so that none comes twice */
} sudoku_kept_fields;

/* Adds the fields that are to be kept with the puzzle in that field. */
void sudoku_put_kept(sudoku_kept_fields *kept, const sudoku_choice *choice,
                     const sudoku_record *record, int puzzle);

/* The name of a field whose grid is passed over although it does not fit the puzzle, or NULL. */
const char *sudoku_name_passed_over(const sudoku_choice *choice, const sudoku_record *record,
                                    const sudoku_found *puzzle, int second);

#endif
