/* read/fault.h: what is wrong with a damaged puzzle, as data and in words. */
#ifndef SUDOKU_READ_FAULT_H
#define SUDOKU_READ_FAULT_H

#include <stdint.h>

typedef enum {
    FAULT_NONE,
    FAULT_CELLS,         /* a line of `found` cells, not 81 */
    FAULT_ROW_CELLS,     /* a row of `found` cells, not 9 */
    FAULT_LETTER,        /* the character `found` stands among the cells */
    FAULT_FIELD,         /* a field holds something other than one cell */
    FAULT_UNEVEN,        /* the cells add up, but are not written alike */
    FAULT_ROWS,          /* a grid of `found` rows, not 9 */
    FAULT_RUN,           /* one of the grids in `found` rows that cannot be told apart */
    FAULT_SHIFT,         /* `found` rows left over after grids that were already delivered */
    FAULT_HEADER,        /* ten rows, of which the first may number the columns */
    FAULT_SIZE,          /* a grid of `found` by `found` cells */
    FAULT_CANDIDATES,    /* pencil marks */
    FAULT_LONE_SOLUTION, /* a full grid after a field that should hold its puzzle */
    FAULT_RECORD,        /* a record like the one above it, but without a puzzle */
    FAULT_ROUNDED,       /* a puzzle that a spreadsheet took for a number */
    FAULT_WAS_INVALID,   /* in place of a puzzle, an earlier command wrote that it was damaged, */
    FAULT_WAS_UNSOLVED,  /* or had no solution, */
    FAULT_WAS_MULTIPLE,  /* or had several */
    FAULT_NUL,           /* a NUL byte, which ends the input */
    FAULT_LONG_LINE      /* a line past `found` MiB, which ends the input */
} sudoku_fault_kind;

/* All zeros means no fault. */
typedef struct {
    sudoku_fault_kind kind;
    int32_t found;
} sudoku_fault;

/* The `found` of a FAULT_LETTER for bytes that are not UTF-8: Unicode's replacement character. */
enum { NOT_UTF8 = 0xFFFD };

enum { FAULT_TEXT_SIZE = 200 };

/* For an input that yields no puzzle at all, not even a damaged one. */
#define NO_PUZZLE_TEXT "found no puzzle; expected 81 cells on a line, or nine rows of nine"

/* Writes what was found and what was expected: one line of valid UTF-8 without control
 * characters, file name or line number, ending in a NUL. */
void sudoku_fault_text(const sudoku_fault *fault, char text[FAULT_TEXT_SIZE]);

#endif
