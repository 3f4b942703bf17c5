/* cli/options/shape.h: the value of --pattern. */
#ifndef SUDOKU_CLI_OPTIONS_SHAPE_H
#define SUDOKU_CLI_OPTIONS_SHAPE_H

#include "core/grid.h"
#include "text/buffer.h"

/* The word names a file, or is - for standard input, or else is the shape itself. A shape is 81
 * characters, or nine rows of nine, where . and 0 are blanks; or else any one puzzle. On bad usage,
 * returns false and adds the reason to `problem`. */
bool read_shape(const char *word, bool is_given[CELLS], sudoku_buffer *problem);

#endif
