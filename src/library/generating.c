/* The calls of sudoku.h that make puzzles: new ones, and other forms of a given one. */
#include "sudoku.h"

#include <limits.h>
#include <stdlib.h>

#include "canon/canon.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "library/calls.h"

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
            if (sudoku_take_attempt(run, order, &attempts[i]))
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

enum { DUG_AT_ONCE = 2048 }; /* enough to keep the widest lanes busy */

/* Digs up to DUG_AT_ONCE puzzles in place. Those whose status is not SUDOKU_OK are emptied first,
 * so that they cost nothing. */
static void dig_piece(const sudoku_minimize_options *options, uint64_t first_index,
                      sudoku_grid *puzzles, size_t count, sudoku_status *statuses)
{
    uint64_t counts[DUG_AT_ONCE];
    sudoku_random randoms[DUG_AT_ONCE];
    sudoku_count_many(puzzles, count, 2, counts);
    for (size_t i = 0; i < count; i++) {
        statuses[i] = is_valid(&puzzles[i]) ? status_of_count(counts[i]) : SUDOKU_INVALID;
        if (statuses[i] != SUDOKU_OK)
            puzzles[i] = (sudoku_grid){{0}};
        randoms[i] = sudoku_random_stream(options->seed, first_index + i);
    }
    if (sudoku_dig(sudoku_best_engine(), options->symmetry, puzzles, randoms, count) == SUDOKU_OK)
        return;
    for (size_t i = 0; i < count; i++) {
        statuses[i] = statuses[i] == SUDOKU_OK ? SUDOKU_NO_MEMORY : statuses[i];
        puzzles[i] = (sudoku_grid){{0}};
    }
}

sudoku_status sudoku_minimize_many(const sudoku_grid *puzzles, size_t count,
                                   const sudoku_minimize_options *options, sudoku_grid *minimal,
                                   sudoku_status *statuses)
{
    static const sudoku_minimize_options defaults;
    options = options != NULL ? options : &defaults;
    if ((unsigned)options->symmetry >= SYMMETRIES || !sudoku_is_unused(options->reserved))
        return SUDOKU_INVALID;
    for (size_t done = 0; done < count; done += DUG_AT_ONCE) {
        const size_t size = count - done < DUG_AT_ONCE ? count - done : DUG_AT_ONCE;
        memmove(minimal + done, puzzles + done, size * sizeof *minimal);
        dig_piece(options, options->first_index + done, minimal + done, size, statuses + done);
    }
    return sudoku_first_failure(statuses, count);
}

sudoku_status sudoku_shuffle_many(const sudoku_grid *puzzles, size_t count,
                                  const sudoku_shuffle_options *options, sudoku_grid *shuffled)
{
    static const sudoku_shuffle_options defaults;
    options = options != NULL ? options : &defaults;
    if (!sudoku_is_unused(options->reserved))
        return SUDOKU_INVALID;
    sudoku_status status = SUDOKU_OK;
    for (size_t i = 0; i < count; i++) {
        sudoku_random random = sudoku_random_stream(options->seed, options->first_index + i);
        shuffled[i] = puzzles[i];
        if (is_valid(&shuffled[i]))
            sudoku_shuffle(&shuffled[i], &random, &shuffled[i]);
        else
            status = SUDOKU_INVALID;
    }
    return status;
}

sudoku_status sudoku_canon(const sudoku_grid *puzzle, sudoku_grid *canonical)
{
    if (!is_valid(puzzle))
        return SUDOKU_INVALID;
    sudoku_canonical_form(puzzle, canonical);
    return SUDOKU_OK;
}
