/* read/puzzles.h: finds the puzzles that stand within one line.
 *
 * A stretch of 81 cells is a puzzle, and another long stretch is a damaged one. A full grid beside
 * a puzzle, even a damaged one, is its solution and is left out. */
#ifndef SUDOKU_READ_PUZZLES_H
#define SUDOKU_READ_PUZZLES_H

#include "read/queue.h"
#include "read/stretch.h"

/* A puzzle, whole or damaged, or a solution. */
typedef struct {
    sudoku_entry entry;
    int blanks;
    bool after_vacancy; /* the field before it is empty, or holds something like `n/a` */
} sudoku_find;

/* Set `out` and `line`, and all else to zero. */
typedef struct {
    sudoku_queue *out;
    uint64_t line;
    bool whole; /* some stretch had 81 cells */

    sudoku_find last; /* held back until it is known whether it has a partner */
    bool has_last;

    /* The stretches since the last find: all of them, the long ones, and the longest short one. */
    sudoku_tally rest, damage;
    int remnant;

    bool after_name; /* the latest stretch could be a name, an id or another grid */
} sudoku_finder;

void sudoku_finder_add(sudoku_finder *finder, const sudoku_stretch *stretch);

/* At the end of the line: queues what is still held. */
void sudoku_finder_end(sudoku_finder *finder);

#endif
