#include "generate/dig.h"

#include <stdlib.h>

#include "core/grid.h"

const char *const sudoku_symmetry_names[SYMMETRIES] = {"none",   "rotate180", "rotate90",
                                                       "mirror", "flip",      "diagonal"};

static int image_of(int cell, sudoku_symmetry symmetry)
{
    const int row = row_of(cell), column = column_of(cell);
    switch (symmetry) {
    case SUDOKU_SYMMETRY_ROTATE180:
        return 9 * (8 - row) + 8 - column;
    case SUDOKU_SYMMETRY_ROTATE90:
        return 9 * column + 8 - row;
    case SUDOKU_SYMMETRY_MIRROR:
        return 9 * row + 8 - column;
    case SUDOKU_SYMMETRY_FLIP:
        return 9 * (8 - row) + column;
    case SUDOKU_SYMMETRY_DIAGONAL:
        return 9 * column + row;
    default:
        return cell;
    }
}

typedef struct {
    uint8_t order[CELLS];
    uint8_t tried; /* how many cells of `order` */
} progress;

/* Each group is tried once, in the turn of its first given. */
static bool leads_group(const sudoku_grid *puzzle, int cell, sudoku_symmetry symmetry)
{
    int other = image_of(cell, symmetry);
    while (other > cell || (other < cell && puzzle->cells[other] == 0))
        other = image_of(other, symmetry);
    return other == cell;
}

/* Writes the puzzle less its next group of givens. Returns false when all have been tried. */
static bool next_trial(const sudoku_grid *puzzle, sudoku_symmetry symmetry, progress *at,
                       sudoku_grid *trial)
{
    while (at->tried < CELLS) {
        const int cell = at->order[at->tried++];
        if (puzzle->cells[cell] == 0 || !leads_group(puzzle, cell, symmetry))
            continue;
        *trial = *puzzle;
        for (int other = image_of(cell, symmetry); other != cell; other = image_of(other, symmetry))
            trial->cells[other] = 0;
        trial->cells[cell] = 0;
        return true;
    }
    return false;
}

sudoku_status sudoku_dig(sudoku_engine engine, sudoku_symmetry symmetry, sudoku_grid *puzzles,
                         sudoku_random *randoms, size_t size)
{
    if (size == 0)
        return SUDOKU_OK;
    progress *progresses = calloc(size, sizeof *progresses);
    sudoku_grid *trials = calloc(size, sizeof *trials);
    size_t *origins = calloc(size, sizeof *origins);
    uint64_t *counts = calloc(size, sizeof *counts);
    const bool allocated =
        progresses != NULL && trials != NULL && origins != NULL && counts != NULL;

    for (size_t i = 0; allocated && i < size; i++)
        sudoku_random_order(&randoms[i], progresses[i].order, CELLS);
    /* One pass is enough: a given that is needed stays needed when others go. */
    for (bool digging = allocated; digging;) {
        size_t trial_count = 0;
        for (size_t i = 0; i < size; i++)
            if (next_trial(&puzzles[i], symmetry, &progresses[i], &trials[trial_count]))
                origins[trial_count++] = i;
        sudoku_count_each(engine, trials, trial_count, 2, counts);
        for (size_t i = 0; i < trial_count; i++)
            if (counts[i] == 1)
                puzzles[origins[i]] = trials[i];
        digging = trial_count > 0;
    }

    free(progresses);
    free(trials);
    free(origins);
    free(counts);
    return allocated ? SUDOKU_OK : SUDOKU_NO_MEMORY;
}
