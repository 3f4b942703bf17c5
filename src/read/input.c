#include "read/input.h"

#include <stdlib.h>

bool sudoku_input_make_room(sudoku_input *input, uint64_t keep)
{
    const size_t kept = (size_t)(input->end - keep);
    if (keep > input->base)
        memmove(input->bytes, input_at(input, keep), kept);
    input->base = keep;
    if (input->capacity - kept < FILL_SIZE) {
        const size_t capacity = kept + kept / 2 + FILL_SIZE + FILL_SIZE / 16;
        char *bytes = realloc(input->bytes, capacity + INPUT_SLACK);
        if (bytes == NULL)
            return false;
        input->bytes = bytes;
        input->capacity = capacity;
    }
    memset(input->bytes + kept, 0, INPUT_SLACK);
    return true;
}

static void finish_line_end(sudoku_input *input)
{
    if (input->after_cr && input->start < input->end) {
        input->start += *input_at(input, input->start) == '\n';
        input->after_cr = false;
    }
}

void sudoku_input_filled(sudoku_input *input, size_t count)
{
    input->ended = count == 0;
    input->end += count;
    memset(input->bytes + (input->end - input->base), 0, INPUT_SLACK);
    finish_line_end(input);
}

sudoku_input_state sudoku_input_peek(sudoku_input *input, uint64_t from, bool patient,
                                     sudoku_raw_line *line)
{
    input->furthest = from > input->furthest ? from : input->furthest;
    if (from == input->end)
        return input->ended ? INPUT_END : INPUT_HUNGRY;
    const bool resumes = input->searched.from == from;
    uint64_t stop = resumes ? input->searched.to : from;
    stop += strcspn(input_at(input, stop), "\r\n");
    if (stop == input->end)
        input->searched = (sudoku_span){from, stop};

    const char *const ending = input_at(input, stop);
    if (stop - from > SIZE_LIMIT)
        return INPUT_TOO_LONG;
    if (stop < input->end && *ending == '\0')
        return INPUT_NUL;
    if (!input->ended && stop + (patient && *ending == '\r') == input->end)
        return INPUT_HUNGRY;

    const bool crlf = ending[0] == '\r' && ending[1] == '\n';
    line->span = (sudoku_span){from, stop + (stop < input->end) + crlf};
    line->text = (sudoku_text){input_at(input, from), ending};
    return INPUT_READY;
}

void sudoku_input_advance(sudoku_input *input, uint64_t to, uint64_t lines)
{
    if (to > input->start)
        input->after_cr = *input_at(input, to - 1) == '\r';
    input->start = to;
    input->line += lines;
    finish_line_end(input);
}

bool sudoku_input_skip_marks(sudoku_input *input)
{
    static const char mark[] = "\xEF\xBB\xBF";
    const size_t size = sizeof mark - 1;
    while (memcmp(input_at(input, input->start), mark, size) == 0)
        input->start += size;
    const size_t left = (size_t)(input->end - input->start);
    return left >= size || input->ended || memcmp(input_at(input, input->start), mark, left) != 0;
}

bool sudoku_input_skip_line(sudoku_input *input)
{
    const uint64_t stop = input->start + strcspn(input_at(input, input->start), "\r\n");
    const bool ends = *input_at(input, stop) != '\0';
    sudoku_input_advance(input, stop + ends, ends);
    return stop < input->end || input->ended;
}

void sudoku_input_cut(sudoku_input *input, sudoku_span span)
{
    memmove(input->bytes + (span.from - input->base), input_at(input, span.to),
            (size_t)(input->end - span.to) + INPUT_SLACK);
    input->end -= span.to - span.from;
    input->searched = (sudoku_span){0};
}
