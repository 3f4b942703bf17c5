/* read/fault.h: what is wrong with a damaged puzzle, as data and in words. */
#ifndef SUDOKU_READ_FAULT_H
#define SUDOKU_READ_FAULT_H

#include <stdint.h>

typedef enum { FAULT_NONE } sudoku_fault_kind;

typedef struct {
    sudoku_fault_kind kind;
} sudoku_fault;

enum { FAULT_TEXT_SIZE = 200 };

/* Writes what was found and what was expected: one line of valid UTF-8 without control
 * characters, file name or line number, ending in a NUL. */
void sudoku_fault_text(const sudoku_fault *fault, char text[FAULT_TEXT_SIZE]);

#endif
