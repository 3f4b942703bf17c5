/* read/cells/signs.h: the signs that people put on cells, as in `u7`, `4*`, `**4**`, `*489`,
 * `249#@` and `2-8`. One rule serves digits and pencil marks. */
#ifndef SUDOKU_READ_CELLS_SIGNS_H
#define SUDOKU_READ_CELLS_SIGNS_H

#include "read/cells/text.h"

enum { LONGEST_SIGNED = 1024 };

/* Copies a row without them. Returns false if there are none, or if the text is too long. */
bool sudoku_strip_signs(sudoku_text text, char copy[LONGEST_SIGNED], sudoku_text *plain);

#endif
