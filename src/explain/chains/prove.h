/* explain/chains/prove.h: spells a chain out. Only a chain that becomes a step gets this far. */
#ifndef SUDOKU_EXPLAIN_CHAINS_PROVE_H
#define SUDOKU_EXPLAIN_CHAINS_PROVE_H

#include "explain/chains/search.h"

/* The caller frees the proof. If the search has failed, it may be NULL or incomplete. */
sudoku_proof *sudoku_prove(chain_search *search, const chain *proved);

#endif
