/* narrate/narrate.h: the answer to a question about a position, as words, JSON or pictures. */
#ifndef SUDOKU_NARRATE_NARRATE_H
#define SUDOKU_NARRATE_NARRATE_H

#include <stdbool.h>

#include "explain/explain.h"
#include "text/buffer.h"

typedef enum {
    NARRATE_TEXT,     /* a line for each step; on the players' ladder, with a chain's notation */
    NARRATE_JSON,     /* an array of steps on one line, without a newline */
    NARRATE_HTML,     /* a fragment of a page's body, to stand under a heading of level 2 */
    NARRATE_TERMINAL, /* a line and a grid of marks for each step; singles in a path get no grid */
} sudoku_narration;

typedef struct {
    sudoku_narration format;
    bool nudge; /* tells only the technique and a house; of a path or a hint, only the first step */
    bool colour; /* NARRATE_TERMINAL may use escape codes */
} sudoku_style;

/* Adds the answer, and sets *told to the number of its steps. If there is none, JSON has an empty
 * array and the others a line that says so; but the path of a full grid has no text.
 * Returns SUDOKU_OK or SUDOKU_NO_MEMORY. */
sudoku_status sudoku_tell(sudoku_buffer *out, const sudoku_question *question, sudoku_style style,
                          int *told);

/* Adds the CSS rules that the HTML fragments need, without <style> tags. */
void sudoku_put_narration_css(sudoku_buffer *out);

#endif
