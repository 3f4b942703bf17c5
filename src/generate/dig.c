#include "generate/dig.h"

#include <stdlib.h>

#include "canon/canon.h"
#include "core/bits.h"

/* Backtracking with the digits in random order, which can reach every full grid. `used` has a bit
 * for each digit in each house. */
static bool fill(sudoku_grid *grid, int cell, uint16_t used[HOUSES], sudoku_random *random)
{
    if (cell == CELLS)
        return true;
    uint16_t *const row = &used[FIRST_ROW + row_of(cell)];
    uint16_t *const column = &used[FIRST_COLUMN + column_of(cell)];
    uint16_t *const box = &used[FIRST_BOX + box_of(cell)];

    uint8_t digits[DIGITS];
    int left = 0;
    for (unsigned rest = 0777U & ~(unsigned)(*row | *column | *box); rest != 0; rest &= rest - 1)
        digits[left++] = (uint8_t)lowest_bit(rest);
    while (left > 0) {
        uint8_t *const drawn = &digits[sudoku_random_below(random, left)];
        const uint16_t bit = (uint16_t)(1U << *drawn);
        grid->cells[cell] = (uint8_t)(*drawn + 1);
        *drawn = digits[--left];
        *row ^= bit, *column ^= bit, *box ^= bit;
        if (fill(grid, cell + 1, used, random))
            return true;
        *row ^= bit, *column ^= bit, *box ^= bit;
    }
    return false;
}

void sudoku_fill_grid(sudoku_random *random, sudoku_grid *solution)
{
    uint16_t used[HOUSES] = {0};
    fill(solution, 0, used, random);
    sudoku_shuffle(solution, random, solution); /* so that the top band is like the others */
}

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
