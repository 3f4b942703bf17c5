/* explain/chains/lemmas.h: helps a stuck branch on.
 *
 * The candidates that a branch has not struck form a board of their own, and whatever an easier
 * technique removes from that board is false in the branch. */
#ifndef SUDOKU_EXPLAIN_CHAINS_LEMMAS_H
#define SUDOKU_EXPLAIN_CHAINS_LEMMAS_H

#include "explain/chains/search.h"

/* Adds all the removals of the first technique of the branch's method that has any. */
lemma_finder sudoku_find_lemmas;

#endif
