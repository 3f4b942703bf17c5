/* Records as they were written, under their header. */
#include "cli/writers/writer.h"

/* The memory's count says whether the last record was shown, since its solution may come with the
 * next batch. */
static void format_verbatim(sudoku_buffer *out, const settings *chosen, const results *run,
                            writer_memory *memory)
{
    if (run->puzzles->sequel.length > 0 && (run->count == 0 || run->at->entry == 0) &&
        memory->count > 0)
        put_written(out, chosen, text_of(run->puzzles->sequel.bytes));
    for (const result *one = run->at; one < run->at + run->count; one++) {
        const char *header = sudoku_list_text(run->puzzles, one->entry, TEXT_HEADER);
        if (header != NULL)
            put_written(out, chosen, text_of(header));
        memory->count = !one->hidden;
        if (!one->hidden)
            put_written(out, chosen,
                        text_of(sudoku_list_text(run->puzzles, one->entry, TEXT_SOURCE)));
    }
}

const writer verbatim_writer = {"source",
                                SHOWS_GRIDS,
                                .keeps_marks = true,
                                .keeps_sukaku = true,
                                .keeps_fields = true,
                                .source = SOURCE_PASSAGE,
                                .is_serial = true,
                                .format = format_verbatim};
