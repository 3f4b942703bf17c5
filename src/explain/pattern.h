/* explain/pattern.h: what a step points at: a few parts, each with its role in an argument. */
#ifndef SUDOKU_EXPLAIN_PATTERN_H
#define SUDOKU_EXPLAIN_PATTERN_H

#include "explain/board.h"

typedef enum {
    NO_ROLE,       /* an unused part */
    BASE,          /* the cells and digits that the argument starts from, and their houses */
    COVER,         /* the houses that the base lies within */
    FINS,          /* the places of a fish outside its cover, and their box */
    LEFTOVER,      /* the one place that the base leaves for a digit in a house */
    PIVOT,         /* the cell, or the set, between two others */
    PINCERS,       /* the cells at the tips of a wing, and the digit that one of them takes */
    ROOF,          /* the cells that keep a pattern from being deadly, and their extra digits */
    LOCKED,        /* digits that are confined in some houses, and the cells that help the roof */
    EXCLUDERS,     /* cells that must keep a candidate */
    FIRST_COLOUR,  /* the places of a digit that hold together */
    SECOND_COLOUR, /* those that hold if the first do not */
    FIRST_SET,     /* cells of one house, and all their digits */
    SECOND_SET,
    FIRST_RESTRICTED, /* a digit that only one of two sets can have, and its places in both */
    SECOND_RESTRICTED,
} sudoku_role;

typedef struct {
    uint16_t role;   /* a sudoku_role */
    uint16_t digits; /* as a mask */
    uint32_t houses; /* as a mask */
    cell_mask cells;
} sudoku_part;

/* Why a step holds. */
typedef enum {
    ONLY_EMPTY_CELL,    /* the base is all that is empty in its house */
    NAKED_SET,          /* the base's cells hold only its digits */
    HIDDEN_SET,         /* in its house, the base's digits go only in its cells */
    DIRECT_HIDDEN_SET,  /* ... which leaves another digit the leftover */
    CONFINED,           /* in its houses, the base's digit lies within the cover */
    DIRECTLY_CONFINED,  /* ... which leaves it the leftover */
    FINNED,             /* ... or else in a fin */
    BIVALUE_PIVOT,      /* either digit of the pivot gives one of the pincers their digit */
    TRIVALUE_PIVOT,     /* ... unless the pivot takes that digit itself */
    LOOP_ONE_ROOF,      /* the base must not come down to its two digits; one cell is the roof */
    LOOP_ONE_EXTRA,     /* ... so a roof cell takes the one extra digit */
    LOOP_SPREAD_EXTRA,  /* the same in a rectangle whose roof is not in one line */
    LOOP_NAKED_SET,     /* ... so the roof and the locked cells use up the locked digits */
    LOOP_HIDDEN_SET,    /* ... so the locked digits need the locked cells and one roof cell */
    LOOP_LOCKED_DIGIT,  /* ... and the locked digit goes only in the roof */
    LOOP_DIAGONAL_ROOF, /* ... and the locked digit goes only in the base, in all four lines */
    LOOP_HIDDEN_CORNER, /* ... or in the two lines of the corner opposite the pivot */
    GRAVE_EXTRAS,       /* without the roof's extras, all that is left comes in twos */
    GRAVE_NAKED_SET,    /* ... so the roof and the locked cells use up the locked digits */
    GRAVE_LOCKED_DIGIT, /* ... and the locked digit goes only in the roof */
    ALIGNED_EXCLUSION,  /* some ways to fill the base would empty an excluder */
    COLOUR_TRAP,        /* the base's houses make one of the two colours true */
    COLOUR_WRAP,        /* ... and the first has two cells in the cover */
    DISJOINT_SETS,      /* the base and the two sets use up their digits in a line and a box */
    SINGLY_LINKED_SETS, /* two almost locked sets share a restricted digit, so one is locked */
    DOUBLY_LINKED_SETS, /* they share two, so both are */
    PIVOTED_SETS,       /* each shares one with the pivot, so one is locked */
    ALTERNATING,        /* see the step's links */
    CHAIN,              /* see the step's proof */
} sudoku_argument;

static inline bool is_unique_loop(sudoku_argument argument)
{
    return argument >= LOOP_ONE_ROOF && argument <= LOOP_HIDDEN_CORNER;
}

static inline bool is_grave(sudoku_argument argument)
{
    return argument >= GRAVE_EXTRAS && argument <= GRAVE_LOCKED_DIGIT;
}

enum { MOST_PARTS = 5 };

typedef struct {
    sudoku_argument argument;
    sudoku_part parts[MOST_PARTS]; /* those in use come first, each with a role of its own */
} sudoku_pattern;

static inline sudoku_part make_part(sudoku_role role, cell_mask cells, uint32_t digits,
                                    uint32_t houses)
{
    return (sudoku_part){(uint16_t)role, (uint16_t)digits, houses, cells};
}

/* The part with a role, or an empty one. */
static inline sudoku_part part_of(const sudoku_pattern *pattern, sudoku_role role)
{
    for (int i = 0; i < MOST_PARTS; i++)
        if (pattern->parts[i].role == role)
            return pattern->parts[i];
    return (sudoku_part){0};
}

static inline cell_mask cells_of_pattern(const sudoku_pattern *pattern)
{
    cell_mask cells = NO_CELLS;
    for (int i = 0; i < MOST_PARTS; i++)
        cells = cells_in_either(cells, pattern->parts[i].cells);
    return cells;
}

/* Adds a part, in place of any that has its role. There must be room. */
static inline void set_part(sudoku_pattern *pattern, sudoku_part part)
{
    int i = 0;
    while (i < MOST_PARTS - 1 && pattern->parts[i].role != NO_ROLE &&
           pattern->parts[i].role != part.role)
        i++;
    pattern->parts[i] = part;
}

#endif
