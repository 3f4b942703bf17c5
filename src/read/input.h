/* read/input.h: the bytes that have arrived and are still needed, and the lines in them.
 *
 *     bytes                                      a NUL, and room to read a vector past it
 *     |- - - - - - - - - - - -|------------------|
 *     base        keep        start              end          all offsets in the whole input */
#ifndef SUDOKU_READ_INPUT_H
#define SUDOKU_READ_INPUT_H

#include "read/cells/text.h"

/* The limit holds for a line, and for a record. */
enum { LIMIT_MIB = 16, SIZE_LIMIT = LIMIT_MIB << 20, FILL_SIZE = 128 << 10, INPUT_SLACK = 32 };

/* Set `line` to 1 and all else to zero, and make room. */
typedef struct {
    char *bytes;
    size_t capacity;
    uint64_t base, start, end;
    uint64_t line;        /* the number of the line that `start` is in */
    sudoku_span searched; /* known to hold no line end */
    uint64_t furthest;    /* the start of the last line that has been peeked at */
    bool after_cr;        /* the last byte taken was a CR, so an LF next is part of that line end */
    bool ended;
} sudoku_input;

typedef enum {
    INPUT_READY,
    INPUT_HUNGRY, /* nothing can be said until more bytes arrive */
    INPUT_END,
    INPUT_NUL,
    INPUT_TOO_LONG
} sudoku_input_state;

typedef struct {
    sudoku_text text; /* without its end, which is LF, CRLF or CR */
    sudoku_span span; /* with it */
} sudoku_raw_line;

static inline const char *input_at(const sudoku_input *input, uint64_t offset)
{
    return input->bytes + (offset - input->base);
}

static inline sudoku_text input_text(const sudoku_input *input, sudoku_span span)
{
    return (sudoku_text){input_at(input, span.from), input_at(input, span.to)};
}

static inline sudoku_span input_span(const sudoku_input *input, sudoku_text text)
{
    const uint64_t from = input->base + (uint64_t)(text.at - input->bytes);
    return (sudoku_span){from, from + text_size(text)};
}

/* Drops the bytes before `keep`, and makes room for FILL_SIZE more. False if memory is short. */
bool sudoku_input_make_room(sudoku_input *input, uint64_t keep);

/* Says how many bytes were put at `end`; 0 means that the input has ended. */
void sudoku_input_filled(sudoku_input *input, size_t count);

/* Looks at the line from offset `from`. If `patient`, it waits to see whether LF follows a CR. */
sudoku_input_state sudoku_input_peek(sudoku_input *input, uint64_t from, bool patient,
                                     sudoku_raw_line *line);

/* Steps over any byte order marks at `start`. Returns false if it takes more bytes to tell. */
bool sudoku_input_skip_marks(sudoku_input *input);

/* Steps over the rest of the line, however long. Returns false if its end has not arrived. */
bool sudoku_input_skip_line(sudoku_input *input);

/* Takes bytes out, so that those after them move up. They must hold no line end. */
void sudoku_input_cut(sudoku_input *input, sudoku_span span);

/* Moves `start` to an offset that is `lines` further down. */
void sudoku_input_advance(sudoku_input *input, uint64_t to, uint64_t lines);

#endif
