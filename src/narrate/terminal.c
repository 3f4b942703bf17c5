#include "narrate/terminal.h"

#include "narrate/highlight.h"

/* Each is what stands between "ESC [" and "m". */
#define PLAIN NULL
#define GIVEN "2"
#define ON "1;34"
#define OFF "1;33"
#define REMOVED "1;31"
#define PLACED "1;32"

static const char signs[SHADES + 1] = "*#%";

typedef struct {
    sudoku_buffer *out; /* NULL to only measure */
    const sudoku_board *board;
    const sudoku_step *step;
    sudoku_highlight marks;
    bool colour;
    int widths[9];
} canvas;

/* Returns the width, which is 1. */
static int put_symbol(const canvas *grid, int symbol, const char *colour)
{
    if (grid->out != NULL && grid->colour && colour != PLAIN)
        sudoku_putf(grid->out, "\033[%sm%c\033[0m", colour, symbol);
    else if (grid->out != NULL)
        sudoku_put_bytes(grid->out, &(char){(char)symbol}, 1);
    return 1;
}

/* Returns the width. A single is drawn without the other marks. */
static int put_marks(const canvas *grid, int cell)
{
    const bool has_marks = !is_single(grid->step);
    int width = 0;
    uint32_t changed = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        const int candidate = candidate_at(cell, digit);
        if (!is_open(grid->board, candidate))
            continue;
        if (candidate == grid->step->placed || has_candidate(&grid->step->removed, candidate))
            changed |= bit(digit);
        else if (has_marks)
            width += put_symbol(grid, '1' + digit,
                                has_candidate(&grid->marks.on, candidate)    ? ON
                                : has_candidate(&grid->marks.off, candidate) ? OFF
                                                                             : PLAIN);
    }
    const bool places = grid->step->placed != NONE;
    if (changed != 0)
        width += put_symbol(grid, places ? '+' : '-', places ? PLACED : REMOVED);
    while (changed != 0)
        width += put_symbol(grid, '1' + take_bit(&changed), places ? PLACED : REMOVED);
    return width > 0 ? width : put_symbol(grid, '.', PLAIN);
}

static int put_cell(const canvas *grid, int cell)
{
    const int placed = grid->board->grid.cells[cell];
    int width = placed != 0 ? put_symbol(grid, '0' + placed, GIVEN) : put_marks(grid, cell);
    for (int shade = 0; shade < SHADES && (placed == 0 || is_single(grid->step)); shade++)
        if (has_cell(grid->marks.shaded[shade], cell))
            width += put_symbol(grid, signs[shade], PLAIN);
    return width;
}

static void put_many(const canvas *grid, char symbol, int count)
{
    for (int i = 0; i < count; i++)
        put_symbol(grid, symbol, PLAIN);
}

static void put_rule(const canvas *grid)
{
    sudoku_put(grid->out, "     +");
    for (const int *width = grid->widths; width < grid->widths + 9; width += 3) {
        put_many(grid, '-', width[0] + width[1] + width[2] + 4);
        sudoku_put(grid->out, "+");
    }
    sudoku_put(grid->out, "\n");
}

static void put_heading(const canvas *grid)
{
    sudoku_put(grid->out, "       c1");
    for (int column = 1; column < 9; column++) {
        put_many(grid, ' ', grid->widths[column - 1] + (column % 3 == 0 ? 1 : -1));
        sudoku_putf(grid->out, "c%d", column + 1);
    }
    sudoku_put(grid->out, "\n");
}

static void put_row(const canvas *grid, int row)
{
    sudoku_putf(grid->out, "  r%d |", row + 1);
    for (int column = 0; column < 9; column++) {
        sudoku_put(grid->out, " ");
        const int width = put_cell(grid, 9 * row + column);
        put_many(grid, ' ', grid->widths[column] - width);
        sudoku_put(grid->out, column % 3 == 2 ? " |" : "");
    }
    sudoku_put(grid->out, "\n");
}

static void put_key(const canvas *grid)
{
    sudoku_put(grid->out, "     ");
    for (int shade = 0; shade < SHADES; shade++)
        if (any_cell(grid->marks.shaded[shade]))
            sudoku_putf(grid->out, "%c %s   ", signs[shade], grid->marks.meanings[shade]);
    sudoku_put(grid->out, grid->step->placed != NONE ? "+ placed\n\n" : "- removed\n\n");
}

/* The house of a hidden single, or the three that leave a naked one its digit. */
static cell_mask cells_to_look_at(const sudoku_step *single)
{
    const uint32_t houses = single->pattern.parts[0].houses;
    return houses != 0 ? sudoku_cells_of(houses) : peers_of(cell_of(single->placed));
}

void sudoku_put_marked_grid(sudoku_buffer *out, const sudoku_board *board, const sudoku_step *step,
                            bool colour)
{
    canvas grid = {
        NULL, board, step, sudoku_highlight_of(board, step), colour, {2, 2, 2, 2, 2, 2, 2, 2, 2}};
    if (is_single(step))
        grid.marks =
            (sudoku_highlight){.shaded = {cells_to_look_at(step)}, .meanings = {"look here"}};
    for (int cell = 0; cell < CELLS; cell++) {
        const int width = put_cell(&grid, cell);
        if (width > grid.widths[column_of(cell)])
            grid.widths[column_of(cell)] = width;
    }
    grid.out = out;
    put_heading(&grid);
    for (int row = 0; row < 9; row++) {
        if (row % 3 == 0)
            put_rule(&grid);
        put_row(&grid, row);
    }
    put_rule(&grid);
    put_key(&grid);
}
