/* read/json/token.h: cuts JSON into tokens as its bytes arrive.
 *
 * It also takes what JavaScript and Python add: single quotes, bare words and comments. Commas only
 * separate, and are no tokens. */
#ifndef SUDOKU_READ_JSON_TOKEN_H
#define SUDOKU_READ_JSON_TOKEN_H

#include "read/event.h"
#include "read/input.h"

typedef enum {
    TOKEN_OPEN_OBJECT = '{',
    TOKEN_CLOSE_OBJECT = '}',
    TOKEN_OPEN_LIST = '[',
    TOKEN_CLOSE_LIST = ']',
    TOKEN_COLON = ':',
    TOKEN_STRING = '"', /* its span is without the quotes */
    TOKEN_CUT = '!',    /* a string that its line ends in */
    TOKEN_ATOM = 'a',
    TOKEN_END = '$', /* of the input, or a NUL */
    TOKEN_HUNGRY = 0
} sudoku_token_kind;

typedef struct {
    sudoku_token_kind kind;
    sudoku_span span;
    uint64_t start; /* with its quote */
    int indent;     /* its column if it starts a line, or -1 */
    bool after_comma;
    bool is_too_long; /* it was past the limit, and has been cut out of the input */
} sudoku_token;

/* Set `at` and `line`, and all else to zero. */
typedef struct {
    uint64_t at, line;
    bool one_line; /* the end of the line is the end */

    /* Of the token that is coming. */
    uint64_t searched; /* it does not end before this offset */
    int indent;
    bool after_comma, after_cr, is_too_long;
} sudoku_tokenizer;

sudoku_token sudoku_next_token(sudoku_tokenizer *tokenizer, sudoku_input *input);

/* JSON starts with a bracket, and then another, a quote or the end of the line. A row such as
 * `[5, 3, 0]` does not. `has_ended` says that no more of the text will come. */
sudoku_claim sudoku_starts_json(sudoku_text text, bool has_ended);

#endif
