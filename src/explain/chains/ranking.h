/* explain/chains/ranking.h: what a chain is made of, what it is rated, and which is the best.
 *
 * Two candidates are rivals (weakly linked) if they are options of one constraint, and partners
 * (strongly linked) if they are its only two. A true candidate makes its rivals false, and a false
 * one makes its partners true. */
#ifndef SUDOKU_EXPLAIN_CHAINS_RANKING_H
#define SUDOKU_EXPLAIN_CHAINS_RANKING_H

#include "explain/step.h"

/* The methods say what a chain may conclude from an assumption. */
enum {
    X_LINKS,  /* as SIMPLE, within one digit */
    Y_LINKS,  /* as SIMPLE, where only cells make partners */
    SIMPLE,   /* one line of links, from an assumption to itself or its opposite */
    NISHIO,   /* as DYNAMIC, within one digit, and only to find a contradiction */
    STATIC,   /* a line of links from every option of a constraint, all to the same node */
    DYNAMIC,  /* false candidates are struck, so more candidates become partners */
    PLUS,     /* and when stuck, pointing, claiming, pairs and X-wings strike more */
    NESTED_2, /* or else SIMPLE chains do */
    NESTED_3, /* SIMPLE, or else STATIC chains */
    NESTED_4, /* DYNAMIC chains */
    NESTED_5, /* DYNAMIC, or else NESTED_2 chains; each higher number adds the next level */
};

typedef struct {
    candidate_set of[2]; /* the false nodes, then the true ones */
} node_set;

static inline bool has_node(const node_set *set, int node)
{
    return has_candidate(&set->of[is_true(node)], candidate_of(node));
}

static inline void add_node(node_set *set, int node)
{
    add_candidate(&set->of[is_true(node)], candidate_of(node));
}

/* Keeps only the members of `kept`, and returns whether any are left. */
static inline bool keep_nodes(node_set *set, const node_set *kept)
{
    const bool any_false = keep_candidates(&set->of[false], &kept->of[false]);
    return keep_candidates(&set->of[true], &kept->of[true]) || any_false;
}

/* A node, and why it holds:
 *
 *     node      cause                parents
 *     either    NONE                 none: it is the assumption
 *     true      a constraint             the other options of that constraint, all false
 *     false     a true node          that node
 *     false     FIRST_LEMMA + n      what lemma n of the search needs to be false
 */
typedef struct {
    int node, cause;
} derivation;

enum { FIRST_LEMMA = NODES };

/* A leg of a chain: an assumption, and what leads from it to one node. Parents come first. */
typedef struct {
    int count;
    derivation nodes[NODES];
} chain_leg;

/* A search meets thousands of chains for each that it keeps, so a chain is only a note of where it
 * starts and ends. Its nodes can always be found again from that. */
typedef struct {
    int method;
    sudoku_form form;
    int start;      /* the assumption; for EVERY_OPTION, the constraint */
    int conclusion; /* a node */
    int last,
        exit; /* a CYCLE's last true candidate, and the constraint that returns it to the start */
    int size; /* its nodes, and those of the chains nested in it */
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
