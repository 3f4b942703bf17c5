/* explain/step.h: one deduction, as data. */
#ifndef SUDOKU_EXPLAIN_STEP_H
#define SUDOKU_EXPLAIN_STEP_H

#include "explain/board.h"

/* Why a step holds. The comments read the fields of sudoku_pattern. */
typedef enum {
    LAST_CELL,          /* `cells` is all that is empty in `houses` */
    NAKED_SET,          /* `cells` hold only `digits` */
    HIDDEN_SET,         /* in `houses`, `digits` go only in `cells` */
    DIRECT_HIDDEN_SET,  /* ... which leaves only `others` for `extras` */
    CONFINED,           /* in `houses`, `digits` goes only in `cells`, all within `crossing` */
    DIRECTLY_CONFINED,  /* ... which leaves it only `others` in `third` */
    XY_WING,            /* either of `digits` in `cells` puts `extras` in one of `others` */
    XYZ_WING,           /* ... unless `cells` takes `extras` itself */
    LOOP_ONE_ROOF,      /* the loop `cells` must not come down to `digits`; `others` has more */
    LOOP_ONE_EXTRA,     /* ... so one of `others` is `extras` */
    LOOP_NAKED_SET,     /* ... and so with `partners` they use up `locked` in `houses` */
    LOOP_HIDDEN_SET,    /* ... and in `houses`, `locked` go only in `partners` and `others` */
    LOOP_LOCKED_DIGIT,  /* ... and in `houses`, `locked` goes only in `others` */
    GRAVE_EXTRAS,       /* without `extras` in `others`, all that is left comes in twos */
    GRAVE_NAKED_SET,    /* ... so with `partners` they use up `locked` in `houses` */
    GRAVE_LOCKED_DIGIT, /* ... and in `houses`, `locked` goes only in `others` */
    ALIGNED_EXCLUSION,  /* some ways to fill `cells` would empty one of `others` */
    CHAIN,              /* see the step's proof */
} sudoku_argument;

typedef struct {
    sudoku_argument argument;
    cell_set cells, others, partners;
    uint32_t digits, extras, locked;  /* masks of digits */
    uint32_t houses, crossing, third; /* masks of houses, each of one kind */
} sudoku_pattern;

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
    sudoku_pattern pattern;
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

typedef struct sudoku_step {
    const char *technique; /* a static name in lower case */
    int rating;
    sudoku_pattern pattern;
    const sudoku_proof *proof; /* NULL but for a CHAIN */
    int placed;                /* a candidate, or NONE; its rivals go without saying */
    candidate_set removed;     /* empty if a candidate is placed */
} sudoku_step;

#endif
