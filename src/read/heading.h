/* read/heading.h: the name with which a line of free text heads a grid, or the lack of one.
 *
 *     Prediction: I give up          INFO:root:Answer: 534678...          ## Solution */
#ifndef SUDOKU_READ_HEADING_H
#define SUDOKU_READ_HEADING_H

#include "read/input.h"
#include "read/label.h"

enum { PLAIN_LOOK = 0 };

/* All zeros is no heading. */
typedef struct {
    sudoku_purpose purpose;
    bool is_name;  /* it has no purpose, but may say who answers: `Model`, `GPT-4` */
    bool is_bare;  /* no word follows, so a grid that comes next is its own */
    uint32_t look; /* a hash of the signs before it. A sentence is never plain */
    uint64_t line; /* these two are for the caller to set */
    sudoku_span source;
} sudoku_heading;

/* Takes the first name in the text that has a purpose, or else the last. Only after `name=` is any
 * text left, since more such pairs may follow. */
sudoku_heading sudoku_take_heading(sudoku_text *text);

#endif
