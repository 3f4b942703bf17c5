/* narrate/picture.h: steps drawn on the grid, as HTML with inline SVG. */
#ifndef SUDOKU_NARRATE_PICTURE_H
#define SUDOKU_NARRATE_PICTURE_H

#include "explain/step.h"
#include "text/buffer.h"

/* The picture being drawn, which a run of singles may share. Start with a zeroed one. */
typedef struct {
    int steps;               /* drawn so far, in all pictures */
    int shown;               /* of them, in this picture */
    bool has_room;           /* for another single */
    sudoku_buffer sentences; /* they follow the picture, so they wait for its end */
} sudoku_picture;

void sudoku_draw_step(sudoku_buffer *out, sudoku_picture *picture, const sudoku_board *board,
                      const sudoku_step *step);

/* Ends the picture, if one is begun, and frees its memory. */
void sudoku_finish_picture(sudoku_buffer *out, sudoku_picture *picture);

#endif
