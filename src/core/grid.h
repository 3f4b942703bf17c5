/* core/grid.h: the geometry of the grid, and the rule that a house holds each digit once.
 *
 * Cells are numbered 0-80 in reading order. Houses are numbered 0-26: the rows, then the columns,
 * then the boxes. Three boxes side by side are a band; three on top of each other, a stack. */
#ifndef SUDOKU_CORE_GRID_H
#define SUDOKU_CORE_GRID_H

#include <stdbool.h>

#include "sudoku.h"

enum { CELLS = 81, DIGITS = 9, HOUSES = 27 };
enum { FIRST_ROW = 0, FIRST_COLUMN = 9, FIRST_BOX = 18 };

/* The cells of each house, in reading order. */
extern const uint8_t sudoku_house_cells[HOUSES][9];

static inline int row_of(int cell)
{
    return cell / 9;
}

static inline int column_of(int cell)
{
    return cell % 9;
}

static inline int box_of(int cell)
{
    return cell / 27 * 3 + cell % 9 / 3;
}

/* Cell i of a box, both in reading order. */
static inline int box_cell(int box, int i)
{
    return box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
}

/* "row", "column" or "box". Players know the house as that word and house % 9 + 1. */
const char *sudoku_house_kind(int house);

int sudoku_count_givens(const sudoku_grid *grid);

/* The answer, with the puzzle's givens where it is blank. */
sudoku_grid sudoku_with_givens(const sudoku_grid *answer, const sudoku_grid *puzzle);

/* How many of the puzzle's givens the grid has too. */
int sudoku_count_kept(const sudoku_grid *puzzle, const sudoku_grid *grid);

/* Whether the grid is full, keeps the rules and has all the puzzle's givens. */
bool sudoku_solves(const sudoku_grid *grid, const sudoku_grid *puzzle);

/* Two cells of one house that hold the same digit; first < second. */
typedef struct {
    int house, first, second;
} sudoku_conflict;

/* Returns true if a house repeats a digit, and sets *out to the first repeat in the lowest such
 * house. A grid without a conflict may still have no solution. */
bool sudoku_find_conflict(const sudoku_grid *grid, sudoku_conflict *out);

#endif
