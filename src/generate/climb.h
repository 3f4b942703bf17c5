/* generate/climb.h: searches for a kind of puzzle that is too rare to be drawn at random.
 *
 * A climb starts from a random minimal puzzle, and keeps a pool of the puzzles nearest to
 * the order (distance.h). Each move changes a few givens of the nearest (neighbours.h), and the
 * results join the pool. Unless the order allows spare givens, they are dug out first, so that one
 * given in often takes two out. A climb ends at its first puzzle, or after a set effort. So no two
 * puzzles of a run descend from the same start.
 *
 * Each move is a try, and so is each puzzle measured; a slow measurement counts as several. */
#ifndef SUDOKU_GENERATE_CLIMB_H
#define SUDOKU_GENERATE_CLIMB_H

#include "generate/order.h"
#include "solve/engine.h"

/* Makes the order's attempt with that number. Fails only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_climb(sudoku_engine engine, const sudoku_order *order, uint64_t number,
                           sudoku_attempt *attempt);

#endif
