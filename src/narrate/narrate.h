/* narrate/narrate.h: the steps that solve a puzzle, told in words, as JSON or in pictures. */
#ifndef SUDOKU_NARRATE_NARRATE_H
#define SUDOKU_NARRATE_NARRATE_H

#include <stdbool.h>

#include "sudoku.h"
#include "text/buffer.h"

typedef enum {
    NARRATE_TEXT, /* a line for each step; nothing for a full grid */
    NARRATE_JSON, /* an array of steps on one line, without a newline */
    NARRATE_HTML, /* a fragment of a page's body, to stand under a heading of level 2 */
} sudoku_narration;

/* Adds the steps for a puzzle with exactly one solution. A hint ends with the first digit placed.
 * Returns SUDOKU_OK or SUDOKU_NO_MEMORY. */
sudoku_status sudoku_narrate(sudoku_buffer *out, const sudoku_grid *puzzle,
                             const sudoku_grid *solution, sudoku_narration style, bool hint);

/* Adds what the HTML fragments need once a page. It belongs right after <body>. */
void sudoku_narration_head(sudoku_buffer *out);

#endif
