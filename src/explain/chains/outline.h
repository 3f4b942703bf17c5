/* explain/chains/outline.h: what follows from a true candidate, without the reasons.
 *
 * A branch with lemmas is slow to grow, as they have to be found in order and measured, and most
 * branches are of no use. An outline has at least the nodes of the branch, and clashes if the
 * branch does. With no order to keep it is made from sets, and it lasts from step to step: what
 * followed from a candidate still follows once others are gone. */
#ifndef SUDOKU_EXPLAIN_CHAINS_OUTLINE_H
#define SUDOKU_EXPLAIN_CHAINS_OUTLINE_H

#include "explain/chains/graph.h"

typedef struct {
    bool clashes;
    node_set implied;
    candidate_set open; /* the candidates of `working` */
    sudoku_board working;
} outline;

/* The outlines of one method, which is PLUS, NESTED_2 or NESTED_3. */
typedef struct {
    int method;
    const sudoku_board *board;
    const rival_table *rivals;
    candidate_set open, alive;      /* of the board; `alive` also has the placed digits */
    candidate_set started, current; /* the candidates with an outline; with one for this board */
    outline of[CANDIDATES];
    link_graph graph;
} outline_table;

void sudoku_start_outlines(outline_table *table, int method, const rival_table *rivals);

/* Moves on to a board, which must stay as it is, and on which no easier method has a step. */
void sudoku_move_outlines(outline_table *table, const sudoku_board *board);

/* The nodes that may follow from an open candidate, or NULL if it may lead to a clash. */
const node_set *sudoku_outline(outline_table *table, int candidate);

/* Whether a board is solved by removing, again and again, candidates whose branches clash. The
 * method is DYNAMIC or PLUS. If so, that method has a contradiction on the way for as long as
 * singles do not finish the board, whatever else is removed meanwhile. */
bool sudoku_contradictions_suffice(const sudoku_board *board, const sudoku_grid *solution,
                                   int method);

#endif
