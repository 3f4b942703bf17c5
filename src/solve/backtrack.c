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

static void set_cell(sudoku_grid *grid, int cell, uint8_t digit, const sudoku_watcher *watcher)
{
    if (watcher->see_move != NULL)
        watcher->see_move(cell, grid->cells[cell], digit, watcher->context);
    grid->cells[cell] = digit;
}

/* Fills the grid from `cell` on, in every way. Returns false once the visitor has had enough. */
static bool fill(sudoku_grid *grid, const sudoku_marks *marks, int cell,
                 const sudoku_watcher *watcher)
{
    if (cell == CELLS)
        return watcher->visit(grid, watcher->context);
    if (grid->cells[cell] != 0)
        return fill(grid, marks, cell + 1, watcher);

    for (uint8_t digit = 1; digit <= DIGITS; digit++) {
        if (!is_marked(marks, cell, digit) || !is_free(grid, cell, digit))
            continue;
        set_cell(grid, cell, digit, watcher);
        if (!fill(grid, marks, cell + 1, watcher))
            return false;
        set_cell(grid, cell, 0, watcher);
    }
    return true;
}

void sudoku_backtrack(const sudoku_grid *placed, const sudoku_marks *marks, sudoku_watcher watcher)
{
    sudoku_grid grid = *placed;
    sudoku_conflict conflict;
    if (!sudoku_find_conflict(&grid, &conflict))
        fill(&grid, marks, 0, &watcher);
}
