/* read/plan.h: which fields of a record hold its puzzle, and which its second grid.
 *
 * A field is chosen by its name (read/label.h), and else by what it holds. */
#ifndef SUDOKU_READ_PLAN_H
#define SUDOKU_READ_PLAN_H

#include "read/field.h"

enum { MOST_PLANNED = 8 };

/* Fields by their keys: the place in CSV, a hash of the name in JSON. All zeros is no plan. */
typedef struct {
    uint32_t puzzles[MOST_PLANNED];
    int count;
    uint32_t second; /* or 0 */
    bool has_blanks; /* its first puzzle had, so a full grid is not likely to be one */
    bool by_content; /* no name vouches for it, so a record that clearly differs may change it */
} sudoku_plan;

/* A record, and what choosing among its fields needs. */
typedef struct {
    const sudoku_record *record;
    sudoku_plan *plan;
    const char *second_column; /* the user's choice, or NULL */
    sudoku_buffer *scratch;
} sudoku_choice;

/* How good a claim a field has to be the puzzle. */
typedef enum {
    CLAIM_NONE,
    CLAIM_SECOND, /* a grid that is named as a solution */
    CLAIM_NAME,   /* this and the next only keep such a grid from standing in for the puzzle */
    CLAIM_REMNANT,
    CLAIM_CONTENT,
    CLAIM_LOST, /* named as the puzzle, but without one */
    CLAIM_GRID,
    CLAIM_PUZZLE
} sudoku_claim;

/* Returns the best claim, and marks the fields that have it. Several grids whose claims are only
 * their content or a likely name are all puzzles; otherwise the first field wins. */
sudoku_claim sudoku_choose_puzzles(const sudoku_choice *at, bool chosen[MOST_FIELDS]);

/* Returns NULL if there is none. Once that is clear, it enters the plan. */
sudoku_field *sudoku_choose_second(const sudoku_choice *at, const sudoku_field *puzzle);

/* Whether the record has the plan's fields, and gives no cause to doubt it. */
bool sudoku_follows_plan(const sudoku_choice *at);

/* Why a record's puzzle is missing. In one of our own, the status says so. */
sudoku_fault_kind sudoku_why_lost(const sudoku_record *record);

static inline sudoku_content content_of(const sudoku_choice *at, sudoku_field *field)
{
    return sudoku_field_content(field, at->scratch);
}

#endif
