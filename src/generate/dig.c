#include "generate/dig.h"

#include <stdlib.h>

typedef struct {
    uint8_t order[CELLS];
    uint8_t tried; /* how many cells of `order` */
} cell_queue;

/* Writes the puzzle less its next group of givens. Returns false when all have been tried. */
static bool next_trial(const sudoku_grid *puzzle, sudoku_symmetry symmetry, cell_queue *queue,
                       sudoku_grid *trial)
{
    while (queue->tried < CELLS) {
        const int cell = queue->order[queue->tried++];
        if (puzzle->cells[cell] == 0 || !sudoku_leads_group(puzzle, cell, symmetry))
            continue;
        *trial = *puzzle;
        sudoku_erase_group(trial, cell, symmetry);
        return true;
    }
    return false;
}

sudoku_status sudoku_dig(sudoku_engine engine, sudoku_symmetry symmetry, sudoku_grid *puzzles,
                         sudoku_random *randoms, size_t size)
{
    if (size == 0)
        return SUDOKU_OK;
    cell_queue *queues = calloc(size, sizeof *queues);
    sudoku_grid *trials = calloc(size, sizeof *trials);
    size_t *origins = calloc(size, sizeof *origins);
    uint64_t *counts = calloc(size, sizeof *counts);
    const bool allocated = queues != NULL && trials != NULL && origins != NULL && counts != NULL;

    for (size_t i = 0; allocated && i < size; i++)
        sudoku_random_order(&randoms[i], queues[i].order, CELLS);
    /* One pass is enough: a given that is needed stays needed when others go. */
    for (bool digging = allocated; digging;) {
        size_t trial_count = 0;
        for (size_t i = 0; i < size; i++)
            if (next_trial(&puzzles[i], symmetry, &queues[i], &trials[trial_count]))
                origins[trial_count++] = i;
        sudoku_count_each(engine, trials, trial_count, 2, counts);
        for (size_t i = 0; i < trial_count; i++)
            if (counts[i] == 1)
                puzzles[origins[i]] = trials[i];
        digging = trial_count > 0;
    }

    free(queues);
    free(trials);
    free(origins);
    free(counts);
    return allocated ? SUDOKU_OK : SUDOKU_NO_MEMORY;
}
