/* explain/chains/search.h: the search on one board, and the branches that it has grown there.
 *
 * Beyond the simple ones, a chain has several legs: an assumption contradicts itself, or some
 * assumptions, of which one must hold, all lead to the same node.
 *
 * A nested branch that is stuck starts an inner search on what is left of its board. So searches
 * form a stack, and each keeps the memory of the one below for the next time. */
#ifndef SUDOKU_EXPLAIN_CHAINS_SEARCH_H
#define SUDOKU_EXPLAIN_CHAINS_SEARCH_H

#include "explain/chains/branch.h"
#include "explain/chains/outline.h"

typedef struct chain_search chain_search;

/* Adds false nodes to a stuck branch, and returns whether it could. */
typedef bool lemma_finder(chain_search *search, branch *stuck);

enum { OUTLINED_METHODS = NESTED_3 - PLUS + 1 };

/* What the searches of all depths share. The outermost owns it. */
typedef struct {
    const sudoku_grid *solution;
    const sudoku_board *real;  /* that of the outermost search */
    lemma_finder *find_lemmas; /* passed in, as it runs searches of its own */
    bool failed;               /* memory ran out, and the results mean nothing */
    rival_table rivals;
    outline_table *outlines[OUTLINED_METHODS]; /* from PLUS on, once they are needed */
} search_context;

struct chain_search {
    search_context *context;
    chain_search *inner;
    sudoku_board board;
    candidate_set open;
    outline_table *outlines; /* for the method being run, or NULL */
    chain_ranking ranking;
    lemma_list lemmas;
    uint64_t fingerprints[DIGITS * CANDIDATES]; /* room for those of one chain's lemmas */

    bool has_graph;
    link_graph graph;

    node_set assumed;
    uint16_t branch_index[NODES]; /* for the nodes in `assumed` */
    int branch_count;
    branch branches[NODES]; /* most are never touched */
};

/* Both return NULL on failure. The first makes an outermost search, which has no board yet. The
 * second starts the search below another afresh, on the board given. */
chain_search *sudoku_new_search(const sudoku_grid *solution, lemma_finder *find_lemmas);
chain_search *sudoku_inner_search(chain_search *outer, const sudoku_board *board);

/* Frees an outermost search, which may be NULL, and all that it owns. */
void sudoku_free_search(chain_search *search);

/* Moves a search to a board, and forgets what it knew of the one before. */
void sudoku_move_search(chain_search *search, const sudoku_board *board);

link_graph *sudoku_graph(chain_search *search);

/* Grows a branch as far as the method goes, unless that is done. */
branch *sudoku_branch(chain_search *search, int method, int assumption);

/* The lemma behind a derivation, or NULL. */
static inline const lemma *lemma_of(const chain_search *search, derivation derived)
{
    return derived.cause >= FIRST_LEMMA ? &search->lemmas.items[derived.cause - FIRST_LEMMA] : NULL;
}

typedef struct {
    int assumption, end;
} leg_ends;

/* Lists where the legs of a chain start and end, and returns how many there are. */
int sudoku_list_legs(chain_search *search, const chain *of, leg_ends legs[DIGITS]);

/* Lists the nodes of one of those legs. */
void sudoku_trace_leg(chain_search *search, const chain *of, leg_ends ends, chain_leg *leg);

/* Fills the search's ranking with the chains of a method from SIMPLE up, the best first. */
void sudoku_run_search(chain_search *search, int method, chain_request request);

#endif
