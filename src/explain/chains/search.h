/* explain/chains/search.h: what the files of this folder share.
 *
 *     chains.c   keeps the best chains found, and makes a step of the very best
 *     simple.c   finds cycles and forcing chains
 *     forms.c    finds all other chains, by comparing branches
 *     reach.c    tells those two cheaply where there is nothing to find
 *     branch.c   follows one assumption, and traces a node back to it
 *     lemmas.c   helps a stuck branch on, with patterns or with a search one level down
 *     proof.c    spells a chain out, link by link
 *
 * A search meets thousands of chains for each that it keeps, so a chain is only a note of where
 * its branches start and end. A branch can always be grown again from that. */
#ifndef SUDOKU_EXPLAIN_CHAINS_SEARCH_H
#define SUDOKU_EXPLAIN_CHAINS_SEARCH_H

#include "explain/chains/chains.h"

/* The least that a SIMPLE chain is rated. Each method after it costs half a point more. */
enum { SIMPLE_RATING = 70 };

typedef struct {
    uint16_t cause;
    uint16_t size; /* of the node and its ancestors; 0 until someone asks */
} derivation;

/* All that follows from one assumption. A node keeps its first derivation:
 *
 *     node      cause                      parents
 *     true      a choice                   the other options of that choice, all false
 *     false     a true node                that node
 *     false     NODES + n                  what the branch's lemma n needs struck
 */
typedef struct {
    int method, assumption;
    int clash;       /* the node that met its opposite and ended the branch, or NONE */
    int first_lemma; /* where its lemmas start among those of the search */
    int count[2];    /* this and the next two: the false nodes, then the true ones */
    candidate_set implied[2];
    uint16_t order[2][CANDIDATES];
    derivation nodes[NODES];
} branch;

typedef struct {
    int method;
    sudoku_form form;
    int start;      /* the assumption; for EVERY_OPTION, the choice */
    int conclusion; /* a node */
    int last, exit; /* a CYCLE's last true node, and the choice by which it returns to the start */
    int size;       /* its nodes, and those of the chains nested in it */
    int rating, serial;
} chain;

/* A stretch of a branch that a chain uses: from the assumption to `end`. */
typedef struct {
    int assumption, end;
} leg;

/* A pattern or an inner chain that holds once a branch has struck some candidates. */
typedef struct {
    candidate_set needs; /* those candidates, and any that outer branches struck for it */
    int struck;          /* how many false nodes the branch had by then */
    sudoku_pattern pattern;
    chain inner;          /* if the pattern's argument is CHAIN */
    uint64_t fingerprint; /* equal for equal inner chains */
} lemma;

typedef struct chain_search {
    sudoku_chains *shared;
    struct chain_search *outer, *inner;
    sudoku_board board;

    /* The outermost search wants only the best chain, and keeps it in best[0]. An inner one wants
     * the best for each conclusion. `found` lists the entries in use. */
    chain best[NODES];
    uint16_t found[NODES];
    bool is_found[NODES];
    int found_count, serial;

    lemma *lemmas;
    int lemma_count, lemma_capacity;
    uint64_t counted[DIGITS * CANDIDATES]; /* room for the fingerprints of one chain's lemmas */

    bool knows_reach;
    candidate_set
        reach[CANDIDATES]; /* all that a line of links from a true candidate makes false */
    candidate_set cyclic;  /* every candidate on a cycle, and a few more */

    bool is_grown[NODES];
    branch branches[NODES]; /* by assumption; most are never touched */
} chain_search;

/* The other option of a two-way choice, or NONE if the choice is not two-way. */
static inline int partner_of(const sudoku_board *board, sudoku_membership at)
{
    const uint32_t others = board->options[at.choice] & ~(uint32_t)at.option;
    return count_options(others) == 1 ? sudoku_members[at.choice][lowest_bit(others)] : NONE;
}

/* As next_candidate, over what a lemma needs its own branch to have struck. */
static inline int next_parent(const chain_search *search, const lemma *of, int after)
{
    do
        after = next_candidate(&of->needs, after);
    while (after != NONE && !is_open(&search->board, after));
    return after;
}

/* chains.c */

/* Readies the search below `outer`, or the outermost if that is NULL. Returns NULL on failure. */
chain_search *sudoku_open_search(sudoku_chains *shared, chain_search *outer,
                                 const sudoku_board *board);

/* Runs a method on a search that has found nothing yet, and sorts `found` from the best down. */
void sudoku_run_search(chain_search *search, int method);

/* The size of the chain to beat for a conclusion, or INT_MAX. */
int sudoku_size_to_beat(const chain_search *search, int conclusion);

/* Rates a chain of known size, and keeps it if it is the best so far. */
void sudoku_offer_chain(chain_search *search, chain offered);

/* simple.c and forms.c */

void sudoku_find_simple(chain_search *search);
void sudoku_find_forms(chain_search *search, int method);

/* The false node that takes a cycle from its last true node back to the start. */
int sudoku_cycle_exit(const chain_search *search, const chain *cycle);

/* The candidates that a cycle removes. */
candidate_set sudoku_cycle_victims(chain_search *search, const chain *cycle);

/* reach.c */

/* Fills in `reach` and `cyclic`, unless they are known. */
void sudoku_find_reach(chain_search *search);

/* branch.c */

/* Grows a branch, unless it is there already. */
branch *sudoku_branch(chain_search *search, int method, int assumption);

/* Adds a false node that the search's latest lemma gives. Returns false if it has the node. */
bool sudoku_add_by_lemma(const chain_search *search, branch *from, int candidate);

/* The lemma that gave a node, or NULL. */
const lemma *sudoku_lemma_of(const chain_search *search, const branch *from, int node);

/* Lists a node's ancestors, each after its parents, and then the node. Returns how many. */
int sudoku_trace(const chain_search *search, const branch *from, int node, uint16_t nodes[NODES]);

/* How many nodes that is. */
int sudoku_trace_size(const chain_search *search, branch *from, int node);

/* Lists a chain's legs, and returns how many. */
int sudoku_list_legs(chain_search *search, const chain *of, leg legs[DIGITS]);

/* lemmas.c */

/* Adds false nodes to a stuck branch, whose candidates are `working`. Returns whether it could. */
bool sudoku_add_lemmas(chain_search *search, branch *stuck, const sudoku_board *working);

/* proof.c */

/* Returns NULL on failure. */
sudoku_proof *sudoku_prove(chain_search *search, const chain *proved);
void sudoku_free_proof(sudoku_proof *proof);

#endif
