/* read/finding.h: what the user must be told of an input as a whole. Each is told once. */
#ifndef SUDOKU_READ_FINDING_H
#define SUDOKU_READ_FINDING_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    FOUND_PASSED_OVER,     /* a grid is left out although it does not fit; it may have a name */
    FOUND_FULL_GRID,       /* one without a label is read as a puzzle, among real ones */
    FOUND_COLUMN_LEFT_OUT, /* of JSON by columns, where all fields are wanted */

    /* To read on after these would take a guess, so the input ends there. */
    FOUND_TWO_FIELDS, /* both could be the answer; the other line is set if results went out since
                       */
    FOUND_TWO_GRIDS,  /* the same in free text */
    FOUND_IDLE_LABEL, /* a line without a grid could be the answer, or else the grid on the other */
    FOUND_NO_PUZZLE,  /* for this grid; one that it fits may be on the other line, below it */
    FOUND_LOOSE_GRID, /* it may or may not be under the label that was asked for */
    FOUND_COLUMNS     /* the field of that name is wanted, but is a column of JSON */
} sudoku_finding_kind;
enum { FIRST_STOP = FOUND_TWO_FIELDS, FINDING_KINDS = FOUND_COLUMNS + 1, FINDING_NAME_SIZE = 100 };

typedef struct {
    uint64_t line, other_line; /* the first is 0 until this has been found */
    char name[FINDING_NAME_SIZE], other_name[FINDING_NAME_SIZE];
} sudoku_finding;

/* All zeros is none. */
typedef struct {
    sudoku_finding at[FINDING_KINDS];
    bool has_stopped;
} sudoku_findings;

static inline void add_finding(sudoku_findings *findings, sudoku_finding_kind kind, uint64_t line,
                               uint64_t other_line, const char *name, const char *other_name)
{
    sudoku_finding *const added = &findings->at[kind];
    if (added->line != 0 || findings->has_stopped)
        return;
    *added = (sudoku_finding){.line = line, .other_line = other_line};
    snprintf(added->name, sizeof added->name, "%s", name);
    snprintf(added->other_name, sizeof added->other_name, "%s", other_name);
    findings->has_stopped = (int)kind >= FIRST_STOP;
}

#endif
