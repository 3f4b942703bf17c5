/* explain/techniques.h: the techniques that look for a pattern.
 *
 * Which of several steps comes first can change a puzzle's rating, so the order in which each
 * technique scans the board is part of the scale. */
#ifndef SUDOKU_EXPLAIN_TECHNIQUES_H
#define SUDOKU_EXPLAIN_TECHNIQUES_H

#include "explain/explain.h"

/* Where a technique puts its step. Without a visitor it stops at the first. The pointing,
 * claiming, subset and fish techniques go on for as long as a visitor asks them to. */
typedef struct {
    sudoku_step step;
    sudoku_step_visitor *visit;
    void *context;
} sudoku_hunt;

/* Returns whether it stopped at a step. `variant` picks a member of the family. The step's name
 * and rating are left empty, unless they depend on what was found. */
typedef bool sudoku_technique(const sudoku_board *board, int variant, sudoku_hunt *hunt);

enum { IN_BOXES, IN_LINES };

sudoku_technique sudoku_last_cell, sudoku_naked_single, sudoku_unique_loop, sudoku_grave;

/* The variant says where the digit is looked for: IN_BOXES (pointing) or IN_LINES (claiming). */
sudoku_technique sudoku_hidden_single, sudoku_intersection, sudoku_direct_intersection;

/* The variant is a size: of the subset, of the fish, of the wing's pivot, of the aligned cells. */
sudoku_technique sudoku_naked_subset, sudoku_hidden_subset, sudoku_direct_hidden_subset;
sudoku_technique sudoku_fish, sudoku_wing, sudoku_aligned_exclusion;

/* Starts a step that places and removes nothing yet. */
static inline sudoku_step *start_step(sudoku_step *step, sudoku_pattern pattern)
{
    step->technique = NULL;
    step->rating = 0;
    step->pattern = pattern;
    step->proof = NULL;
    step->placed = NONE;
    step->removed = (candidate_set){{0}};
    return step;
}

/* Makes a step remove `digits` from those of `cells` that have them. Returns whether any does. */
static inline bool remove_digits(sudoku_step *step, const sudoku_board *board, cell_set cells,
                                 uint32_t digits)
{
    uint32_t found = 0;
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        add_options(&step->removed, cell, board->options[cell] & digits);
        found |= board->options[cell] & digits;
    }
    return found != 0;
}

/* Hands over a finished step, and returns whether to stop. */
static inline bool report(const sudoku_board *board, const sudoku_hunt *hunt)
{
    return hunt->visit == NULL || !hunt->visit(board, &hunt->step, hunt->context);
}

/* Some of nine masks, and the bits that they have between them. */
typedef struct {
    uint16_t chosen, covered;
} sudoku_subset;

enum { MOST_SUBSETS = 126 }; /* nine choose four */

/* Lists the ways to choose `count` masks of two or more bits that, together with `seed`, have
 * exactly `size` bits between them, in rising order of `chosen`. Returns how many there are. */
int sudoku_list_subsets(const uint16_t masks[9], int count, uint32_t seed, int size,
                        sudoku_subset subsets[MOST_SUBSETS]);

/* The union of the masks that are not chosen. */
static inline uint32_t union_of_others(const uint16_t masks[9], uint32_t chosen)
{
    uint32_t all = 0;
    for (uint32_t rest = ALL_OPTIONS & ~chosen; rest != 0;)
        all |= masks[take_bit(&rest)];
    return all;
}

#endif
