/* explain/chains/chains.h: the techniques that assume a candidate true or false, and follow it.
 *
 * Each file of this folder uses only those above it:
 *
 *     ranking.c  rates chains, and keeps the best   search.c   compares the branches of a board
 *     graph.c    links, and where they can lead     lemmas.c   helps a stuck branch on
 *     simple.c   cycles and forcing chains          prove.c    spells a chain out
 *     outline.c  a branch without its reasons       chains.c   makes steps of chains
 *     branch.c   follows one assumption
 *
 * Read the left column first. */
#ifndef SUDOKU_EXPLAIN_CHAINS_CHAINS_H
#define SUDOKU_EXPLAIN_CHAINS_CHAINS_H

#include "explain/chains/ranking.h"
#include "explain/finder.h"

/* What the search for chains keeps from step to step. Set the first two fields; zero the rest.
 * The boards may come in any order, but all must have that solution. */
typedef struct {
    const sudoku_grid *solution;
    bool wants_proofs;
    bool failed; /* memory ran out, and every search from then on fails */
    struct chain_search *search;
    sudoku_proof *proof; /* of the latest step; to keep it, take it and leave NULL */
} sudoku_chains;

/* Finds the easiest step of a method from SIMPLE up. Returns false if there is none, or on
 * failure. The step's proof, if wanted, lasts until the next call. Where an easier technique of the
 * rating ladder has a step, a method from PLUS up may overlook some of its own. */
bool sudoku_find_chain(sudoku_chains *chains, const sudoku_board *board, int method,
                       sudoku_step *step);

/* Reports the best chain for each conclusion, the easiest first, and returns whether the sink
 * stopped at one. For SIMPLE and STATIC, whose chains have several names, `technique` picks one
 * of these; NO_TECHNIQUE takes all. */
bool sudoku_visit_chains(sudoku_chains *chains, const sudoku_board *board, int method,
                         sudoku_technique technique, sudoku_sink *sink);

void sudoku_free_chains(sudoku_chains *chains);

/* Frees a proof, which may be NULL, and those nested in it. */
void sudoku_free_proof(sudoku_proof *proof);

/* True only if the rating ladder solves the board without a step above `rating`. It can tell only
 * for ratings near 10 and up, and spares the rating of the hardest puzzles most of their steps. */
bool sudoku_is_surely_within(const sudoku_board *board, const sudoku_grid *solution, int rating);

#endif
