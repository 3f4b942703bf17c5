/* solve/diagnose.h: finds the slip in a puzzle that has no solution, or several. */
#ifndef SUDOKU_SOLVE_DIAGNOSE_H
#define SUDOKU_SOLVE_DIAGNOSE_H

#include "core/grid.h"
#include "solve/engine.h"

enum { DIAGNOSIS_LIMIT = 1000 };

typedef struct {
    uint8_t cell, digit; /* digit 0 erases */
} sudoku_change;

typedef struct {
    uint64_t solutions; /* up to DIAGNOSIS_LIMIT */

    /* Givens that cannot all hold, though they can if any one is left out. Empty if there is a
     * solution; the two cells of sudoku_find_conflict if there is a conflict. */
    sudoku_grid culprits;

    /* Every change of one cell that leaves exactly one solution, by cell and digit. */
    sudoku_change fixes[CELLS * DIGITS];
    int fix_count;
} sudoku_diagnosis;

/* The puzzle must not have exactly one solution. */
void sudoku_diagnose(sudoku_engine engine, const sudoku_grid *puzzle, sudoku_diagnosis *out);

#endif
