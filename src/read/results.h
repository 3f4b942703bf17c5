/* read/results.h: reads back the results of an earlier command. */
#ifndef SUDOKU_READ_RESULTS_H
#define SUDOKU_READ_RESULTS_H

#include "read/queue.h"
#include "read/text.h"

/* Reads what a program wrote where the rule would not give one entry for each result: a verdict in
 * place of a puzzle, a JSON record, whose other fields may hold anything, or a solution under its
 * own key. If the line is one of those, adds its entries to an empty queue and returns true. */
bool sudoku_read_result(sudoku_text text, uint64_t line, sudoku_queue *out);

#endif
