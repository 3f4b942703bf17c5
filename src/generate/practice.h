/* generate/practice.h: how near a puzzle comes to needing a technique of the players' ladder.
 *
 * Whether it does is a yes or a no, and for some techniques a yes once in a million puzzles. These
 * figures give a search a slope: first there is room for the technique's pattern, then it appears,
 * then it outlasts ever more of the easier rungs, and then its step leads ever further. */
#ifndef SUDOKU_GENERATE_PRACTICE_H
#define SUDOKU_GENERATE_PRACTICE_H

#include "explain/technique.h"
#include "sudoku.h"

enum { MOST_ROOM = 3 };

/* What the rungs up to the technique make of a puzzle, when the lowest that has a step goes first.
 */
typedef struct {
    sudoku_technique reached; /* the highest rung that was tried */
    /* The highest rung that had to be used while the technique had a step too, or NO_TECHNIQUE.
     * This is the technique itself if it had to be used. */
    sudoku_technique seen_at;
    int cells_left;       /* empty, when none of the rungs has a step */
    int room;             /* up to MOST_ROOM: how well that board suits a quad, or a large fish */
    uint32_t fingerprint; /* of the board that singles lead to; 0 for a full one */
} sudoku_practice;

/* These take a puzzle with exactly one solution, and fail only with SUDOKU_NO_MEMORY. */
sudoku_status sudoku_practise(const sudoku_grid *puzzle, sudoku_technique technique,
                              sudoku_practice *practice);

/* Counts the steps of the puzzle's path that are beyond the basics, and not of the technique. */
sudoku_status sudoku_count_other_steps(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                       sudoku_technique technique, int *count);

#endif
