/* explain/finder.h: the searches for a pattern, and where they put the steps that they find.
 *
 * Which of several steps comes first can change a puzzle's rating, so the order in which each
 * finder here scans the board is part of the scale. */
#ifndef SUDOKU_EXPLAIN_FINDER_H
#define SUDOKU_EXPLAIN_FINDER_H

#include "explain/inference.h"

/* Without a visitor, a finder stops at the step that the rating scale takes, and leaves it in
 * `step`. With one it goes through all its steps, some perhaps twice, until told to stop. */
typedef struct {
    sudoku_step step;
    sudoku_technique technique; /* for the steps that the finder does not name itself */
    sudoku_step_visitor *visit;
    void *context;
    bool any_size; /* also wants a subset or fish that has a smaller one as its complement */
    bool failed;   /* memory ran out */
} sudoku_sink;

/* Returns whether it stopped at a step. `variant` picks a member of the family. Intersections and
 * hidden subsets give direct steps if the sink's technique is direct. */
typedef bool sudoku_finder(const sudoku_board *board, int variant, sudoku_sink *sink);

enum { IN_BOXES, IN_LINES };

sudoku_finder sudoku_last_cell, sudoku_hidden_single, sudoku_naked_single, sudoku_grave;

/* The variant says where the digit is looked for: IN_BOXES (pointing) or IN_LINES (claiming). */
sudoku_finder sudoku_intersection;

/* The variant is a size: of the subset, of the fish, of the wing's pivot, of the aligned cells,
 * of the longest loop. */
sudoku_finder sudoku_naked_subset, sudoku_hidden_subset;
sudoku_finder sudoku_fish, sudoku_wing, sudoku_aligned_exclusion, sudoku_unique_loop;

/* Only the players' ladder has the rest. The variant of the first three is the technique, such as
 * SKYSCRAPER, HIDDEN_RECTANGLE or ALS_XZ, and that of a finned fish is its size. */
sudoku_finder sudoku_alternating_chain, sudoku_rectangle, sudoku_almost_locked_sets;
sudoku_finder sudoku_finned_fish, sudoku_simple_colouring, sudoku_sue_de_coq;

/* Hands over the sink's step, and returns whether to stop. A step that has no technique yet gets
 * the sink's, and one without a rating the least of its technique. */
static inline bool report_step(const sudoku_board *board, sudoku_sink *sink)
{
    sudoku_step *step = &sink->step;
    if (step->technique == NO_TECHNIQUE)
        step->technique = sink->technique;
    if (step->rating == 0)
        step->rating = sudoku_catalogue[step->technique].least;
    return sink->visit == NULL || !sink->visit(board, step, sink->context);
}

/* Reports a pattern if it removes anything, and returns whether to stop. */
static inline bool report_pattern(const sudoku_board *board, sudoku_pattern pattern,
                                  sudoku_sink *sink)
{
    return sudoku_infer(board, start_step(&sink->step, pattern)) && report_step(board, sink);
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
