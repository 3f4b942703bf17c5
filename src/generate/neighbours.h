/* generate/neighbours.h: the puzzles that differ from one in a few givens. */
#ifndef SUDOKU_GENERATE_NEIGHBOURS_H
#define SUDOKU_GENERATE_NEIGHBOURS_H

#include "core/random.h"
#include "generate/symmetry.h"
#include "solve/engine.h"

enum { MAX_NEIGHBOURS = 1024 };

/* Puzzles with exactly one solution, in a random order. */
typedef struct {
    size_t size;
    sudoku_grid puzzles[MAX_NEIGHBOURS];
    uint64_t counts[MAX_NEIGHBOURS]; /* working space */
} sudoku_neighbours;

/* Lists the puzzle with each of its groups of blanks filled from its solution. */
void sudoku_list_additions(const sudoku_grid *puzzle, const sudoku_grid *solution,
                           sudoku_symmetry symmetry, sudoku_random *random,
                           sudoku_neighbours *neighbours);

/* Lists the ways to give a grid exactly one solution by writing any digits into one group of its
 * blanks. Where there are more than MAX_NEIGHBOURS ways to write digits, it tests only some. */
void sudoku_list_completions(sudoku_engine engine, const sudoku_grid *grid,
                             sudoku_symmetry symmetry, sudoku_random *random,
                             sudoku_neighbours *neighbours);

/* Lists the puzzles with other digits in a given cell and in one more. Over all the given cells,
 * each such puzzle comes once. */
void sudoku_list_rewritings(sudoku_engine engine, const sudoku_grid *puzzle, int cell,
                            sudoku_neighbours *neighbours);

/* Lists a few puzzles with this solution, or often none, whose givens lie on diagonals of their
 * boxes. Nearly all the hardest puzzles known look like that. */
void sudoku_list_scatterings(sudoku_engine engine, const sudoku_grid *solution,
                             sudoku_symmetry symmetry, sudoku_random *random,
                             sudoku_neighbours *neighbours);

#endif
