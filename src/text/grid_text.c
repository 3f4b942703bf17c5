#include "text/grid_text.h"

#include "core/bits.h"
#include "core/marks.h"

static const char rule[] = "+-------+-------+-------+\n";

void sudoku_put_cells(sudoku_buffer *out, const sudoku_grid *grid)
{
    char *text = sudoku_extend(out, CELLS);
    if (text != NULL)
        spell_grid(text, grid->cells, '.');
}

/* Three lines like the pattern, which is `size` long, with 27 of the cells for its question marks.
 * Inlined, so that their places are constants. */
INLINE void put_band(sudoku_buffer *out, const char *cells, const char *pattern, size_t size,
                     int first, int step, int wall)
{
    char *text = sudoku_extend(out, 3 * size);
    for (int row = 0; row < 3 && text != NULL; row++, text += size, cells += DIGITS) {
        memcpy(text, pattern, size);
        UNROLL
        for (int i = 0; i < DIGITS; i++)
            text[first + step * i + wall * (i / 3)] = cells[i];
    }
}

void sudoku_put_boxed(sudoku_buffer *out, const sudoku_grid *grid, const sudoku_grid *bold,
                      const sudoku_grid *starred)
{
    for (int cell = 0; cell < CELLS; cell++) {
        const bool is_bold = bold != NULL && bold->cells[cell] != 0;
        const char digit = ".123456789"[grid->cells[cell]];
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
    if (format == SUDOKU_FORMAT_LINE) {
        put_grid_line(out, grid);
        return;
    }
    char cells[CELLS];
    spell_grid(cells, grid->cells, format == SUDOKU_FORMAT_LIST ? '0' : '.');
    for (const char *band = cells; band < cells + CELLS; band += 3 * DIGITS) {
        if (format == SUDOKU_FORMAT_ROWS) {
            put_band(out, band, "?????????\n", 10, 0, 1, 0);
        } else if (format == SUDOKU_FORMAT_LIST) {
            put_band(out, band, "[?, ?, ?, ?, ?, ?, ?, ?, ?]\n", 28, 1, 3, 0);
        } else {
            sudoku_put(out, rule);
            put_band(out, band, "| ? ? ? | ? ? ? | ? ? ? |\n", 26, 2, 2, 2);
        }
    }
    if (format == SUDOKU_FORMAT_GRID)
        sudoku_put(out, rule);
}

/* `corners` are the characters at the left, between the boxes and at the right. */
static void put_marks_rule(sudoku_buffer *out, const int widths[DIGITS], const char corners[3])
{
    for (int column = 0; column < DIGITS; column++) {
        if (column % 3 == 0)
            sudoku_put_byte(out, corners[column > 0]);
        sudoku_put_bytes(out, "-----------", (size_t)widths[column] + 2);
    }
    sudoku_putf(out, "%c\n", corners[2]);
}

void sudoku_put_marks(sudoku_buffer *out, const sudoku_grid *placed, const sudoku_marks *marks)
{
    const sudoku_marks candidates = sudoku_candidates(placed, marks);
    int widths[DIGITS] = {1, 1, 1, 1, 1, 1, 1, 1, 1};
    for (int cell = 0; cell < CELLS; cell++)
        if (count_bits(candidates.cells[cell]) > widths[column_of(cell)])
            widths[column_of(cell)] = count_bits(candidates.cells[cell]);

    for (int cell = 0; cell < CELLS; cell++) {
        if (cell % 27 == 0)
            put_marks_rule(out, widths, cell == 0 ? "..." : ":+:");
        char word[] = "| -          ";
        char *digit = word + 2;
        for (unsigned rest = candidates.cells[cell]; rest != 0; rest &= rest - 1)
            *digit++ = (char)('1' + lowest_bit(rest));
        const bool starts_box = cell % 3 == 0;
        sudoku_put_bytes(out, word + !starts_box, (size_t)widths[column_of(cell)] + 2 + starts_box);
        if (column_of(cell) == DIGITS - 1)
            sudoku_put(out, "|\n");
    }
    put_marks_rule(out, widths, "'''");
}

void sudoku_put_sukaku(sudoku_buffer *out, const sudoku_grid *placed, const sudoku_marks *marks)
{
    const sudoku_marks candidates = sudoku_candidates(placed, marks);
    char *text = sudoku_extend(out, CELLS * DIGITS + 1);
    for (int i = 0; text != NULL && i < CELLS * DIGITS; i++)
        text[i] =
            (char)((candidates.cells[i / DIGITS] >> i % DIGITS & 1) != 0 ? '1' + i % DIGITS : '.');
    if (text != NULL)
        text[CELLS * DIGITS] = '\n';
}
