/* The calls of sudoku.h that make new puzzles. */
#include "sudoku.h"

#include <limits.h>
#include <stdlib.h>

#include "generate/generate.h"
#include "generate/symmetry.h"
#include "library/results.h"
#include "library/valid.h"

/* Fills in the order. Returns why it cannot be met, or NULL. */
static const char *read_options(const sudoku_generate_options *options, sudoku_order *order)
{
    *order = (sudoku_order){.seed = options->seed,
                            .symmetry = options->symmetry,
                            .min_rating = options->min_tenths,
                            .max_rating = options->max_tenths,
                            .has_clues = options->min_clues != 0 || options->max_clues != 0,
                            .min_clues = options->min_clues,
                            .max_clues = options->max_clues != 0 ? options->max_clues : INT_MAX,
                            .tries = options->tries};
    if (!sudoku_is_unused(options->reserved))
        return "a reserved field is not 0";
    if ((unsigned)order->symmetry >= SYMMETRIES)
        return "there is no such symmetry";
    if (order->min_rating < 0 || order->max_rating < 0 || order->min_clues < 0)
        return "a rating or a number of clues is negative";
    if (options->technique != NULL) {
        order->technique = sudoku_technique_named(options->technique);
        if (order->technique == NO_TECHNIQUE)
            return "no technique has that name";
    }
    return sudoku_why_impossible(order);
}

static sudoku_status generate(const sudoku_order *order, sudoku_grid *puzzles, size_t count,
                              sudoku_run_totals *run)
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

sudoku_status sudoku_generate_with_options(const sudoku_generate_options *options,
                                           sudoku_grid *puzzles, size_t count, size_t *made,
                                           sudoku_error *error)
{
    static const sudoku_generate_options defaults;
    sudoku_order order;
    sudoku_run_totals run = {0};
    const char *why_not = read_options(options != NULL ? options : &defaults, &order);
    const sudoku_status status =
        why_not == NULL ? generate(&order, puzzles, count, &run) : SUDOKU_INVALID;
    if (status != SUDOKU_OK)
        sudoku_report(error, 0, why_not != NULL ? why_not : sudoku_status_text(status));
    if (made != NULL)
        *made = (size_t)run.made;
    return status;
}

sudoku_status sudoku_generate(const sudoku_request *request, sudoku_grid *puzzles, size_t count,
                              size_t *made)
{
    const sudoku_generate_options options = {.seed = request->seed,
                                             .symmetry = request->symmetry,
                                             .min_tenths = request->min_tenths,
                                             .max_tenths = request->max_tenths,
                                             .tries = request->tries};
    return sudoku_generate_with_options(&options, puzzles, count, made, NULL);
}
