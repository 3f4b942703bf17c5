/* read/input.h: splits bytes into lines, which end in LF, CRLF or CR. It keeps only the bytes that
 * have not yet been handed out. */
#ifndef SUDOKU_READ_INPUT_H
#define SUDOKU_READ_INPUT_H

#include "core/grid.h"
#include "read/reader.h"
#include "read/text.h"

enum { LINE_LIMIT_MIB = 16, FILL_SIZE = 64 << 10 };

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
    INPUT_HUNGRY, /* there is now room for FILL_SIZE more bytes */
    INPUT_END,
    INPUT_NUL,       /* line number `line` holds a NUL byte */
    INPUT_LONG_LINE, /* line number `line` is past the limit */
    INPUT_NO_MEMORY
} sudoku_input_state;

/* Hands out the next line, without its end or a byte order mark. It lasts until the next call. */
sudoku_input_state sudoku_input_next(sudoku_input *input, sudoku_text *line);

/* The fast way through the commonest input, in plain.c. It is a short cut, not a rule of its own.
 * Returns true if the 81 bytes at `text` are all digits or dots. Overwrites `cells` either way. */
bool sudoku_plain_cells(const char *text, uint8_t cells[CELLS]);

/* Moves such lines to the list for as long as there is room. Returns true if there was one. */
bool sudoku_plain_lines(sudoku_input *input, sudoku_puzzle_list *list);

#endif
