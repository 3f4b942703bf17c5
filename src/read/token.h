/* read/token.h: cuts JSON into tokens as its bytes arrive.
 *
 * It also takes what JavaScript and Python add: single quotes, bare words and comments. Commas only
 * separate, and are no tokens. */
#ifndef SUDOKU_READ_TOKEN_H
#define SUDOKU_READ_TOKEN_H

#include "read/input.h"

typedef enum {
    TOKEN_OPEN_OBJECT = '{',
    TOKEN_CLOSE_OBJECT = '}',
    TOKEN_OPEN_ARRAY = '[',
    TOKEN_CLOSE_ARRAY = ']',
    TOKEN_COLON = ':',
    TOKEN_STRING = '"', /* its span is without the quotes */
    TOKEN_ATOM = 'a',
    TOKEN_BROKEN = '!', /* a string that its line ends in, a NUL, or the end of the input */
    TOKEN_HUNGRY = 0
} sudoku_token_kind;

typedef struct {
    sudoku_token_kind kind;
    sudoku_span span;
    bool starts_line; /* it is the first byte of one */
} sudoku_token;

typedef struct {
    uint64_t at, line;
    uint64_t searched; /* the token at `at` does not end before this offset */
} sudoku_tokenizer;

sudoku_token sudoku_next_token(sudoku_tokenizer *tokenizer, const sudoku_input *input);

#endif
