#include "read/reader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "read/input.h"
#include "read/run.h"

struct sudoku_reader {
    sudoku_input input;
    sudoku_run run;
    sudoku_queue puzzles; /* of the latest line; they follow the grids that it settled */
    bool done;
};

sudoku_reader *sudoku_reader_new(bool typed)
{
    sudoku_reader *reader = malloc(sizeof *reader);
    if (reader != NULL)
        *reader = (sudoku_reader){.run.typed = typed};
    return reader;
}

void sudoku_reader_free(sudoku_reader *reader)
{
    if (reader != NULL) {
        free(reader->input.bytes);
        free(reader->run.rows);
        free(reader->run.grids.entries);
        free(reader->puzzles.entries);
        free(reader);
    }
}

static void finish(sudoku_reader *reader, sudoku_input_state cause)
{
    sudoku_run_end(&reader->run);
    if (cause != INPUT_END) {
        const sudoku_fault nul = {FAULT_NUL, 0}, long_line = {FAULT_LONG_LINE, LINE_LIMIT_MIB};
        sudoku_queue_add_fault(&reader->puzzles, reader->input.line,
                               cause == INPUT_NUL ? nul : long_line);
    }
    reader->done = true;
}

sudoku_reader_state sudoku_reader_take(sudoku_reader *reader, sudoku_puzzle_list *list)
{
    while (!reader->run.grids.failed && !reader->puzzles.failed) {
        sudoku_queue_drain(&reader->run.grids, list);
        sudoku_queue_drain(&reader->puzzles, list);
        if (run_is_empty(&reader->run) && !reader->done && sudoku_plain_lines(&reader->input, list))
            sudoku_run_add(&reader->run, LINE_PUZZLES, &(sudoku_row){0});
        if (reader->done && reader->run.grids.count + reader->puzzles.count == 0)
            return READER_DONE;
        if (list->count == list->capacity)
            return READER_FULL;

        sudoku_text text;
        sudoku_row row;
        const sudoku_input_state state = sudoku_input_next(&reader->input, &text);
        if (state == INPUT_LINE)
            sudoku_run_add(&reader->run,
                           sudoku_read_line(text, reader->input.line, &row, &reader->puzzles),
                           &row);
        else if (state == INPUT_HUNGRY)
            return READER_HUNGRY;
        else if (state == INPUT_NO_MEMORY)
            break;
        else
            finish(reader, state);
    }
    return READER_NO_MEMORY;
}

char *sudoku_reader_space(sudoku_reader *reader, size_t *size)
{
    assert(reader->input.end + FILL_SIZE <= reader->input.capacity);
    *size = FILL_SIZE;
    return reader->input.bytes + reader->input.end;
}

void sudoku_reader_filled(sudoku_reader *reader, size_t count)
{
    assert(count <= FILL_SIZE);
    reader->input.ended = count == 0;
    reader->input.end += count;
    reader->input.bytes[reader->input.end] = '\0';
}

size_t sudoku_reader_feed(sudoku_reader *reader, const char *bytes, size_t length)
{
    size_t size;
    char *space = sudoku_reader_space(reader, &size);
    const size_t count = length < size ? length : size;
    memcpy(space, bytes, count);
    sudoku_reader_filled(reader, count);
    return count;
}
