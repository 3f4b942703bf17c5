/* explain/chains/methods.h: what a chain may conclude from an assumption.
 *
 * Two candidates are rivals (weakly linked) if they are options of one choice, and partners
 * (strongly linked) if they are its only two. A true candidate makes its rivals false, and a false
 * one makes its partners true. */
#ifndef SUDOKU_EXPLAIN_CHAINS_METHODS_H
#define SUDOKU_EXPLAIN_CHAINS_METHODS_H

enum {
    X_LINKS,  /* as SIMPLE, within one digit */
    Y_LINKS,  /* as SIMPLE, where only cells make partners */
    SIMPLE,   /* one line of links, from an assumption to itself or its opposite */
    NISHIO,   /* as DYNAMIC, within one digit, and only to find a contradiction */
    STATIC,   /* a line of links from every option of a choice, all to the same node */
    DYNAMIC,  /* false candidates are struck, so more candidates become partners */
    PLUS,     /* and when stuck, pointing, claiming, pairs and X-wings strike more */
    NESTED_2, /* or else SIMPLE chains do */
    NESTED_3, /* SIMPLE, or else STATIC chains */
    NESTED_4, /* DYNAMIC chains */
    NESTED_5, /* DYNAMIC, or else NESTED_2 chains; each higher number adds the next level */
};

#endif
