/* read/json/collection.h: finds the records in a value of JSON that has been parsed.
 *
 * A record is the outermost value that holds just one puzzle. A value that holds more is a
 * collection, and its members are read in the same way.
 *
 *     {"version": 2, "data": [{"id": 1, "puzzle": P}, {"id": 2, "puzzle": Q}]}
 *     collection             collection
 *                             record                  record
 *
 * pandas saves a table column by column. There each member of the column of puzzles is a record.
 * To pair it with the other columns, the whole input would be held, so those are left out.
 *
 *     {"id": {"0": 7, "1": 8}, "puzzle": {"0": P, "1": Q}, "solution": {"0": S, "1": T}} */
#ifndef SUDOKU_READ_JSON_COLLECTION_H
#define SUDOKU_READ_JSON_COLLECTION_H

#include "read/record/record.h"

/* The fields of the value at hand, and what is known from the values before it. */
typedef struct {
    sudoku_records *records;
    sudoku_fields fields;
    sudoku_kind kind;
    sudoku_buffer header; /* the latest list of `columns`, each ending in a NUL */
    int width;
} sudoku_tree;

/* A collection is opened once so many of its members hold grids. Fewer could be the moves of one
 * game, before a field that names its puzzle. */
enum { MANY_GRIDS = 256 };

/* What is known of a collection. All zeros is nothing. */
typedef struct {
    bool is_skipped; /* none of its members is read */
    bool is_column;  /* each of them is a record */
    bool has_header; /* the tree's names the items of its rows, or of those in its `data` */

    /* Of an object. */
    bool has_puzzles, has_asked; /* in some member; in one that --column names */
    int listed;                  /* how many members a list with grids has, so far */
    int rows;                    /* of a column of puzzles, so far; 0 if it has none */
    sudoku_found first;          /* the first grid in that */
} sudoku_survey;

bool sudoku_is_collection(sudoku_tree *tree, int value);

/* Reads the records in a value that stands by itself. */
void sudoku_read_value(sudoku_tree *tree, int value);

/* Learns from a member of a collection, which need not have ended. */
void sudoku_survey_member(sudoku_tree *tree, int member, sudoku_survey *known);

/* How to read a member that has been surveyed. */
sudoku_survey sudoku_enter_member(sudoku_tree *tree, int member, const sudoku_survey *known);

/* Surveys and reads the members of a collection from `first` on. */
void sudoku_read_members(sudoku_tree *tree, int collection, int first, sudoku_survey *known);

/* Whether the name of the value says that it holds solutions, and it has no records of puzzles. */
bool sudoku_has_only_solutions(sudoku_fields *fields, int value);

/* Whether a whole grid is anywhere in the value. */
bool sudoku_has_grid(sudoku_fields *fields, int value);

#endif
