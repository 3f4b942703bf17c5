/* text/escape.h: adds a user's text, such as a file name, so that it stays text. */
#ifndef SUDOKU_TEXT_ESCAPE_H
#define SUDOKU_TEXT_ESCAPE_H

#include "text/buffer.h"

typedef enum {
    FOR_TERMINAL,
    FOR_TERMINAL_LINES, /* where tabs and line ends are left as they are */
    FOR_HTML,
    FOR_JSON
} sudoku_destination;

/* Control characters and bytes that are not UTF-8 appear as \x1b. In JSON, whose quotes the caller
 * adds, the former appear as \u001b and the latter as the replacement character. */
void sudoku_put_escaped(sudoku_buffer *out, const char *text, sudoku_destination destination);

#endif
