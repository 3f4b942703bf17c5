/* solve/backtrack.h: the plain algorithm. It defines the right answer for every other engine. */
#ifndef SUDOKU_SOLVE_BACKTRACK_H
#define SUDOKU_SOLVE_BACKTRACK_H

#include <stdbool.h>

#include "sudoku.h"

/* Receives a solution, and returns whether to look for another. */
typedef bool sudoku_visitor(const sudoku_grid *solution, void *context);

typedef struct {
    sudoku_visitor *visit;
    void *context;
    void (*see_move)(int cell, int before, int after,
                     void *context); /* may be NULL; 0 is a blank */
} sudoku_watcher;

/* Visits the solutions in reading order, which is that of their 81 digits read as one number. Some
 * grids take it hours. */
void sudoku_backtrack(const sudoku_grid *placed, const sudoku_marks *marks, sudoku_watcher watcher);

#endif
