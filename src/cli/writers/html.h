/* cli/writers/html.h: the two ends of a self-contained HTML page. */
#ifndef SUDOKU_CLI_WRITERS_HTML_H
#define SUDOKU_CLI_WRITERS_HTML_H

#include "cli/writers/writer.h"

/* The caller adds its CSS rules between the first two. */
void start_page_head(sudoku_buffer *out, const settings *chosen);
void start_page_body(sudoku_buffer *out);
void end_page(sudoku_buffer *out);

#endif
