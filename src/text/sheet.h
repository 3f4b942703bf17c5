/* text/sheet.h: a self-contained HTML page, and puzzles on it for printing. */
#ifndef SUDOKU_TEXT_SHEET_H
#define SUDOKU_TEXT_SHEET_H

#include "sudoku.h"
#include "text/buffer.h"

/* `put_style` adds what the page's contents need once. */
void sudoku_put_page_start(sudoku_buffer *out, void (*put_style)(sudoku_buffer *out));
void sudoku_put_page_end(sudoku_buffer *out);

/* The style of a sheet: six figures to an A4 or Letter page. */
void sudoku_put_sheet_style(sudoku_buffer *out);

/* What follows goes on a new printed page. */
void sudoku_put_page_break(sudoku_buffer *out);

/* A figure, captioned as in "Puzzle 7", and then with the level unless that is NULL. Digits that
 * are not among the givens are set lighter. */
void sudoku_put_figure(sudoku_buffer *out, const char *title, uint64_t number, const char *level,
                       const sudoku_grid *grid, const sudoku_grid *givens);

/* A figure with a few words, which must be plain text, in place of the grid. */
void sudoku_put_empty_figure(sudoku_buffer *out, const char *title, uint64_t number,
                             const char *words);

#endif
