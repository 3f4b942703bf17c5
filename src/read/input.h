/* read/input.h: splits bytes into lines, which end in LF, CRLF or CR. It keeps only the bytes that
 * have not yet been handed out. */
#ifndef SUDOKU_READ_INPUT_H
#define SUDOKU_READ_INPUT_H

#include <stdint.h>

#include "read/text.h"

enum { LINE_LIMIT_MIB = 16 };

/* All zeros is an input before its first byte. */
typedef struct {
    char *bytes;     /* [start, end) is unread; a NUL follows it, to stop searches */
    size_t capacity; /* not counting that NUL */
    size_t start, end;
    size_t searched; /* this many unread bytes are known to hold no line end */
    uint64_t line;   /* the number of the line last handed out */
    bool after_cr;   /* that line ended in CR, so an LF that comes next is part of its end */
    bool ended;
} sudoku_input;

typedef enum {
    INPUT_LINE,
    INPUT_HUNGRY, /* there is now room for more bytes */
    INPUT_END,
    INPUT_NUL,       /* line number `line` holds a NUL byte */
    INPUT_LONG_LINE, /* line number `line` is past the limit */
    INPUT_NO_MEMORY
} sudoku_input_state;

/* Hands out the next line, without its end or a byte order mark. It lasts until the next call. */
sudoku_input_state sudoku_input_next(sudoku_input *input, sudoku_text *line);

/* As sudoku_reader_space and sudoku_reader_filled. */
char *sudoku_input_space(sudoku_input *input, size_t *size);
void sudoku_input_filled(sudoku_input *input, size_t count);

void sudoku_input_free(sudoku_input *input);

#endif
