/* batch/counting.h: shares a few large counts among threads. */
#ifndef SUDOKU_BATCH_COUNTING_H
#define SUDOKU_BATCH_COUNTING_H

#include "solve/engine.h"

/* Like sudoku_count_each, on up to `jobs` threads; they start only if some count is large. With no
 * limit, even one puzzle is shared. Returns how many threads ran. */
int count_on_threads(sudoku_engine engine, int jobs, const sudoku_grid *puzzles, size_t size,
                     uint64_t limit, uint64_t *counts);

#endif
