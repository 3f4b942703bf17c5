/* read/cells/fault.h: what is wrong with a damaged puzzle, as data and in words. */
#ifndef SUDOKU_READ_CELLS_FAULT_H
#define SUDOKU_READ_CELLS_FAULT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FAULT_NONE,
    FAULT_CELLS,          /* a line of `found` cells, not 81 */
    FAULT_ROW_CELLS,      /* a row of `found` cells, not 9 */
    FAULT_LETTER,         /* the character `found`, or NOT_UTF8, stands among the cells */
    FAULT_FIELD,          /* a field holds something other than one cell */
    FAULT_UNEVEN,         /* the cells add up, but are not written alike */
    FAULT_ROWS,           /* a grid of `found` rows, not 9 */
    FAULT_RUN,            /* one of the grids in `found` rows that cannot be told apart */
    FAULT_SHIFT,          /* `found` rows left over after grids that were already delivered */
    FAULT_HEADER,         /* ten rows, of which the first may number the columns */
    FAULT_SIZE,           /* a grid of `found` by `found` cells */
    FAULT_TRIPLES,        /* a list of row, column and digit */
    FAULT_MARKS,          /* `found` cells of pencil marks, not 9 or 81 */
    FAULT_SUKAKU,         /* 729 characters, of which number `found` is out of place */
    FAULT_REMOVALS,       /* a HoDoKu line whose removed candidates cannot be read */
    FAULT_LONE_SOLUTION,  /* a solution whose puzzle is lost */
    FAULT_RECORD,         /* a record without its puzzle */
    FAULT_FIELDS,         /* a record of 81 columns that has `found` fields too many, or too few */
    FAULT_ORDER,          /* the same, whose names are not in reading order */
    FAULT_NO_GRID,        /* a line without a grid, where each must have one */
    FAULT_SEVERAL,        /* `found` puzzles in the place of one */
    FAULT_JSON,           /* a record of JSON that breaks off */
    FAULT_NESTING,        /* JSON nested more than `found` deep */
    FAULT_TOO_WIDE,       /* a record of more than `found` fields */
    FAULT_LOST,           /* a line that starts like the puzzles around it, but has no grid */
    FAULT_ROUNDED,        /* a puzzle that a spreadsheet took for a number */
    FAULT_WAS_INVALID,    /* in place of a puzzle, an earlier command wrote that it was damaged, */
    FAULT_WAS_UNSOLVED,   /* or had no solution, */
    FAULT_WAS_MULTIPLE,   /* or had several */
    FAULT_NO_ANSWER,      /* an answer without a grid */
    FAULT_SUKAKU_COMMAND, /* marks that are the puzzle, for a command */
    FAULT_SUKAKU_FORMAT,  /* or for a format that cannot honour them */
    FAULT_NUL,            /* a NUL byte, which ends the input */
    FAULT_TOO_LONG        /* a line or a record past `found` MiB */
} sudoku_fault_kind;

/* All zeros means no fault. */
typedef struct {
    sudoku_fault_kind kind;
    int32_t found;
} sudoku_fault;

static inline bool is_fault(sudoku_fault fault)
{
    return fault.kind != FAULT_NONE;
}

enum { FAULT_TEXT_SIZE = 200 };

/* For an input that yields no puzzle at all, not even a damaged one. */
#define NO_PUZZLE_TEXT "found no puzzle; expected 81 cells on a line, or nine rows of nine"

/* Writes what was found and what was expected: one line of valid UTF-8 without control
 * characters, file name or line number, ending in a NUL. */
void sudoku_fault_text(const sudoku_fault *fault, char text[FAULT_TEXT_SIZE]);

#endif
