/* explain/chains/chains.h: the techniques that assume a candidate true or false, and follow it. */
#ifndef SUDOKU_EXPLAIN_CHAINS_CHAINS_H
#define SUDOKU_EXPLAIN_CHAINS_CHAINS_H

#include "explain/proof.h"
#include "explain/step.h"

/* The methods: what may be concluded from an assumption. A true candidate makes its rivals false,
 * and a false one makes the other option of a two-way choice true. */
enum {
    X_LINKS,  /* as SIMPLE, within one digit */
    Y_LINKS,  /* as SIMPLE, where only cells count as two-way choices */
    SIMPLE,   /* one line of links, from an assumption to itself or its opposite */
    NISHIO,   /* as DYNAMIC, within one digit, and only to find a contradiction */
    STATIC,   /* a line of links from every option of a choice, all to the same node */
    DYNAMIC,  /* false candidates are struck, so more choices become two-way */
    PLUS,     /* and when stuck, pointing, claiming, pairs and X-wings strike more */
    NESTED_2, /* or else SIMPLE chains do */
    NESTED_3, /* SIMPLE, or else STATIC chains */
    NESTED_4, /* DYNAMIC chains */
    NESTED_5, /* DYNAMIC, or else NESTED_2 chains; each higher number adds the next level */
};

/* What the search for chains keeps from step to step. Set the first two fields; zero the rest. */
typedef struct {
    const sudoku_grid *solution;
    bool wants_proofs;
    bool failed; /* memory ran out, and every search from then on fails */
    struct chain_search *search;
    sudoku_proof *proof;
} sudoku_chains;

/* Finds the easiest step of a method from SIMPLE up. Returns false if there is none, or on
 * failure. The step's proof, if wanted, lasts until the next call. */
bool sudoku_find_chain(sudoku_chains *chains, const sudoku_board *board, int method,
                       sudoku_step *step);

void sudoku_free_chains(sudoku_chains *chains);

#endif
