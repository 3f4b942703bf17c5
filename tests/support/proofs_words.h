/* Reads the words of a proof: claims, and lists of cells, digits and houses.
 *
 * Cells are 0-80, digits 0-8, and a candidate is 9 * cell + digit. */
#ifndef SUDOKU_TESTS_PROOFS_WORDS_H
#define SUDOKU_TESTS_PROOFS_WORDS_H

#include "core/grid.h"

typedef struct {
    int candidate;
    bool holds;
} claim;

typedef struct {
    const char *at;
    const char *fault; /* the first, or NULL; nothing more is read after it */
    int deepest;       /* the most proofs that were open at once */
} replay;

/* Some cells, or some parallel houses: `count` says how many. */
typedef struct {
    bool has[CELLS];
    int count;
} area;

/* Notes the fault unless the condition holds. */
void demand(replay *text, bool condition, const char *fault);

/* Both pass the words if they come next. For the second, it is a fault if they do not. */
bool skip_words(replay *text, const char *words);
void need_words(replay *text, const char *words);

int read_number(replay *text);       /* "4" gives 3 */
int read_cell(replay *text);         /* "r4c7" */
claim read_claim(replay *text);      /* "r4c7=2" or "r4c7!=2" */
uint32_t read_numbers(replay *text); /* "1, 2 and 5", as a mask */
area read_cells(replay *text);       /* "r4c7 and r5c7" */
area read_houses(replay *text);      /* "box 2" or "rows 1 and 4" */

#endif
