/* read/record/choose.h: which fields of a record are puzzles, and which are second grids.
 *
 * Cells decide, and names break ties. In
 *
 *     id,board,attempt,answer
 *     7,53..7...,534.7...,534678912...
 *
 * `attempt` is a second grid because it keeps most givens of `board`, and `answer` because it is
 * full, and also by its name. Any other whole grid is a puzzle, unless the record has a field of
 * its own named just `puzzle` or `quiz`, or it is a mask of 0 and 1. Something less than a whole
 * grid counts only where a puzzle is due: by that name, by the plan, or for want of any other. */
#ifndef SUDOKU_READ_RECORD_CHOOSE_H
#define SUDOKU_READ_RECORD_CHOOSE_H

#include "read/list.h"
#include "read/record/chat.h"

enum { MOST_PLANNED = 8 };

typedef struct {
    uint32_t keys[MOST_PLANNED]; /* as from sudoku_path_key */
    int count;
} sudoku_keys;

/* Where earlier records of a kind had their grids. All zeros is no plan. */
typedef struct {
    sudoku_keys puzzles, seconds;
} sudoku_plan;

/* A field that holds a grid, or should. */
typedef struct {
    int field;
    uint32_t key;
    sudoku_content content;
    sudoku_reading reading;
    bool is_planned, is_named_puzzle, is_named_solution;
    bool is_puzzle;
} sudoku_candidate;

/* Set `options`, and all else to zero. It can be used again and again. */
typedef struct {
    const sudoku_read_options *options;
    sudoku_candidate *at; /* in the order of their fields */
    int count, puzzles;
    size_t capacity;
    bool by_name; /* a field of the record's own is named as its one puzzle */
} sudoku_choice;

/* A record with a field past a limit has one puzzle, with that fault. */
void sudoku_choose(sudoku_choice *choice, sudoku_fields *fields, int root, const sudoku_plan *plan);

/* Whether two members of one value stand for things of a kind, as those of a list do, and `grid1`
 * and `grid2`. The messages of a chat do not: together they are one record. */
bool sudoku_are_alike(sudoku_fields *fields, int a, int b);

static inline bool has_key(const sudoku_keys *set, uint32_t key)
{
    for (int i = 0; i < set->count; i++)
        if (set->keys[i] == key)
            return true;
    return false;
}

static inline void add_key(sudoku_keys *set, uint32_t key)
{
    if (set->count < MOST_PLANNED && !has_key(set, key))
        set->keys[set->count++] = key;
}

static inline bool has_blanks(const sudoku_candidate *each)
{
    return each->content == HOLDS_WHOLE && each->reading.puzzle.blanks > 0;
}

enum { NESTING_LIMIT = 64 };

#endif
