/* explain/chains/ranking.h: what a chain is rated, and which of several chains is the best. */
#ifndef SUDOKU_EXPLAIN_CHAINS_RANKING_H
#define SUDOKU_EXPLAIN_CHAINS_RANKING_H

#include "explain/chains/nodes.h"

/* A search meets thousands of chains for each that it keeps, so a chain is only a note of where it
 * starts and ends. Its nodes can always be found again from that. */
typedef struct {
    int method;
    sudoku_form form;
    int start;      /* the assumption; for EVERY_OPTION, the choice */
    int conclusion; /* a node */
    int last, exit; /* a CYCLE's last true candidate, and the choice that returns it to the start */
    int size;       /* its nodes, and those of the chains nested in it */
    int rating, serial;
} chain;

/* Which chains to keep. */
typedef struct {
    bool per_conclusion;        /* the best for each conclusion, and not just the best of all */
    sudoku_technique technique; /* only chains of this name; NO_TECHNIQUE for any */
} chain_request;

typedef struct {
    chain_request request;
    int count, offers;
    chain chains[NODES];
    node_set concluded;
    uint16_t index_of[NODES]; /* in `chains`, for the nodes in `concluded` */
} chain_ranking;

sudoku_technique sudoku_chain_technique(const chain *named);

/* The method's base, and a tenth more each time that the size passes 6, 8, 10, 14, 18, 26... */
int sudoku_chain_rating(int method, sudoku_form form, int size);

void sudoku_start_ranking(chain_ranking *ranking, chain_request request);

/* The largest size at which a chain would be kept, or INT_MAX. Its conclusion may be NONE if that
 * is not yet known. */
int sudoku_size_limit(const chain_ranking *ranking, const chain *planned);

/* Rates a chain of known size, and keeps it if it is better than those offered before. */
void sudoku_offer_chain(chain_ranking *ranking, chain offered);

/* Sorts the chains from the best down. No more may be offered. */
void sudoku_sort_ranking(chain_ranking *ranking);

#endif
