/* generate/generate.h: new puzzles, made to order.
 *
 * An order defines an endless row of attempts. Each draws on a random stream of its own, and either
 * gives a puzzle that fits or fails. The order's puzzles are those that fit, in turn. So any thread
 * can make any batch of the row, and a shorter run is the start of a longer one:
 *
 *     sudoku_run_totals run = {0};
 *     for (uint64_t first = 0; sudoku_run_goes_on(&run, order, wanted); first += size) {
 *         size = sudoku_batch_size(order, first, wanted);
 *         sudoku_make_attempts(engine, order, first, size, attempts);          on any thread
 *         for (i = 0; i < size && sudoku_run_goes_on(&run, order, wanted); i++)
 *             if (sudoku_take_attempt(&run, order, &attempts[i]))                     in turn
 *                 print(&attempts[i].puzzle);
 *     }
 *
 * The order must be one that sudoku_why_impossible does not refuse. */
#ifndef SUDOKU_GENERATE_GENERATE_H
#define SUDOKU_GENERATE_GENERATE_H

#include "generate/order.h"
#include "solve/engine.h"

enum { MAX_BATCH = 4096 };

/* How many attempts to make next, up to MAX_BATCH, when `first` have been handed out and `wanted`
 * puzzles are asked for in all. 0 when no more can be of use. */
size_t sudoku_batch_size(const sudoku_order *order, uint64_t first, uint64_t wanted);

/* Makes the attempts from number `first` on. Fails only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_make_attempts(sudoku_engine engine, const sudoku_order *order, uint64_t first,
                                   size_t size, sudoku_attempt *attempts);

/* How far an order has come. Starts zeroed. */
typedef struct {
    uint64_t made, tries;
    uint64_t misses; /* the tries since the last puzzle */
    int best_rating; /* of all the attempts; 0 if none was rated */
} sudoku_run_totals;

/* False once `wanted` puzzles are made, or the order's tries are used up. */
bool sudoku_run_goes_on(const sudoku_run_totals *run, const sudoku_order *order, uint64_t wanted);

/* Counts the next attempt of the row, and returns whether it gives one of the puzzles. */
bool sudoku_take_attempt(sudoku_run_totals *run, const sudoku_order *order,
                         const sudoku_attempt *attempt);

#endif
