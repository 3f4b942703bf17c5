#include "generate/generate.h"

#include <stdlib.h>

#include "canon/canon.h"
#include "core/bits.h"
#include "core/grid.h"
#include "explain/explain.h"
#include "generate/dig.h"

size_t sudoku_batch_size(const sudoku_order *order, uint64_t first, uint64_t wanted)
{
    /* Rating takes far longer than digging, so with it the lanes matter less than delay. */
    const uint64_t size = has_rating_range(order) ? 4 + first / 8 : wanted - first;
    const uint64_t most =
        has_rating_range(order) || order->wants_rating ? MAX_BATCH / 8 : MAX_BATCH;
    return (size_t)(size < most ? size : most);
}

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

static void make_solution(sudoku_random *random, sudoku_grid *solution)
{
    uint16_t used[HOUSES] = {0};
    fill(solution, 0, used, random);
    sudoku_shuffle(solution, random, solution); /* so that the top band is like the others */
}

static sudoku_status rate(const sudoku_order *order, sudoku_attempt *attempt)
{
    const int ceiling = rating_ceiling(order);
    sudoku_grade grade = {0};
    const sudoku_status status =
        sudoku_grade_puzzle(&attempt->puzzle, &attempt->solution, ceiling, &grade);
    attempt->rating = grade.rating;
    attempt->best_rating = grade.rating <= ceiling ? grade.rating : 0;
    attempt->fits = grade.rating >= order->min_rating && grade.rating <= ceiling;
    return status;
}

sudoku_status sudoku_make_attempts(sudoku_engine engine, const sudoku_order *order, uint64_t first,
                                   size_t size, sudoku_attempt *attempts)
{
    sudoku_grid *puzzles = calloc(size, sizeof *puzzles);
    sudoku_random *randoms = calloc(size, sizeof *randoms);
    sudoku_status status = SUDOKU_NO_MEMORY;
    if (puzzles != NULL && randoms != NULL) {
        for (size_t i = 0; i < size; i++) {
            randoms[i] = sudoku_random_stream(order->seed, first + i);
            make_solution(&randoms[i], &puzzles[i]);
            attempts[i] = (sudoku_attempt){.fits = true, .solution = puzzles[i], .tries = 1};
        }
        status = sudoku_dig(engine, order->symmetry, puzzles, randoms, size);
    }
    for (size_t i = 0; i < size && status == SUDOKU_OK; i++) {
        attempts[i].puzzle = puzzles[i];
        if (order->wants_rating || has_rating_range(order))
            status = rate(order, &attempts[i]);
    }
    free(puzzles);
    free(randoms);
    return status;
}

bool sudoku_run_goes_on(const sudoku_run *run, const sudoku_order *order, uint64_t wanted)
{
    return run->made < wanted && run->misses < tries_allowed(order);
}

bool sudoku_take_attempt(sudoku_run *run, const sudoku_attempt *attempt)
{
    run->made += attempt->fits;
    run->tries += attempt->tries;
    run->misses = attempt->fits ? 0 : run->misses + attempt->tries;
    if (attempt->best_rating > run->best_rating)
        run->best_rating = attempt->best_rating;
    return attempt->fits;
}
