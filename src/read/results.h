/* read/results.h: reads back the results of an earlier command where the general rule would not
 * give one entry for each: verdicts that stand in place of a puzzle, and JSON records, whose other
 * fields may hold anything. */
#ifndef SUDOKU_READ_RESULTS_H
#define SUDOKU_READ_RESULTS_H

#include "read/queue.h"
#include "read/text.h"

/* If the line is such a result, adds its entries to an empty queue and returns true. */
bool sudoku_read_result(sudoku_text text, uint64_t line, sudoku_queue *out);

#endif
