/* bench/set.h: files of one-line puzzles, and the answers to expect for them. */
#ifndef SUDOKU_BENCH_SET_H
#define SUDOKU_BENCH_SET_H

#include "core/grid.h"
#include "core/random.h"
#include "run.h"

enum { SUKAKU_LENGTH = CELLS * DIGITS, LINE_SIZE = 1024 };

typedef struct {
    sudoku_grid grid;
    char *sukaku; /* instead of the grid: nine characters a cell, a dot for a digit ruled out */
    char answer[CELLS + 1]; /* holds for every shuffle of the grid; empty until it is known */
} puzzle;

typedef struct {
    puzzle *puzzles;
    size_t count;
} puzzle_set;

/* Reads the next line up to its first tab, or returns false at the end of the file. */
bool read_field(FILE *file, char field[LINE_SIZE]);

/* Whether the text starts with 81 cells: 1 to 9, and 0 or a dot for a blank. */
bool parse_grid(const char *text, sudoku_grid *grid);

void write_grid(FILE *file, const sudoku_grid *grid);

/* Reads a puzzle from each line but empty ones and # comments. With `known_answers`, the field
 * after a tab is its answer. */
puzzle_set read_set(const char *path, bool known_answers);
void free_set(const puzzle_set *set);

/* Writes the set to INPUT `copies` times over, shuffling each grid unless `random` is null. */
void write_input(const puzzle_set *set, size_t copies, sudoku_random *random);

/* Takes the answers not yet known from OUTPUT, which has a line for each puzzle. */
void learn_answers(puzzle_set *set);

#endif
