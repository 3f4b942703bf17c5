/* SVG: each grid is a whole document on one line. A cell is 40 units wide. */
#include "cli/writers/writer.h"
#include "core/grid.h"

enum { CELL_SIZE = 40, MARGIN = 2, SIDE = 9 * CELL_SIZE };

static void put_lines(sudoku_buffer *out, int step, const char *colour, int width)
{
    sudoku_putf(
        out, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"square\" d=\"",
        colour, width);
    for (int at = MARGIN; at <= MARGIN + SIDE; at += step * CELL_SIZE)
        sudoku_putf(out, "M%d %dh%dM%d %dv%d", MARGIN, at, SIDE, at, MARGIN, SIDE);
    sudoku_put(out, "\"/>");
}

/* Digits that are not among the givens are set lighter. */
static void put_digits(sudoku_buffer *out, const sudoku_grid *grid, const sudoku_grid *givens)
{
    for (int cell = 0; cell < CELLS; cell++) {
        if (grid->cells[cell] == 0)
            continue;
        sudoku_putf(out, "<text x=\"%d\" y=\"%d\" %s>%d</text>",
                    MARGIN + CELL_SIZE * column_of(cell) + CELL_SIZE / 2,
                    MARGIN + CELL_SIZE * row_of(cell) + 29,
                    givens->cells[cell] != 0 ? "font-weight=\"bold\"" : "fill=\"#444\"",
                    grid->cells[cell]);
    }
}

static void format_svg(sudoku_buffer *out, const settings *chosen, const results *run,
                       writer_memory *memory)
{
    enum { SIZE = SIDE + 2 * MARGIN };
    (void)chosen, (void)memory;
    for (const result *one = run->at; one < run->at + run->count; one++) {
        if (one->hidden)
            continue;
        sudoku_putf(out,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"0 0 %d %d\" "
                    "font-family=\"sans-serif\" font-size=\"26\" text-anchor=\"middle\">"
                    "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>",
                    SIZE, SIZE, SIZE, SIZE, SIZE, SIZE);
        if (one->instead != NULL) {
            sudoku_putf(out, "<text x=\"%d\" y=\"%d\">%s</text>", SIZE / 2, SIZE / 2, one->instead);
        } else {
            put_lines(out, 1, "#888", 1);
            put_lines(out, 3, "#000", 3);
            put_digits(out, one->grid, one->puzzle);
        }
        sudoku_put(out, "</svg>\n");
    }
}

const writer svg_writer = {"svg", SHOWS_GRIDS, .format = format_svg};
