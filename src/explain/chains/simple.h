/* explain/chains/simple.h: chains that are a single line of links.
 *
 * A forcing chain leads from an assumption to its opposite, and a cycle from a true candidate back
 * to itself. `open` is always the set of the candidates on the graph's board. */
#ifndef SUDOKU_EXPLAIN_CHAINS_SIMPLE_H
#define SUDOKU_EXPLAIN_CHAINS_SIMPLE_H

#include "explain/chains/graph.h"

/* Offers the chains of X_LINKS, Y_LINKS and SIMPLE. */
void sudoku_find_simple(link_graph *graph, const candidate_set *open, chain_ranking *ranking);

/* Lists the nodes of such a chain. A cycle's list ends at its last true node. */
void sudoku_trace_simple(link_graph *graph, const chain *traced, chain_leg *leg);

/* The false candidate that takes a cycle from its last true node back to the start. */
int sudoku_cycle_exit(const sudoku_board *board, const chain *cycle);

/* The candidates that a cycle removes. */
candidate_set sudoku_cycle_victims(link_graph *graph, const candidate_set *open,
                                   const chain *cycle);

#endif
