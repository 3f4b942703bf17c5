#include "solve/backtrack.h"

#include "core/marks.h"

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

static bool is_marked(const sudoku_marks *marks, int cell, int digit)
{
    return marks == NULL || (marks->cells[cell] & mark_of(digit)) != 0;
}

/* Fills the grid from `cell` on, in every way. Returns false once the visitor has had enough. */
static bool fill(sudoku_grid *grid, const sudoku_marks *marks, int cell, sudoku_visitor *visit,
                 void *context)
{
    if (cell == CELLS)
        return visit(grid, context);
    if (grid->cells[cell] != 0)
        return fill(grid, marks, cell + 1, visit, context);

    for (uint8_t digit = 1; digit <= DIGITS; digit++) {
        if (!is_marked(marks, cell, digit) || !is_free(grid, cell, digit))
            continue;
        grid->cells[cell] = digit;
        if (!fill(grid, marks, cell + 1, visit, context))
            return false;
        grid->cells[cell] = 0;
    }
    return true;
}

void sudoku_backtrack(const sudoku_grid *placed, const sudoku_marks *marks, sudoku_visitor *visit,
                      void *context)
{
    sudoku_grid grid = *placed;
    sudoku_conflict conflict;
    if (!sudoku_find_conflict(&grid, &conflict))
        fill(&grid, marks, 0, visit, context);
}
