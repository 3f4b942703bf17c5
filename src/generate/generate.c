#include "generate/generate.h"

#include <stdlib.h>

#include "explain/explain.h"
#include "generate/climb.h"
#include "generate/dig.h"

/* Minimal puzzles with a higher rating are too rare to wait for. Some lower ratings are rare as
 * well, so with any range one attempt in so many is a climb. */
enum { HIGHEST_BY_LUCK = 90, ATTEMPTS_A_CLIMB = 512 };

/* Whether that attempt is a search. Otherwise it is one minimal puzzle, which fits or does not. */
static bool is_climb(const sudoku_order *order, uint64_t number)
{
    return order->has_clues || order->technique != NO_TECHNIQUE || needs_only_last_cells(order) ||
           order->min_rating > HIGHEST_BY_LUCK ||
           (has_rating_range(order) && (number + 1) % ATTEMPTS_A_CLIMB == 0);
}

size_t sudoku_batch_size(const sudoku_order *order, uint64_t first, uint64_t wanted)
{
    if (order->turns > 0 || is_climb(order, first))
        return 1;
    /* Rating takes far longer than digging, so with it the lanes matter less than delay. */
    const uint64_t size = has_rating_range(order) ? 4 + first / 8 : wanted - first;
    const uint64_t most = has_rating_range(order) ? ATTEMPTS_A_CLIMB - 1 - first % ATTEMPTS_A_CLIMB
                          : order->wants_rating   ? MAX_BATCH / 8
                                                  : MAX_BATCH;
    return (size_t)(size < most ? size : most);
}

static sudoku_status rate(const sudoku_order *order, sudoku_attempt *attempt)
{
    const int ceiling = rating_ceiling(order);
    sudoku_grade grade = {0};
    const sudoku_status status =
        sudoku_grade_position(&attempt->puzzle, NULL, &attempt->solution, ceiling, &grade);
    attempt->rating = grade.rating;
    attempt->best_rating = grade.rating <= ceiling ? grade.rating : 0;
    attempt->fits = grade.rating >= order->min_rating && grade.rating <= ceiling;
    return status;
}

static sudoku_status draw_puzzles(sudoku_engine engine, const sudoku_order *order, uint64_t first,
                                  size_t size, sudoku_attempt *attempts)
{
    sudoku_grid *puzzles = calloc(size, sizeof *puzzles);
    sudoku_random *randoms = calloc(size, sizeof *randoms);
    sudoku_status status = SUDOKU_NO_MEMORY;
    if (puzzles != NULL && randoms != NULL) {
        const uint64_t seed = sudoku_seed_of(order);
        for (size_t i = 0; i < size; i++) {
            randoms[i] = sudoku_random_stream(seed, first + i);
            sudoku_fill_grid(&randoms[i], &puzzles[i]);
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

/* An attempt at a turn is a whole run, for one puzzle of that turn's level. */
static sudoku_status take_turn(sudoku_engine engine, const sudoku_order *order, uint64_t number,
                               sudoku_attempt *attempt)
{
    const int turn = (int)(number % (uint64_t)order->turns);
    sudoku_order own = sudoku_order_in_turn(order, turn);
    own.seed = sudoku_random_stream(sudoku_seed_of(order), number).state;
    sudoku_run_totals run = {0};
    sudoku_status status = SUDOKU_OK;
    for (uint64_t next = 0; status == SUDOKU_OK && sudoku_run_goes_on(&run, &own, 1); next++) {
        status = sudoku_make_attempts(engine, &own, next, 1, attempt);
        attempt->fits = status == SUDOKU_OK && sudoku_take_attempt(&run, &own, attempt);
    }
    attempt->turn = turn;
    attempt->tries = run.tries;
    attempt->best_rating = run.best_rating;
    return status;
}

sudoku_status sudoku_make_attempts(sudoku_engine engine, const sudoku_order *order, uint64_t first,
                                   size_t size, sudoku_attempt *attempts)
{
    sudoku_status status = SUDOKU_OK;
    for (size_t i = 0; order->turns > 0 && i < size && status == SUDOKU_OK; i++)
        status = take_turn(engine, order, first + i, &attempts[i]);
    for (size_t i = 0, draws; order->turns == 0 && i < size && status == SUDOKU_OK;
         i += draws + (draws == 0)) {
        for (draws = 0; i + draws < size && !is_climb(order, first + i + draws);)
            draws++;
        status = draws > 0 ? draw_puzzles(engine, order, first + i, draws, attempts + i)
                           : sudoku_climb(engine, order, first + i, &attempts[i]);
        if (status == SUDOKU_OK && attempts[i].fits && attempts[i].rating == 0 &&
            order->wants_rating)
            status = rate(order, &attempts[i]);
    }
    return status;
}

bool sudoku_run_goes_on(const sudoku_run_totals *run, const sudoku_order *order, uint64_t wanted)
{
    return run->made < wanted && run->misses < tries_allowed(order);
}

bool sudoku_take_attempt(sudoku_run_totals *run, const sudoku_order *order,
                         const sudoku_attempt *attempt)
{
    run->tries += attempt->tries;
    run->misses += attempt->tries;
    if (attempt->best_rating > run->best_rating)
        run->best_rating = attempt->best_rating;
    if (!attempt->fits || run->misses < attempt->waits_for ||
        (order->turns > 0 && run->made % (uint64_t)order->turns != (uint64_t)attempt->turn))
        return false;
    run->made++;
    run->misses = 0;
    return true;
}
