/* The calls of sudoku.h that make and compare puzzles. */
#include "sudoku.h"

#include <stdlib.h>

#include "canon/canon.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "library/valid.h"

static sudoku_status generate(const sudoku_order *order, sudoku_grid *puzzles, size_t count,
                              sudoku_run *run)
{
    sudoku_attempt *attempts = malloc(MAX_BATCH * sizeof *attempts);
    sudoku_status status = attempts != NULL ? SUDOKU_OK : SUDOKU_NO_MEMORY;
    for (uint64_t first = 0; status == SUDOKU_OK && sudoku_run_goes_on(run, order, count);) {
        const size_t size = sudoku_batch_size(order, first, count);
        status = sudoku_make_attempts(sudoku_best_engine(), order, first, size, attempts);
        for (size_t i = 0; status == SUDOKU_OK && i < size && sudoku_run_goes_on(run, order, count);
             i++)
            if (sudoku_take_attempt(run, &attempts[i]))
                puzzles[run->made - 1] = attempts[i].puzzle;
        first += size;
    }
    free(attempts);
    return status == SUDOKU_OK && run->made < count ? SUDOKU_GAVE_UP : status;
}

sudoku_status sudoku_generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              size_t *made)
{
    const sudoku_order order = {.seed = request->seed,
                                .symmetry = request->symmetry,
                                .min_rating = request->min_tenths,
                                .max_rating = request->max_tenths,
                                .tries = request->tries};
    const bool valid = (unsigned)order.symmetry < SYMMETRIES && order.min_rating >= 0 &&
                       sudoku_why_impossible(&order) == NULL;
    sudoku_run run = {0};
    const sudoku_status status = valid ? generate(&order, puzzles, count, &run) : SUDOKU_INVALID;
    if (made != NULL)
        *made = (size_t)run.made;
    return status;
}

sudoku_status sudoku_canon(const sudoku_grid *puzzle, sudoku_grid *canonical)
{
    if (!is_valid(puzzle))
        return SUDOKU_INVALID;
    sudoku_canonical_form(puzzle, canonical);
    return SUDOKU_OK;
}
