/* The calls of sudoku.h that deal in text. */
#include "sudoku.h"

#include <stdio.h>
#include <string.h>

#include "library/valid.h"
#include "read/reader.h"
#include "text/grid_text.h"

_Static_assert(sizeof((sudoku_error *)0)->message >= FAULT_TEXT_SIZE, "a fault's text must fit");

const char *sudoku_status_text(sudoku_status status)
{
    static const char *const texts[] = {"ok",      "no solution", "more than one solution",
                                        "invalid", "gave up",     "out of memory"};
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

static sudoku_status refuse(sudoku_error *error, const char *message)
{
    if (error != NULL) {
        error->line = 0;
        snprintf(error->message, sizeof error->message, "%s", message);
    }
    return SUDOKU_INVALID;
}

sudoku_status sudoku_read_many(const char *text, size_t length, sudoku_grid *puzzles,
                               size_t capacity, size_t *count, sudoku_error *error)
{
    enum { AT_ONCE = 64 };
    static const sudoku_wishes wishes = {0};
    sudoku_status status = SUDOKU_OK;
    *count = 0;

    sudoku_list list = {0};
    sudoku_reader *reader = sudoku_reader_new(&wishes);
    sudoku_reader_state state = reader != NULL ? READER_FULL : READER_NO_MEMORY;
    while (state == READER_FULL || state == READER_HUNGRY) {
        state = sudoku_list_reset(&list, AT_ONCE, &wishes) ? sudoku_reader_take(reader, &list)
                                                           : READER_NO_MEMORY;
        for (size_t i = 0; i < list.count; i++, ++*count) {
            if (is_fault(list.entries[i].fault)) {
                if (status == SUDOKU_OK && error != NULL) {
                    error->line = list.entries[i].line;
                    sudoku_fault_text(&list.entries[i].fault, error->message);
                }
                status = SUDOKU_INVALID;
                memset(&list.grids[i], UINT8_MAX, sizeof list.grids[i]);
            }
            if (*count < capacity)
                puzzles[*count] = list.grids[i];
        }
        if (state == READER_HUNGRY) {
            const size_t fed = sudoku_reader_feed(reader, text, length);
            text += fed;
            length -= fed;
        }
    }
    sudoku_reader_free(reader);
    sudoku_list_free(&list);

    if (state == READER_NO_MEMORY) {
        refuse(error, sudoku_status_text(SUDOKU_NO_MEMORY));
        return SUDOKU_NO_MEMORY;
    }
    return *count > 0 ? status : refuse(error, NO_PUZZLE_TEXT);
}

sudoku_status sudoku_read(const char *text, sudoku_grid *puzzle, sudoku_error *error)
{
    size_t count;
    const sudoku_status status = sudoku_read_many(text, strlen(text), puzzle, 1, &count, error);
    return status == SUDOKU_OK && count > 1 ? refuse(error, "found several puzzles; expected one")
                                            : status;
}

sudoku_status sudoku_write(const sudoku_grid *grid, sudoku_format format,
                           char text[SUDOKU_TEXT_SIZE])
{
    const bool valid = is_valid(grid) && (unsigned)format <= SUDOKU_FORMAT_GRID;
    /* No format fills this buffer, so it never tries to grow. */
    sudoku_buffer out = {.bytes = text, .capacity = SUDOKU_TEXT_SIZE};
    if (valid)
        sudoku_put_grid(&out, grid, format);
    text[out.length] = '\0';
    return valid ? SUDOKU_OK : SUDOKU_INVALID;
}
