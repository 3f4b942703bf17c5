#include "text/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/grid.h"

void sudoku_buffer_free(sudoku_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (sudoku_buffer){0};
}

char *sudoku_extend(sudoku_buffer *buffer, size_t count)
{
    /* One byte is always spare, for the NUL that vsnprintf writes. */
    if (count >= buffer->capacity - buffer->length) {
        const size_t capacity = 2 * buffer->capacity + count + 256;
        char *bytes = buffer->failed ? NULL : realloc(buffer->bytes, capacity);
        if (bytes == NULL) {
            buffer->failed = true;
            return NULL;
        }
        buffer->bytes = bytes;
        buffer->capacity = capacity;
    }
    buffer->length += count;
    return buffer->bytes + buffer->length - count;
}

void sudoku_put_bytes(sudoku_buffer *buffer, const char *bytes, size_t count)
{
    char *space = sudoku_extend(buffer, count);
    if (space != NULL && count > 0)
        memcpy(space, bytes, count);
}

void sudoku_put(sudoku_buffer *buffer, const char *text)
{
    sudoku_put_bytes(buffer, text, strlen(text));
}

void sudoku_putf(sudoku_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    char *space = sudoku_extend(buffer, count);
    if (space == NULL)
        return;
    va_start(arguments, format);
    vsnprintf(space, count + 1, format, arguments);
    va_end(arguments);
}

void sudoku_put_number(sudoku_buffer *buffer, uint64_t number)
{
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        length++;
    char *digits = sudoku_extend(buffer, length);
    for (; digits != NULL && length > 0; number /= 10)
        digits[--length] = (char)('0' + number % 10);
}

void sudoku_put_cell(sudoku_buffer *buffer, int cell)
{
    const char name[] = {'r', (char)('1' + row_of(cell)), 'c', (char)('1' + column_of(cell))};
    sudoku_put_bytes(buffer, name, sizeof name);
}

void sudoku_put_json_cell(sudoku_buffer *buffer, int cell, int digit)
{
    sudoku_putf(buffer, "[%d,%d,%d]", row_of(cell) + 1, column_of(cell) + 1, digit);
}

void sudoku_put_rating(sudoku_buffer *buffer, int tenths)
{
    sudoku_putf(buffer, "%d.%d", tenths / 10, tenths % 10);
}

void sudoku_put_separator(sudoku_buffer *buffer, int left, const char *conjunction)
{
    sudoku_put(buffer, left > 1 ? ", " : left == 1 ? conjunction : "");
}
