/* text/buffer.h: text that grows as it is written.
 *
 * A zeroed buffer is empty. When memory runs out, `failed` is set and stays set, so a writer adds
 * all its pieces and the owner checks once. The bytes do not end in a NUL. */
#ifndef SUDOKU_TEXT_BUFFER_H
#define SUDOKU_TEXT_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "core/array.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} sudoku_buffer;

void sudoku_buffer_free(sudoku_buffer *buffer);

/* Makes room for `count` more bytes, and one for a NUL after them. */
bool sudoku_grow(sudoku_buffer *buffer, size_t count);

/* Adds `count` bytes for the caller to fill and returns where they start, or NULL on failure. */
static inline char *sudoku_extend(sudoku_buffer *buffer, size_t count)
{
    if (count >= buffer->capacity - buffer->length && !sudoku_grow(buffer, count))
        return NULL;
    buffer->length += count;
    return buffer->bytes + buffer->length - count;
}

static inline void sudoku_put_bytes(sudoku_buffer *buffer, const char *bytes, size_t count)
{
    char *space = sudoku_extend(buffer, count);
    if (space != NULL && count > 0)
        memcpy(space, bytes, count);
}

static inline void sudoku_put_byte(sudoku_buffer *buffer, char byte)
{
    sudoku_put_bytes(buffer, &byte, 1);
}

static inline void sudoku_put(sudoku_buffer *buffer, const char *text)
{
    sudoku_put_bytes(buffer, text, strlen(text));
}

void sudoku_putf(sudoku_buffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Adds a number in decimal, several times faster than sudoku_putf. */
void sudoku_put_number(sudoku_buffer *buffer, uint64_t number);

/* Adds a cell's name, such as r4c7. */
void sudoku_put_cell(sudoku_buffer *buffer, int cell);

/* Adds a cell and a digit as JSON has them, such as [4,7,9]. */
void sudoku_put_json_cell(sudoku_buffer *buffer, int cell, int digit);

/* Adds a rating, such as 7.2. */
void sudoku_put_rating(sudoku_buffer *buffer, int tenths);

/* Adds what follows an item of a list such as "a, b and c", when `left` more are to come. */
void sudoku_put_separator(sudoku_buffer *buffer, int left, const char *conjunction);

#endif
