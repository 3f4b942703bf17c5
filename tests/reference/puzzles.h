/* reference/puzzles.h: more than two batches of puzzles, of every kind that takes a way of its own.
 */
#ifndef SUDOKU_REFERENCE_PUZZLES_H
#define SUDOKU_REFERENCE_PUZZLES_H

/* Prints them, each with an answer beside it. Returns the exit status. */
int print_varied_puzzles(void);

#endif
