#include "cli/document.h"

#include "cli/output.h"
#include "text/grid_text.h"
#include "text/sheet.h"

void start_document(const settings *chosen, const sudoku_field *fields,
                    void (*page_style)(sudoku_buffer *out))
{
    sudoku_buffer out = {0};
    if (chosen->format == FORMAT_CSV)
        sudoku_put_header(&out, fields);
    if (chosen->format == FORMAT_HTML)
        sudoku_put_page_start(&out, page_style != NULL ? page_style : sudoku_put_sheet_style);
    write_results(&out);
    sudoku_buffer_free(&out);
}

void end_document(const settings *chosen)
{
    sudoku_buffer out = {0};
    if (chosen->format == FORMAT_HTML)
        sudoku_put_page_end(&out);
    write_results(&out);
    sudoku_buffer_free(&out);
}

void put_text_grid(sudoku_buffer *out, const settings *chosen, const sudoku_grid *grid,
                   const sudoku_grid *givens)
{
    if (chosen->format == FORMAT_GRID && chosen->bold)
        sudoku_put_boxed(out, grid, givens, NULL);
    else
        sudoku_put_grid(out, grid, (sudoku_format)chosen->format);
}
