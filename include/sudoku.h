/* sudoku.h: the public types and calls. */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stddef.h>
#include <stdint.h>

/* The cells in reading order: 1 to 9, or 0 for a blank. */
typedef struct {
    uint8_t cells[81];
} sudoku_grid;

typedef enum { SUDOKU_OK = 0, SUDOKU_NO_MEMORY = 5 } sudoku_status;

#endif
