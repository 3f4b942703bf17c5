#include "text/grid_text.h"

#include "core/grid.h"

static char symbol(uint8_t value)
{
    return (char)(value + (value == 0 ? '.' : '0'));
}

/* The last cell is apart so that the loop is five whole vectors. */
static void spell(char *restrict text, const uint8_t *restrict cells)
{
    for (int cell = 0; cell < CELLS - 1; cell++)
        text[cell] = symbol(cells[cell]);
    text[CELLS - 1] = symbol(cells[CELLS - 1]);
}

void sudoku_put_cells(sudoku_buffer *out, const sudoku_grid *grid)
{
    char *text = sudoku_extend(out, CELLS);
    if (text != NULL)
        spell(text, grid->cells);
}

static void put_line(sudoku_buffer *out, const sudoku_grid *grid)
{
    char *text = sudoku_extend(out, CELLS + 1);
    if (text != NULL) {
        spell(text, grid->cells);
        text[CELLS] = '\n';
    }
}

/* Nine lines in the pattern's image, with the cells for its question marks. */
static void put_rows(sudoku_buffer *out, const sudoku_grid *grid, const char *pattern, char blank)
{
    const size_t start = out->length;
    for (int row = 0; row < 9; row++)
        sudoku_put(out, pattern);
    const uint8_t *cell = grid->cells;
    for (size_t i = start; i < out->length; i++)
        if (out->bytes[i] == '?') {
            out->bytes[i] = (char)(*cell == 0 ? blank : symbol(*cell));
            cell++;
        }
}

void sudoku_put_boxed(sudoku_buffer *out, const sudoku_grid *grid, const sudoku_grid *bold,
                      const sudoku_grid *starred)
{
    static const char rule[] = "+-------+-------+-------+\n";
    for (int cell = 0; cell < CELLS; cell++) {
        const bool is_bold = bold != NULL && bold->cells[cell] != 0;
        const char digit = symbol(grid->cells[cell]);
        if (cell % 27 == 0)
            sudoku_put(out, rule);
        if (cell % 3 == 0)
            sudoku_put(out, "| ");
        if (is_bold)
            sudoku_putf(out, "\033[1m%c\033[0m", digit);
        else
            sudoku_put_bytes(out, &digit, 1);
        sudoku_put(out, starred != NULL && starred->cells[cell] != 0 ? "*" : " ");
        if (cell % 9 == 8)
            sudoku_put(out, "|\n");
    }
    sudoku_put(out, rule);
}

void sudoku_put_grid(sudoku_buffer *out, const sudoku_grid *grid, sudoku_format format)
{
    switch (format) {
    case SUDOKU_FORMAT_LINE:
        put_line(out, grid);
        break;
    case SUDOKU_FORMAT_ROWS:
        put_rows(out, grid, "?????????\n", '.');
        break;
    case SUDOKU_FORMAT_LIST:
        put_rows(out, grid, "[?, ?, ?, ?, ?, ?, ?, ?, ?]\n", '0');
        break;
    case SUDOKU_FORMAT_GRID:
        sudoku_put_boxed(out, grid, NULL, NULL);
        break;
    }
}
