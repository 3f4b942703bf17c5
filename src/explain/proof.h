/* explain/proof.h: a chain of the rating ladder, spelled out link by link. */
#ifndef SUDOKU_EXPLAIN_PROOF_H
#define SUDOKU_EXPLAIN_PROOF_H

#include "explain/pattern.h"
#include "explain/technique.h"

/* A node of a chain says that a candidate is true, or that it is false. */
enum { NODES = 2 * CANDIDATES };

static inline int node_of(int candidate, bool truth)
{
    return 2 * candidate + truth;
}

static inline int candidate_of(int node)
{
    return node >> 1;
}

static inline bool is_true(int node)
{
    return (node & 1) != 0;
}

static inline int opposite(int node)
{
    return node ^ 1;
}

typedef struct sudoku_proof sudoku_proof;

/* A node, and the earlier nodes of its branch that it follows from. */
typedef struct {
    enum {
        ASSUMED,     /* starts a branch */
        RIVAL,       /* false, as its one parent is true */
        LAST_OPTION, /* true, as its parents are false and were the rest of `choice` */
        BY_PATTERN,  /* false, as `pattern` appears once its parents are false */
        BY_PROOF,    /* false, as `proof` holds once its parents are false */
    } reason;
    int node;
    candidate_set parents;
    int choice;
    sudoku_technique technique; /* that of the pattern */
    sudoku_pattern pattern;     /* a CONFINED base may lack cells that no parent rules out */
    sudoku_proof *proof;
} sudoku_link;

typedef enum {
    CYCLE,         /* the assumption leads back to itself, so all the nodes hold or none does */
    FORCING,       /* the assumption leads to its opposite */
    CONTRADICTION, /* the assumption leads to a node and to that node's opposite */
    DOUBLE,        /* a node and its opposite both lead to the conclusion */
    EVERY_OPTION,  /* every option of a choice leads to the conclusion */
} sudoku_form;

struct sudoku_proof {
    sudoku_form form;
    int choice;     /* of EVERY_OPTION */
    int clash;      /* of FORCING and CONTRADICTION: the node that the last link denies */
    int conclusion; /* a node; of a CYCLE, just one of them */
    int count;
    sudoku_link links[]; /* branch after branch */
};

/* Frees a proof, which may be NULL, and those nested in it. */
void sudoku_free_proof(sudoku_proof *proof);

#endif
