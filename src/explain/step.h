/* explain/step.h: one deduction as data, with the pattern, chain or proof that it rests on. */
#ifndef SUDOKU_EXPLAIN_STEP_H
#define SUDOKU_EXPLAIN_STEP_H

#include "explain/board.h"
#include "explain/technique.h"

/* A pattern is what a step points at: a few parts, each with its role in an argument. */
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

/* A strong link splits what is left of a constraint into two nodes, of which one must be true. Each
 * is a mask of options: one candidate, or a group of them where a line crosses a box. */
typedef struct {
    uint16_t constraint, from, to;
} sudoku_strong_link;

enum { MOST_STRONG_LINKS = 40 };

/* An alternating inference chain. Each link's `to` and the next one's `from` are linked weakly:
 * they cannot both be true. In a loop, so are the last `to` and the first `from`. */
typedef struct {
    int length;
    bool is_loop;
    sudoku_strong_link links[MOST_STRONG_LINKS];
} sudoku_aic;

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
        LAST_OPTION, /* true, as its parents are false and were the rest of `constraint` */
        BY_PATTERN,  /* false, as `pattern` appears once its parents are false */
        BY_PROOF,    /* false, as `proof` holds once its parents are false */
    } reason;
    int node;
    candidate_set parents;
    int constraint;
    sudoku_technique technique; /* that of the pattern */
    sudoku_pattern pattern;     /* a CONFINED base may lack cells that no parent rules out */
    sudoku_proof *proof;
} sudoku_link;

typedef enum {
    CYCLE,         /* the assumption leads back to itself, so all the nodes hold or none does */
    FORCING,       /* the assumption leads to its opposite */
    CONTRADICTION, /* the assumption leads to a node and to that node's opposite */
    DOUBLE,        /* a node and its opposite both lead to the conclusion */
    EVERY_OPTION,  /* every option of a constraint leads to the conclusion */
} sudoku_form;

/* A chain of the rating ladder, spelled out link by link. */
struct sudoku_proof {
    sudoku_form form;
    int constraint; /* of EVERY_OPTION */
    int clash;      /* of FORCING and CONTRADICTION: the node that the last link denies */
    int conclusion; /* a node; of a CYCLE, just one of them */
    int count;
    sudoku_link links[]; /* branch after branch */
};

typedef struct sudoku_step {
    sudoku_technique technique;
    int rating; /* in tenths */
    sudoku_pattern pattern;
    sudoku_aic aic;            /* of length 0 unless the argument is ALTERNATING */
    const sudoku_proof *proof; /* NULL unless the argument is CHAIN */
    int placed;                /* a candidate, or NONE; its rivals go without saying */
    candidate_set removed;     /* empty if a candidate is placed */
} sudoku_step;

/* Receives a step and the board before it, both valid until it returns. False stops the steps. */
typedef bool sudoku_step_visitor(const sudoku_board *board, const sudoku_step *step, void *context);

/* Starts a step that places and removes nothing yet. */
static inline sudoku_step *start_step(sudoku_step *step, sudoku_pattern pattern)
{
    step->technique = NO_TECHNIQUE;
    step->rating = 0;
    step->pattern = pattern;
    step->aic.length = 0;
    step->proof = NULL;
    step->placed = NONE;
    step->removed = (candidate_set){{0}};
    return step;
}

/* Makes a step remove `digits` from those of `cells` that have them. Returns whether any does. */
static inline bool remove_digits(sudoku_step *step, const sudoku_board *board, cell_mask cells,
                                 uint32_t digits)
{
    return add_open(&step->removed, board, cells, digits);
}

static inline bool is_single(const sudoku_step *step)
{
    return sudoku_catalogue[step->technique].family == SINGLE;
}

static inline void take_step(sudoku_board *board, const sudoku_step *step)
{
    if (step->placed != NONE) {
        sudoku_place(board, step->placed);
        return;
    }
    FOR_EACH_CANDIDATE (gone, &step->removed)
        strike(board, gone);
}

#endif
