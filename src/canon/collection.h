/* canon/collection.h: a set of positions, to tell which have been met before.
 *
 * Each takes 41 bytes, and up to 16 more in the table that finds it. */
#ifndef SUDOKU_CANON_COLLECTION_H
#define SUDOKU_CANON_COLLECTION_H

#include <stdbool.h>

#include "sudoku.h"

typedef struct sudoku_collection sudoku_collection;

/* Returns NULL when out of memory. */
sudoku_collection *sudoku_collection_new(void);
void sudoku_collection_free(sudoku_collection *collection); /* takes NULL too */

/* Adds a position, and says whether it is new. Grids are compared whole; marks, which may be NULL,
 * by a hash of 64 bits. Returns false when out of memory. */
bool sudoku_collect(sudoku_collection *collection, const sudoku_grid *grid,
                    const sudoku_marks *marks, bool *is_new);

bool sudoku_has_collected(const sudoku_collection *collection, const sudoku_grid *grid,
                          const sudoku_marks *marks);

#endif
