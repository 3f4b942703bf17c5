/* explain/technique.h: the catalogue of techniques. ladder.h says how each is found. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUE_H
#define SUDOKU_EXPLAIN_TECHNIQUE_H

#include <stdbool.h>

typedef enum { RATING_LADDER, PLAYER_LADDER } sudoku_ladder;

typedef enum {
    NO_TECHNIQUE,

    /* The players' ladder is these, in this order. The rating ladder has some of them. */
    LAST_CELL,
    HIDDEN_SINGLE,
    NAKED_SINGLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    HIDDEN_TRIPLE,
    NAKED_QUAD,
    HIDDEN_QUAD,
    X_WING,
    SKYSCRAPER,
    TWO_STRING_KITE,
    TURBOT_FISH,
    EMPTY_RECTANGLE,
    XY_WING,
    W_WING,
    XYZ_WING,
    SWORDFISH,
    REMOTE_PAIR,
    UNIQUE_RECTANGLE,
    HIDDEN_RECTANGLE,
    BIVALUE_UNIVERSAL_GRAVE,
    FINNED_X_WING,
    JELLYFISH,
    FINNED_SWORDFISH,
    FINNED_JELLYFISH,
    SIMPLE_COLOURING,
    X_CHAIN,
    XY_CHAIN,
    SUE_DE_COQ,
    AIC,
    ALS_XZ,
    ALS_XY_WING,

    /* Only the rating ladder has these. */
    DIRECT_POINTING,
    DIRECT_CLAIMING,
    DIRECT_HIDDEN_PAIR,
    DIRECT_HIDDEN_TRIPLE,
    UNIQUE_LOOP,
    ALIGNED_PAIR_EXCLUSION,
    X_CYCLE,
    Y_CYCLE,
    MIXED_CYCLE,
    FORCING_CHAIN,
    ALIGNED_TRIPLET_EXCLUSION,
    NISHIO_CHAIN,
    CELL_CHAIN,
    REGION_CHAIN,
    DYNAMIC_CHAIN,
    DYNAMIC_PLUS_CHAIN,
    NESTED_CHAIN,
} sudoku_technique;

#define LAST_PLAYER_RUNG ALS_XY_WING
enum { TECHNIQUES = NESTED_CHAIN + 1 };

typedef struct {
    const char *name; /* in lower case; "none" for NO_TECHNIQUE */
    enum {
        SINGLE,     /* places the last option of a cell or a house */
        BASIC,      /* pointing, claiming and subsets */
        ADVANCED,   /* all else that holds whatever the number of solutions */
        UNIQUENESS, /* holds only if the placed digits have one solution */
    } family;
    /* Its lowest and highest rating, in tenths. One that the rating scale lacks has those of the
     * nearest step that the scale has. */
    int least, most;
} sudoku_technique_entry;

extern const sudoku_technique_entry sudoku_catalogue[TECHNIQUES];

static inline bool is_on_player_ladder(sudoku_technique technique)
{
    return technique != NO_TECHNIQUE && technique <= LAST_PLAYER_RUNG;
}

/* A direct step places the single that a pattern leaves, and removes nothing. */
static inline bool is_direct(sudoku_technique technique)
{
    return technique >= DIRECT_POINTING && technique <= DIRECT_HIDDEN_TRIPLE;
}

static inline const char *technique_name(sudoku_technique technique)
{
    return sudoku_catalogue[technique].name;
}

/* Finds a technique by its name, or by another that players use, such as y-wing. Case, hyphens,
 * spaces and a plural s make no difference. Returns NO_TECHNIQUE if there is none. */
sudoku_technique sudoku_technique_named(const char *name);

#endif
