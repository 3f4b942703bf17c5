#include "text/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/grid.h"

void sudoku_buffer_free(sudoku_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (sudoku_buffer){0};
}

bool sudoku_grow(sudoku_buffer *buffer, size_t count)
{
    char *bytes = buffer->failed ? NULL
                                 : sudoku_room_for(buffer->bytes, buffer->length + count + 1,
                                                   &buffer->capacity, 1);
    buffer->failed = bytes == NULL;
    buffer->bytes = bytes != NULL ? bytes : buffer->bytes;
    return !buffer->failed;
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
    const char row = (char)('1' + row_of(cell)), column = (char)('1' + column_of(cell));
    sudoku_put_bytes(buffer, (const char[]){'[', row, ',', column, ',', (char)('0' + digit), ']'},
                     7);
}

void sudoku_put_rating(sudoku_buffer *buffer, int tenths)
{
    sudoku_put_number(buffer, (uint64_t)tenths / 10);
    sudoku_put_bytes(buffer, (const char[]){'.', (char)('0' + tenths % 10)}, 2);
}

void sudoku_put_separator(sudoku_buffer *buffer, int left, const char *conjunction)
{
    sudoku_put(buffer, left > 1 ? ", " : left == 1 ? conjunction : "");
}
