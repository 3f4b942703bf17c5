#include "solve/backtrack.h"

#include "core/grid.h"

/* Scans the cell's row, column and box for the digit. */
static bool is_free(const sudoku_grid *grid, int cell, int digit)
{
    const uint8_t *row = sudoku_house_cells[FIRST_ROW + row_of(cell)];
    const uint8_t *column = sudoku_house_cells[FIRST_COLUMN + column_of(cell)];
    const uint8_t *box = sudoku_house_cells[FIRST_BOX + box_of(cell)];
    for (int i = 0; i < 9; i++)
        if (grid->cells[row[i]] == digit || grid->cells[column[i]] == digit ||
            grid->cells[box[i]] == digit)
            return false;
    return true;
}

/* Fills the grid from `cell` on, in every way. Returns false once the visitor has had enough. */
static bool fill(sudoku_grid *grid, int cell, sudoku_visitor *visit, void *context)
{
    if (cell == CELLS)
        return visit(grid, context);
    if (grid->cells[cell] != 0)
        return fill(grid, cell + 1, visit, context);

    for (uint8_t digit = 1; digit <= DIGITS; digit++) {
        if (!is_free(grid, cell, digit))
            continue;
        grid->cells[cell] = digit;
        if (!fill(grid, cell + 1, visit, context))
            return false;
        grid->cells[cell] = 0;
    }
    return true;
}

void sudoku_backtrack(const sudoku_grid *puzzle, sudoku_visitor *visit, void *context)
{
    sudoku_grid grid = *puzzle;
    sudoku_conflict conflict;
    if (!sudoku_find_conflict(&grid, &conflict))
        fill(&grid, 0, visit, context);
}
