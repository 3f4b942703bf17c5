/* generate/symmetry.h: the groups of cells that a symmetry maps onto each other. */
#ifndef SUDOKU_GENERATE_SYMMETRY_H
#define SUDOKU_GENERATE_SYMMETRY_H

#include "core/grid.h"

enum { SYMMETRIES = SUDOKU_SYMMETRY_DIAGONAL + 1 };
extern const char *const sudoku_symmetry_names[SYMMETRIES];

enum { LARGEST_GROUP = 4 };

typedef struct {
    uint8_t size, cells[LARGEST_GROUP];
} sudoku_cell_group;

/* A cell, and then its images. Without a symmetry it is alone. */
sudoku_cell_group sudoku_group_of(int cell, sudoku_symmetry symmetry);

/* Whether no earlier cell of the cell's group is given if it is given, or blank if it is blank. A
 * loop over such cells meets each group of givens, and each group of blanks, once. */
bool sudoku_leads_group(const sudoku_grid *puzzle, int cell, sudoku_symmetry symmetry);

/* Erases the givens of the cell's group. */
void sudoku_erase_group(sudoku_grid *puzzle, int cell, sudoku_symmetry symmetry);

/* Whether whole groups can add up to this many cells, from 0 to 81. */
bool sudoku_groups_make(int cells, sudoku_symmetry symmetry);

#endif
