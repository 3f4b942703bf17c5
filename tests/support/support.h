/* support.h: cmocka, and what several tests share. Tests run from the top of the source tree. */
#ifndef SUDOKU_TESTS_SUPPORT_H
#define SUDOKU_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "core/grid.h"
#include "core/random.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define EXAMPLE "........4.2875..3..31..2...65.237.......9.......681.59...9..86..9..2431.5........"
#define EXAMPLE_SOLUTION                                                                           \
    "765319284428756931931842576659237148187495623342681759214973865896524317573168492"

/* The grid that 81 characters spell; all but the digits 1-9 are blanks. */
sudoku_grid grid_of(const char *text);

void assert_same_grid(const sudoku_grid *found, const sudoku_grid *wanted);

/* Counts up to the limit with `search`. Unless it is NULL, `solution` receives one. */
uint64_t count_solutions_of(const sudoku_grid *puzzle, uint64_t limit, sudoku_grid *solution);

/* Fails the test unless the puzzle has exactly one. */
sudoku_grid solution_of(const sudoku_grid *puzzle);

/* A visitor that keeps the first solutions in a list, which starts as all zeros. */
enum { KEPT = 40 };
typedef struct {
    sudoku_grid grids[KEPT];
    size_t count;
} solution_list;
bool keep_solution(const sudoku_grid *solution, void *list);

/* A random full grid, and a random choice of `givens` cells of a grid. */
sudoku_grid random_solution(sudoku_random *random);
sudoku_grid random_givens(sudoku_random *random, const sudoku_grid *grid, int givens);

/* A grid of any kind with at least that many givens: sparse or full, and often with a typo that
 * leaves it clashing or unsolvable. */
sudoku_grid random_grid(sudoku_random *random, int fewest_givens);

/* A random puzzle that needs every one of its givens. */
sudoku_grid minimal_puzzle(sudoku_random *random);

/* Opens a file in the folder that SUDOKU_CORPUS names; skips the test if the variable is unset.
 * With SUDOKU_SAMPLE=N, the file has only every Nth line. */
FILE *open_corpus(const char *name);

/* The N of SUDOKU_SAMPLE, or 1. A run under a sanitizer takes only every Nth of many cases. */
long sampling_step(void);

#endif
