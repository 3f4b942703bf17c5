/* The calls of sudoku.h that give a puzzle in another form. */
#include "sudoku.h"

#include "canon/canon.h"
#include "generate/dig.h"
#include "library/results.h"
#include "library/valid.h"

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
