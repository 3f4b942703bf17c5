/* generate/generate.h: new puzzles.
 *
 * A seed and a symmetry define an endless row of candidates, each made from a random stream of its
 * own. The puzzles of a request are the candidates whose rating fits, in order. So any thread can
 * make any stretch of the row, and a shorter run is the start of a longer one. */
#ifndef SUDOKU_GENERATE_GENERATE_H
#define SUDOKU_GENERATE_GENERATE_H

#include "solve/engine.h"

enum { DEFAULT_TRIES = 200000, MAX_STRETCH = 4096 };

typedef struct {
    sudoku_grid puzzle, solution;
    int rating; /* in tenths, if it was needed and the candidate fits */
    bool fits;
} sudoku_candidate;

/* Whether some rating on the scale lies in the request's range. */
bool sudoku_can_meet(const sudoku_request *request);

/* How many candidates to make next, when `tried` have been and `wanted` puzzles are asked for in
 * all. Long stretches fill the lanes; short ones waste less at the end. 0 when no more can be of
 * use. */
size_t sudoku_stretch_size(const sudoku_request *request, uint64_t tried, uint64_t wanted);

/* Makes the candidates from number `first` on. They are rated if the request has a range, or if
 * `rate_all`. Fails only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_make_candidates(sudoku_engine engine, const sudoku_request *request,
                                     bool rate_all, uint64_t first, size_t size,
                                     sudoku_candidate *candidates);

/* How far a request has come. Starts zeroed. */
typedef struct {
    uint64_t tried, made;
    uint64_t misses; /* since the last puzzle */
} sudoku_harvest;

/* False once `wanted` puzzles are made, or the request's tries are used up. */
bool sudoku_wants_more(const sudoku_harvest *harvest, const sudoku_request *request,
                       uint64_t wanted);

/* Counts the next candidate of the row, and returns whether it is one of the puzzles. */
bool sudoku_reap(sudoku_harvest *harvest, const sudoku_candidate *candidate);

#endif
