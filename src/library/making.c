/* The calls of sudoku.h that make and compare puzzles. */
#include "sudoku.h"

#include <stdlib.h>

#include "canon/canon.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "library/valid.h"

static sudoku_status generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              sudoku_harvest *harvest)
{
    sudoku_candidate *candidates = malloc(MAX_STRETCH * sizeof *candidates);
    sudoku_status status = candidates != NULL ? SUDOKU_OK : SUDOKU_NO_MEMORY;
    while (status == SUDOKU_OK && sudoku_wants_more(harvest, request, count)) {
        const size_t size = sudoku_stretch_size(request, harvest->tried, count);
        status = sudoku_make_candidates(sudoku_best_engine(), request, false, harvest->tried, size,
                                        candidates);
        for (size_t i = 0;
             status == SUDOKU_OK && i < size && sudoku_wants_more(harvest, request, count); i++)
            if (sudoku_reap(harvest, &candidates[i]))
                puzzles[harvest->made - 1] = candidates[i].puzzle;
    }
    free(candidates);
    return status == SUDOKU_OK && harvest->made < count ? SUDOKU_GAVE_UP : status;
}

sudoku_status sudoku_generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              size_t *made)
{
    const bool valid = (unsigned)request->symmetry < SYMMETRIES && request->min_tenths >= 0 &&
                       sudoku_can_meet(request);
    sudoku_harvest harvest = {0};
    const sudoku_status status =
        valid ? generate(request, puzzles, count, &harvest) : SUDOKU_INVALID;
    if (made != NULL)
        *made = (size_t)harvest.made;
    return status;
}

sudoku_status sudoku_canon(const sudoku_grid *puzzle, sudoku_grid *canonical)
{
    if (!is_valid(puzzle))
        return SUDOKU_INVALID;
    sudoku_canonical_form(puzzle, canonical);
    return SUDOKU_OK;
}
