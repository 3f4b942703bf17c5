/* cli/document.h: the shape of the output as a whole, and of a grid within it. */
#ifndef SUDOKU_CLI_DOCUMENT_H
#define SUDOKU_CLI_DOCUMENT_H

#include "cli/command.h"
#include "text/record.h"

static inline bool writes_records(const settings *chosen)
{
    return chosen->format == FORMAT_JSON || chosen->format == FORMAT_CSV;
}

static inline bool writes_tall_grids(const settings *chosen)
{
    return chosen->format != FORMAT_LINE && chosen->format <= FORMAT_GRID;
}

/* These write what goes before the first result and after the last: the CSV header, or the ends of
 * the HTML page. Without a `page_style`, the page is a sheet of grids. */
void start_document(const settings *chosen, const sudoku_field *fields,
                    void (*page_style)(sudoku_buffer *out));
void end_document(const settings *chosen);

/* Adds a grid in the chosen text format. On a terminal the givens stand out. */
void put_text_grid(sudoku_buffer *out, const settings *chosen, const sudoku_grid *grid,
                   const sudoku_grid *givens);

#endif
