/* narrate/picture.h: steps drawn on the grid, as SVG for an HTML page. A picture needs nothing from
 * the page but its CSS rules. Drawing a step or a house opens an <svg>, which the caller closes
 * after any singles. */
#ifndef SUDOKU_NARRATE_PICTURE_H
#define SUDOKU_NARRATE_PICTURE_H

#include "explain/step.h"
#include "text/buffer.h"

void sudoku_put_picture_css(sudoku_buffer *out);

/* Adds a paragraph that says what each mark and each kind of line means. */
void sudoku_put_legend(sudoku_buffer *out);

/* Draws the board with a step's pattern, links and result; for a single, just the board. */
void sudoku_draw_step(sudoku_buffer *out, const sudoku_board *board, const sudoku_step *step);

/* Draws the board with one house shaded. */
void sudoku_draw_house(sudoku_buffer *out, const sudoku_board *board, int house, bool with_marks);

/* Draws a placed digit over its cell, with the number of its step. */
void sudoku_draw_single(sudoku_buffer *out, int candidate, int number);

#endif
