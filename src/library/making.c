/* The calls of sudoku.h that make and compare puzzles. */
#include "sudoku.h"

#include <stdlib.h>

#include "canon/canon.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "library/valid.h"

static sudoku_status generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              size_t *made, sudoku_candidate *candidates)
{
    const uint64_t tries = request->tries != 0 ? request->tries : DEFAULT_TRIES;
    for (uint64_t tried = 0, misses = 0; *made < count;) {
        const size_t size = sudoku_stretch_size(request, tried, count);
        if (sudoku_make_candidates(sudoku_best_engine(), request, false, tried, size, candidates) !=
            SUDOKU_OK)
            return SUDOKU_NO_MEMORY;
        tried += size;
        for (size_t i = 0; i < size && *made < count; i++) {
            misses = candidates[i].fits ? 0 : misses + 1;
            if (misses == tries)
                return SUDOKU_GAVE_UP;
            if (candidates[i].fits)
                puzzles[(*made)++] = candidates[i].puzzle;
        }
    }
    return SUDOKU_OK;
}

sudoku_status sudoku_generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              size_t *made)
{
    size_t unwanted;
    made = made != NULL ? made : &unwanted;
    *made = 0;
    if ((unsigned)request->symmetry >= SYMMETRIES || !sudoku_can_meet(request))
        return SUDOKU_INVALID;
    sudoku_candidate *candidates = malloc(MAX_STRETCH * sizeof *candidates);
    const sudoku_status status =
        candidates != NULL ? generate(request, puzzles, count, made, candidates) : SUDOKU_NO_MEMORY;
    free(candidates);
    return status;
}

sudoku_status sudoku_canon(const sudoku_grid *puzzle, sudoku_grid *canonical)
{
    if (!is_valid(puzzle))
        return SUDOKU_INVALID;
    sudoku_canonical_form(puzzle, canonical);
    return SUDOKU_OK;
}
