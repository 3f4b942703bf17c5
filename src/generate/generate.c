#include "generate/generate.h"

#include <stdlib.h>

#include "canon/canon.h"
#include "core/bits.h"
#include "core/grid.h"
#include "core/level.h"
#include "explain/explain.h"
#include "generate/dig.h"

static int ceiling_of(const sudoku_request *request)
{
    return request->max_tenths != 0 && request->max_tenths < MAX_RATING ? request->max_tenths
                                                                        : MAX_RATING;
}

static bool has_range(const sudoku_request *request)
{
    return request->min_tenths > 0 || request->max_tenths != 0;
}

bool sudoku_can_meet(const sudoku_request *request)
{
    for (int rating = ceiling_of(request); rating > 0 && rating >= request->min_tenths; rating--)
        if (sudoku_rating_exists(rating))
            return true;
    return false;
}

size_t sudoku_stretch_size(const sudoku_request *request, uint64_t tried, uint64_t wanted)
{
    /* Rating takes far longer than digging, so with a range the lanes matter less than delay. */
    const uint64_t size = has_range(request) ? 4 + tried / 8 : wanted - tried;
    const uint64_t most = has_range(request) ? MAX_STRETCH / 8 : MAX_STRETCH;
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

static sudoku_status judge(const sudoku_request *request, sudoku_candidate *candidate)
{
    sudoku_grade grade = {0};
    const sudoku_status status =
        sudoku_grade_puzzle(&candidate->puzzle, &candidate->solution, ceiling_of(request), &grade);
    candidate->rating = grade.rating;
    candidate->fits = grade.rating >= request->min_tenths && grade.rating <= ceiling_of(request);
    return status;
}

sudoku_status sudoku_make_candidates(sudoku_engine engine, const sudoku_request *request,
                                     bool rate_all, uint64_t first, size_t size,
                                     sudoku_candidate *candidates)
{
    sudoku_grid *puzzles = calloc(size, sizeof *puzzles);
    sudoku_random *randoms = calloc(size, sizeof *randoms);
    sudoku_status status = SUDOKU_NO_MEMORY;
    if (puzzles != NULL && randoms != NULL) {
        for (size_t i = 0; i < size; i++) {
            randoms[i] = sudoku_random_stream(request->seed, first + i);
            make_solution(&randoms[i], &puzzles[i]);
            candidates[i] = (sudoku_candidate){.solution = puzzles[i], .fits = true};
        }
        status = sudoku_dig(engine, request->symmetry, puzzles, randoms, size);
    }
    for (size_t i = 0; i < size && status == SUDOKU_OK; i++) {
        candidates[i].puzzle = puzzles[i];
        if (rate_all || has_range(request))
            status = judge(request, &candidates[i]);
    }
    free(puzzles);
    free(randoms);
    return status;
}

bool sudoku_wants_more(const sudoku_harvest *harvest, const sudoku_request *request,
                       uint64_t wanted)
{
    return harvest->made < wanted &&
           harvest->misses < (request->tries != 0 ? request->tries : DEFAULT_TRIES);
}

bool sudoku_reap(sudoku_harvest *harvest, const sudoku_candidate *candidate)
{
    harvest->tried++;
    harvest->made += candidate->fits;
    harvest->misses = candidate->fits ? 0 : harvest->misses + 1;
    return candidate->fits;
}
