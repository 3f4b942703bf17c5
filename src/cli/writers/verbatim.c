/* Records as they were written, under their header. */
#include "cli/writers/writer.h"
#include "text/escape.h"

/* On a terminal, what is not text is shown as such, but for tabs and the ends of lines. */
static void put_written(sudoku_buffer *out, const settings *chosen, const char *text)
{
    if (chosen->to_terminal)
        sudoku_put_escaped(out, text, FOR_TERMINAL_LINES);
    else
        sudoku_put(out, text);
}

/* The memory holds the last header, since several files with one header need it only once. Its
 * count says whether the last record was shown, since its solution may come with the next batch. */
static void format_verbatim(sudoku_buffer *out, const settings *chosen, const results *run,
                            writer_memory *memory)
{
    sudoku_buffer *last = &memory->held;
    if (run->puzzles->sequel.length > 0 && (run->count == 0 || run->at->entry == 0) &&
        memory->count > 0)
        put_written(out, chosen, run->puzzles->sequel.bytes);
    for (const result *one = run->at; one < run->at + run->count; one++) {
        const char *header = sudoku_list_text(run->puzzles, one->entry, TEXT_HEADER);
        if (header != NULL && !last->failed &&
            (last->length == 0 || strcmp(header, last->bytes) != 0)) {
            put_written(out, chosen, header);
            last->length = 0;
            sudoku_put_bytes(last, header, strlen(header) + 1);
        }
        memory->count = !one->hidden;
        if (!one->hidden)
            put_written(out, chosen, sudoku_list_text(run->puzzles, one->entry, TEXT_SOURCE));
    }
}

const writer verbatim_writer = {"source",
                                SHOWS_GRIDS,
                                .keeps_marks = true,
                                .keeps_sukaku = true,
                                .keeps_fields = true,
                                .needs_source = true,
                                .is_serial = true,
                                .format = format_verbatim};
