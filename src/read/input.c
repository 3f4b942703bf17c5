#include "read/input.h"

#include <stdlib.h>

enum { LINE_LIMIT = LINE_LIMIT_MIB << 20 };

/* Moves the unfinished line to the front, and leaves FILL_SIZE bytes free behind it. */
static sudoku_input_state make_room(sudoku_input *input)
{
    if (input->start > 0) {
        memmove(input->bytes, input->bytes + input->start, input->end - input->start);
        input->end -= input->start;
        input->start = 0;
    }
    if (input->capacity - input->end < FILL_SIZE) {
        const size_t capacity = input->end + input->end / 2 + FILL_SIZE + FILL_SIZE / 16;
        char *bytes = realloc(input->bytes, capacity + 1);
        if (bytes == NULL)
            return INPUT_NO_MEMORY;
        input->bytes = bytes;
        input->capacity = capacity;
    }
    input->bytes[input->end] = '\0';
    return INPUT_HUNGRY;
}

sudoku_input_state sudoku_input_next(sudoku_input *input, sudoku_text *line)
{
    if (input->after_cr && input->start < input->end) {
        input->start += input->bytes[input->start] == '\n';
        input->after_cr = false;
    }
    const size_t unread = input->end - input->start;
    if (unread == 0)
        return input->ended ? INPUT_END : make_room(input);

    const char *first = input->bytes + input->start;
    const size_t size = input->searched + strcspn(first + input->searched, "\r\n");
    const bool stopped = size < unread;
    if (!stopped && size <= LINE_LIMIT && !input->ended) {
        input->searched = size;
        return make_room(input);
    }

    input->line++;
    if (size > LINE_LIMIT)
        return INPUT_LONG_LINE;
    if (stopped && first[size] == '\0')
        return INPUT_NUL;
    const bool crlf = first[size] == '\r' && first[size + 1] == '\n';
    input->start += size + stopped + crlf;
    input->searched = 0;
    input->after_cr = first[size] == '\r' && !crlf;
    *line = (sudoku_text){first, first + size};
    text_skip(line, "\xEF\xBB\xBF");
    return INPUT_LINE;
}
