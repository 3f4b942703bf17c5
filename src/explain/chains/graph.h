/* explain/chains/graph.h: the links of a board, and where lines of them can lead.
 *
 * The graph's vertices are true candidates. An edge is a hop over a weak and a strong link:
 *
 *     from is true  --weak-->  rival is false  --strong: constraint-->  to is true
 *
 * A candidate's reach is all that some line of hops makes false: the rivals of every vertex that it
 * leads to. A set cannot say how a line runs or how long it is, but it shows cheaply which few
 * assumptions are worth following. Hops and reach are worked out only where they are asked for. */
#ifndef SUDOKU_EXPLAIN_CHAINS_GRAPH_H
#define SUDOKU_EXPLAIN_CHAINS_GRAPH_H

#include "explain/chains/ranking.h"

/* The rivals of each candidate on an empty grid. Zero `known` before the first use. */
typedef struct {
    candidate_set known;
    candidate_set of[CANDIDATES];
} rival_table;

typedef struct {
    uint16_t to, rival, constraint;
    uint16_t methods; /* a mask of those among X_LINKS, Y_LINKS and SIMPLE that may take it */
} hop;

typedef struct {
    const hop *first, *end;
} hop_range;

/* Each option of a two-way constraint has at most 28 rivals. */
enum { MOST_HOPS = CONSTRAINTS * 2 * 28 };

typedef struct {
    const sudoku_board *board;
    const rival_table *rivals;

    int two_way_count;
    uint16_t two_way[CONSTRAINTS]; /* the constraints with two options */
    uint16_t
        partnered[CONSTRAINTS]; /* the options of each constraint that have a partner anywhere */
    uint8_t partner_count[CANDIDATES];
    hop partners[CANDIDATES][KINDS]; /* the strong links from a false candidate, in order of kind */

    /* These hold for the candidates whose reach is known. */
    candidate_set cyclic;           /* those that lead back to themselves */
    uint16_t component[CANDIDATES]; /* for those, the first of all that lead to each other */
    candidate_set component_rivals[CANDIDATES]; /* by that first member */
    candidate_set reach[CANDIDATES];
    hop_range hops[CANDIDATES]; /* in the order of the weak link's kind and option */

    uint16_t visit_number[CANDIDATES]; /* 0 before the visit; UINT16_MAX once reach is known */
    uint16_t unfinished[CANDIDATES];
    int unfinished_count, hop_count;
    hop hop_list[MOST_HOPS];
} link_graph;

/* Makes sure that the table has the rivals of these candidates. */
void sudoku_list_rivals(rival_table *table, const candidate_set *candidates);

/* Starts the graph of a board, which must stay as it is. The table must know its candidates. */
void sudoku_start_graph(link_graph *graph, const sudoku_board *board, const rival_table *rivals);

/* The reach of an open candidate, which may have members that are not open. Afterwards the graph
 * has the hops and the reach of every vertex that the candidate leads to. */
const candidate_set *sudoku_reach(link_graph *graph, int candidate);

/* Keeps the candidates that every option of a constraint reaches, and returns whether there are
 * any. They are false, whichever option is true. */
bool sudoku_keep_common_reach(link_graph *graph, int constraint, candidate_set *candidates);

static inline hop_range partners_of(const link_graph *graph, int candidate)
{
    const hop *first = graph->partners[candidate];
    return (hop_range){first, first + graph->partner_count[candidate]};
}

#endif
