/* explain/chains/forms.h: finds chains of every form.
 *
 * Beyond the simple ones, a chain has several legs: an assumption contradicts itself, or some
 * assumptions, of which one must hold, all lead to the same node. */
#ifndef SUDOKU_EXPLAIN_CHAINS_FORMS_H
#define SUDOKU_EXPLAIN_CHAINS_FORMS_H

#include "explain/chains/search.h"

/* Fills the search's ranking with the chains of a method from SIMPLE up, the best first. */
void sudoku_run_search(chain_search *search, int method, chain_request request);

#endif
