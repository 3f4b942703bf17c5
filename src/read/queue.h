/* read/queue.h: puzzles that are settled but not yet taken. One line, or one run of rows, can
 * yield more of them than the caller has room for. */
#ifndef SUDOKU_READ_QUEUE_H
#define SUDOKU_READ_QUEUE_H

#include "read/reader.h"

typedef struct {
    uint64_t line;
    sudoku_fault fault;
    sudoku_grid grid; /* empty if there is a fault */
} sudoku_entry;

/* All zeros is an empty queue. */
typedef struct {
    sudoku_entry *entries;
    size_t taken, count, capacity;
    bool failed; /* an entry was lost for want of memory */
} sudoku_queue;

void sudoku_queue_add(sudoku_queue *queue, const sudoku_entry *entry);
void sudoku_queue_add_fault(sudoku_queue *queue, uint64_t line, sudoku_fault fault);

/* Moves entries to the list until it is full or the queue is empty. */
void sudoku_queue_drain(sudoku_queue *queue, sudoku_puzzle_list *list);

#endif
