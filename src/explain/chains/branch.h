/* explain/chains/branch.h: all that follows from one assumption, and why.
 *
 * A node keeps its first derivation, so the order in which nodes are derived is part of the rating
 * scale. */
#ifndef SUDOKU_EXPLAIN_CHAINS_BRANCH_H
#define SUDOKU_EXPLAIN_CHAINS_BRANCH_H

#include "explain/chains/ranking.h"

/* A pattern or an inner chain that holds once a branch has struck some candidates. */
typedef struct {
    candidate_set parents;      /* those candidates */
    candidate_set inherited;    /* what it needs outer branches to have struck */
    int struck;                 /* how many false nodes the branch had by then */
    sudoku_technique technique; /* of a pattern */
    sudoku_pattern pattern;
    chain inner;          /* if the pattern's argument is CHAIN */
    uint64_t fingerprint; /* equal for equal inner chains */
} lemma;

typedef struct {
    lemma *items;
    size_t capacity;
    int count;
} lemma_list;

typedef struct {
    int cause;
    int size; /* of the node and its ancestors; 0 until someone asks */
} ancestry;

typedef struct {
    const sudoku_board *board;
    const lemma_list *lemmas;
    int method, assumption;
    int clash; /* the node that met its opposite and ended the branch, or NONE */

    /* The false nodes, then the true ones. Those not yet followed are a queue. */
    int count[2], followed[2];
    node_set implied;
    sudoku_board working; /* the board less what was followed, if the method strikes candidates */
    uint16_t order[2][CANDIDATES];
    ancestry of[CANDIDATES + 1]; /* by candidate; the last is for the clash */
} branch;

/* Starts a branch that has only its assumption. The method is NISHIO or a later one. */
void sudoku_start_branch(branch *started, const sudoku_board *board, const lemma_list *lemmas,
                         int method, int assumption);

/* Follows the links until the branch is stuck or has a clash. */
void sudoku_propagate(branch *grown);

/* Makes a candidate false by the latest lemma, unless the branch has ended. */
void sudoku_add_by_lemma(branch *to, int candidate);

/* Lists the nodes that lead to one of the branch's, and that one. */
void sudoku_trace_branch(const branch *from, int node, chain_leg *leg);

/* How many nodes that is. */
int sudoku_leg_size(branch *from, int node);

#endif
