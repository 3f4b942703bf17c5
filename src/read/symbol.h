/* read/symbol.h: the characters of a line, and the part that each can play in a puzzle. */
#ifndef SUDOKU_READ_SYMBOL_H
#define SUDOKU_READ_SYMBOL_H

#include <stdint.h>

#include "read/text.h"

typedef enum {
    SYMBOL_SEPARATOR,
    SYMBOL_DIGIT,     /* 1-9 */
    SYMBOL_BLANK,     /* 0 . _ - * x ? */
    SYMBOL_LOOKALIKE, /* no cell, but likely meant as one: O, l, a little square, a bad byte */
    SYMBOL_LETTER
} sudoku_symbol_kind;

typedef struct {
    sudoku_symbol_kind kind;
    int32_t code; /* Unicode, with twins folded: a full-width 5 is '5', a middle dot is '.' */
} sudoku_symbol;

/* Takes one character from a text that is not empty. Bytes that are not UTF-8 give NOT_UTF8. */
sudoku_symbol sudoku_take_symbol(sudoku_text *text);

/* Whether a blank symbol also serves to draw frames. */
static inline bool is_stroke(int32_t code)
{
    return code == '-' || code == '_' || code == '*';
}

#endif
