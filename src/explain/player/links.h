/* explain/player/links.h: the strong and weak links of a board.
 *
 * A strong link has two ends, numbered 2n and 2n + 1, and a node at each. A chain enters a link
 * at one end, whose node it takes as false, and leaves by the other, whose node is then true:
 *
 *     end      6  =  7   -   13  =  12   -   2  =  3
 *     node   false  true    false  true    false  true
 *
 * A node that is in several strong links is at an end of each. */
#ifndef SUDOKU_EXPLAIN_PLAYER_LINKS_H
#define SUDOKU_EXPLAIN_PLAYER_LINKS_H

#include "explain/step.h"

/* The kinds of strong link, as bits. All but the last two are between single candidates. */
enum {
    CELL_LINK = 1,
    ROW_LINK = 2,
    COLUMN_LINK = 4,
    BOX_LINK = 8,
    CROSS_LINK = 16, /* between a row and a column that hold all a digit's places in a box */
    GROUP_LINK = 32, /* any other with a group */
};

/* A box can be split in two by its rows and by its columns, and any other constraint in one way. */
enum { MOST_ENDS = 2 * (CONSTRAINTS + 81), END_WORDS = (MOST_ENDS + 63) / 64 };

typedef struct {
    uint64_t words[END_WORDS];
} end_set;

static inline bool has_end(const end_set *set, int end)
{
    return (set->words[end >> 6] >> (end & 63) & 1) != 0;
}

static inline void add_end(end_set *set, int end)
{
    set->words[end >> 6] |= (uint64_t)1 << (end & 63);
}

static inline int other_end(int end)
{
    return end ^ 1;
}

typedef struct {
    sudoku_node node;
    sudoku_strong_link link; /* as entered at this end */
    uint16_t kind;
} sudoku_end;

typedef struct {
    int count, words; /* of the ends, and of an end_set that they use */
    sudoku_end ends[MOST_ENDS];
    end_set weak[MOST_ENDS]; /* the ends whose nodes are linked weakly to this one's */
} sudoku_links;

/* Lists the strong links of some kinds, and the weak links between them. Weak links between two
 * digits of a cell count only if `in_cells`. */
void sudoku_find_links(sudoku_links *links, const sudoku_board *board, uint32_t kinds,
                       bool in_cells);

#endif
