#include "read/queue.h"

#include <stdlib.h>

void sudoku_queue_add(sudoku_queue *queue, const sudoku_entry *entry)
{
    if (queue->count == queue->capacity) {
        const size_t capacity = queue->capacity + queue->capacity / 2 + 4;
        sudoku_entry *entries = realloc(queue->entries, capacity * sizeof *entries);
        if (entries == NULL) {
            queue->failed = true;
            return;
        }
        queue->entries = entries;
        queue->capacity = capacity;
    }
    queue->entries[queue->count++] = *entry;
}

void sudoku_queue_add_fault(sudoku_queue *queue, uint64_t line, sudoku_fault fault)
{
    sudoku_queue_add(queue, &(sudoku_entry){.line = line, .fault = fault});
}

void sudoku_queue_drain(sudoku_queue *queue, sudoku_puzzle_list *list)
{
    for (; queue->taken < queue->count && list->count < list->capacity; list->count++) {
        const sudoku_entry *entry = &queue->entries[queue->taken++];
        list->grids[list->count] = entry->grid;
        list->lines[list->count] = entry->line;
        list->faults[list->count] = entry->fault;
    }
    if (queue->taken == queue->count)
        queue->taken = queue->count = 0;
}
