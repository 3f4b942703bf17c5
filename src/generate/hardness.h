/* generate/hardness.h: a quick guess at how hard a hard puzzle is.
 *
 * Chains refute a candidate by assuming it and following what is forced. So the guess assumes each
 * false candidate in turn, and counts those that singles and intersections fail to refute. Unlike a
 * rating it takes well under a millisecond, and moves in small steps that a search can follow. */
#ifndef SUDOKU_GENERATE_HARDNESS_H
#define SUDOKU_GENERATE_HARDNESS_H

#include "sudoku.h"

enum { MAX_HARDNESS = 20000 };

/* Up to half of MAX_HARDNESS, it is the share of false candidates that are left after each of a few
 * rounds of refuting. If a round refutes none, it is that half plus the share of pairs of them that
 * are not refuted together either. The puzzle must have exactly one solution. */
int sudoku_hardness(const sudoku_grid *puzzle, const sudoku_grid *solution);

/* The hardness that is usual for puzzles with a rating, in tenths. It never falls as that rises. */
int sudoku_usual_hardness(int rating);

#endif
