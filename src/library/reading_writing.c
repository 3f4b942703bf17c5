/* The calls of sudoku.h that deal in text. */
#include "sudoku.h"

#include <string.h>

#include "core/marks.h"
#include "library/calls.h"
#include "read/reader.h"
#include "text/grid_text.h"

_Static_assert(sizeof((sudoku_error *)0)->message >= FAULT_TEXT_SIZE, "a fault's text must fit");

/* Where the puzzles of a text go, and how the reading stands. */
typedef struct {
    sudoku_grid *grids;
    sudoku_marks *marks;
    bool takes_marks; /* if not, a position that has some is refused */
    size_t capacity, count;
    sudoku_error *error;
    sudoku_status status;
} destination;

static void report_fault(sudoku_error *error, const sudoku_entry *entry)
{
    char text[FAULT_TEXT_SIZE] = "found pencil marks; expected a plain puzzle, so use "
                                 "sudoku_read_with_marks or sudoku_read_many_with_marks";
    if (is_fault(entry->fault))
        sudoku_fault_text(&entry->fault, text);
    sudoku_report(error, entry->line, text);
}

static void deliver(destination *to, const sudoku_list *list, size_t i)
{
    const sudoku_entry *entry = &list->entries[i];
    const bool refused = is_fault(entry->fault) || (entry->has_marks && !to->takes_marks);
    if (refused && to->status == SUDOKU_OK) {
        report_fault(to->error, entry);
        to->status = SUDOKU_INVALID;
    }

    const size_t place = to->count++;
    if (place >= to->capacity)
        return;
    to->grids[place] = list->grids[i];
    if (refused)
        memset(&to->grids[place], UINT8_MAX, sizeof to->grids[place]);
    if (to->takes_marks)
        to->marks[place] =
            refused ? (sudoku_marks){{0}} : sudoku_candidates(&list->grids[i], marks_at(list, i));
}

static sudoku_status read_all(const char *text, size_t length, destination *to)
{
    enum { AT_ONCE = 64 };
    static const sudoku_read_options options = {0};
    sudoku_list list = {0};
    sudoku_reader *reader = sudoku_reader_new(&options);
    sudoku_reader_state state = reader != NULL ? READER_FULL : READER_NO_MEMORY;
    while (state == READER_FULL || state == READER_HUNGRY) {
        state = sudoku_list_reset(&list, AT_ONCE, &options) ? sudoku_reader_take(reader, &list)
                                                            : READER_NO_MEMORY;
        for (size_t i = 0; state != READER_NO_MEMORY && i < list.count; i++)
            deliver(to, &list, i);
        if (state == READER_HUNGRY) {
            const size_t fed = sudoku_reader_feed(reader, text, length);
            text += fed;
            length -= fed;
        }
    }
    sudoku_reader_free(reader);
    sudoku_list_free(&list);

    if (state == READER_NO_MEMORY) {
        sudoku_report(to->error, 0, sudoku_status_text(SUDOKU_NO_MEMORY));
        return SUDOKU_NO_MEMORY;
    }
    return to->count > 0 ? to->status : sudoku_refuse(to->error, NO_PUZZLE_TEXT);
}

static sudoku_status read_one(const char *text, destination *to)
{
    const sudoku_status status = read_all(text, strlen(text), to);
    if (status == SUDOKU_OK && to->count > 1)
        return sudoku_refuse(to->error, "found several puzzles; expected one");
    return status;
}

sudoku_status sudoku_read(const char *text, sudoku_grid *puzzle, sudoku_error *error)
{
    return read_one(text, &(destination){.grids = puzzle, .capacity = 1, .error = error});
}

sudoku_status sudoku_read_with_marks(const char *text, sudoku_grid *placed, sudoku_marks *marks,
                                     sudoku_error *error)
{
    destination to = {
        .grids = placed, .marks = marks, .takes_marks = true, .capacity = 1, .error = error};
    return read_one(text, &to);
}

sudoku_status sudoku_read_many(const char *text, size_t length, sudoku_grid *puzzles,
                               size_t capacity, size_t *count, sudoku_error *error)
{
    destination to = {.grids = puzzles, .capacity = capacity, .error = error};
    const sudoku_status status = read_all(text, length, &to);
    *count = to.count;
    return status;
}

sudoku_status sudoku_read_many_with_marks(const char *text, size_t length, sudoku_grid *placed,
                                          sudoku_marks *marks, size_t capacity, size_t *count,
                                          sudoku_error *error)
{
    destination to = {
        .grids = placed, .marks = marks, .takes_marks = true, .capacity = capacity, .error = error};
    const sudoku_status status = read_all(text, length, &to);
    *count = to.count;
    return status;
}

sudoku_status sudoku_fill_marks(const sudoku_grid *placed, sudoku_marks *marks)
{
    if (!is_valid(placed))
        return SUDOKU_INVALID;
    *marks = sudoku_candidates(placed, NULL);
    return SUDOKU_OK;
}

sudoku_status sudoku_write(const sudoku_grid *grid, sudoku_format format,
                           char text[SUDOKU_TEXT_SIZE])
{
    const bool valid = is_valid(grid) && (unsigned)format <= SUDOKU_FORMAT_GRID;
    sudoku_buffer out = sudoku_lend(text, SUDOKU_TEXT_SIZE);
    if (valid)
        sudoku_put_grid(&out, grid, format);
    text[out.length] = '\0';
    return valid ? SUDOKU_OK : SUDOKU_INVALID;
}

sudoku_status sudoku_write_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                      sudoku_marks_format format, char text[SUDOKU_MARKS_TEXT_SIZE])
{
    const bool valid =
        sudoku_is_valid_position(placed, marks) && (unsigned)format <= SUDOKU_MARKS_SUKAKU;
    sudoku_buffer out = sudoku_lend(text, SUDOKU_MARKS_TEXT_SIZE);
    if (valid && format == SUDOKU_MARKS_GRID)
        sudoku_put_marks(&out, placed, marks);
    else if (valid)
        sudoku_put_sukaku(&out, placed, marks);
    text[out.length] = '\0';
    return valid ? SUDOKU_OK : SUDOKU_INVALID;
}
