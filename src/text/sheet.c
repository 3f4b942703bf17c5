#include "text/sheet.h"

#include <inttypes.h>

#include "core/grid.h"

void sudoku_put_page_start(sudoku_buffer *out, void (*put_style)(sudoku_buffer *out))
{
    sudoku_put(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<title>Sudoku</title>\n</head>\n<body>\n");
    put_style(out);
}

void sudoku_put_page_end(sudoku_buffer *out)
{
    sudoku_put(out, "</body>\n</html>\n");
}

/* Three rows of 83 mm fit Letter's 255 mm between the margins, and a fourth does not fit A4's 273.
 */
void sudoku_put_sheet_style(sudoku_buffer *out)
{
    sudoku_put(
        out,
        "<style>\n"
        "@page { margin: 12mm }\n"
        "body { max-width: 180mm; margin: 0 auto; font: 11pt sans-serif;\n"
        "  orphans: 1; widows: 1 }\n"
        "figure { display: inline-block; vertical-align: top; width: 73mm; height: 80mm;\n"
        "  margin: 3mm 7mm 0; break-inside: avoid }\n"
        "figcaption { height: 6mm }\n"
        "figcaption span { float: right }\n"
        "table { border-collapse: collapse; border: 2px solid }\n"
        "td { box-sizing: border-box; width: 8mm; height: 8mm; padding: 0; text-align: center;\n"
        "  font: bold 15pt/1 sans-serif; border: 1px solid #888 }\n"
        "td:nth-child(3n) { border-right: 2px solid #000 }\n"
        "tr:nth-child(3n) td { border-bottom: 2px solid #000 }\n"
        "td.found { font-weight: normal; color: #444 }\n"
        "hr { break-before: page; border: 0; margin: 0 }\n"
        "</style>\n");
}

void sudoku_put_page_break(sudoku_buffer *out)
{
    sudoku_put(out, "<hr>\n");
}

static void put_caption(sudoku_buffer *out, const char *title, uint64_t number, const char *level)
{
    sudoku_putf(out, "<figure><figcaption>%s %" PRIu64, title, number);
    if (level != NULL)
        sudoku_putf(out, " <span>%s</span>", level);
    sudoku_put(out, "</figcaption>\n");
}

void sudoku_put_figure(sudoku_buffer *out, const char *title, uint64_t number, const char *level,
                       const sudoku_grid *grid, const sudoku_grid *givens)
{
    put_caption(out, title, number, level);
    sudoku_put(out, "<table>\n");
    for (int cell = 0; cell < CELLS; cell++) {
        if (column_of(cell) == 0)
            sudoku_put(out, "<tr>");
        sudoku_put(out, grid->cells[cell] != givens->cells[cell] ? "<td class=\"found\">" : "<td>");
        if (grid->cells[cell] != 0)
            sudoku_put_number(out, grid->cells[cell]);
        sudoku_put(out, column_of(cell) == 8 ? "</td></tr>\n" : "</td>");
    }
    sudoku_put(out, "</table></figure>\n");
}

void sudoku_put_empty_figure(sudoku_buffer *out, const char *title, uint64_t number,
                             const char *words)
{
    put_caption(out, title, number, NULL);
    sudoku_putf(out, "<p>%s</p></figure>\n", words);
}
