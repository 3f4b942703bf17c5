/* Puzzles for the tests of both ladders. */
#ifndef SUDOKU_TESTS_EXPLAIN_PUZZLES_H
#define SUDOKU_TESTS_EXPLAIN_PUZZLES_H

#include "support/support.h"

#include "solve/search.h"

/* A random puzzle that needs every one of its givens. */
static sudoku_grid minimal_puzzle(sudoku_random *random)
{
    sudoku_grid puzzle = random_solution(random);
    uint8_t order[CELLS];
    sudoku_random_order(random, order, CELLS);
    for (int i = 0; i < CELLS; i++) {
        sudoku_grid fewer = puzzle;
        fewer.cells[order[i]] = 0;
        if (sudoku_search_count(&fewer, 2, NULL) == 1)
            puzzle = fewer;
    }
    return puzzle;
}

#endif
