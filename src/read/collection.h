/* read/collection.h: finds the records in a value of JSON that has been parsed.
 *
 * A record is the outermost value that holds just one puzzle. A value that holds more is a
 * collection, and its members are read in the same way.
 *
 *     {"version": 2, "data": [{"id": 1, "puzzle": P}, {"id": 2, "puzzle": Q}]}
 *     collection             collection
 *                             record                  record */
#ifndef SUDOKU_READ_COLLECTION_H
#define SUDOKU_READ_COLLECTION_H

#include "read/record.h"

/* Set `records` and `fields.input`, and all else to zero. */
typedef struct {
    sudoku_records *records;
    sudoku_fields fields;
    sudoku_kind kind;
} sudoku_tree;

bool sudoku_is_collection(sudoku_tree *tree, int value);

/* Reads the records in the value. */
void sudoku_read_value(sudoku_tree *tree, int value);

/* The same for the members of a collection from `first` on. A list of solutions is left out if the
 * collection has puzzles, as *has_puzzles comes to say. */
void sudoku_read_members(sudoku_tree *tree, int collection, int first, bool *has_puzzles);

/* Whether a whole grid is anywhere in the value. */
bool sudoku_has_grid(sudoku_fields *fields, int value);

#endif
