/* batch/counting.h: shares one long count among threads. */
#ifndef SUDOKU_BATCH_COUNTING_H
#define SUDOKU_BATCH_COUNTING_H

#include "solve/engine.h"

/* Counts all the solutions on up to `jobs` threads, which start only if there are many. Raises
 * *threads to how many ran. */
uint64_t count_on_threads(sudoku_engine engine, int jobs, const sudoku_grid *puzzle, int *threads);

#endif
