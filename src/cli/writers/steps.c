/* HTML for steps: a heading for each puzzle, and then pictures. */
#include <inttypes.h>

#include "cli/writers/html.h"
#include "text/escape.h"

static void open_steps(sudoku_buffer *out, const settings *chosen)
{
    start_page_head(out, chosen);
    sudoku_put_narration_css(out);
    start_page_body(out);
}

static void format_steps(sudoku_buffer *out, const settings *chosen, const results *run,
                         writer_memory *memory)
{
    (void)memory;
    for (const result *one = run->at; one < run->at + run->count; one++) {
        sudoku_putf(out, "<h2>Puzzle %" PRIu64, run->first + one->entry + 1);
        if (strcmp(run->file, "-") != 0 && strcmp(run->file, ARGUMENT_NAME) != 0) {
            sudoku_put(out, " <small>");
            sudoku_put_escaped(out, run->file, FOR_HTML);
            sudoku_putf(out, ":%" PRIu64 "</small>", run->puzzles->entries[one->entry].line);
        }
        sudoku_put(out, "</h2>\n");
        if (one->instead != NULL)
            sudoku_putf(out, "<p>%s</p>\n", one->instead);
        for (int i = 0; chosen->fields[i].name != NULL; i++) {
            const field *each = &chosen->fields[i];
            const value given = one->values[i];
            if (has_value(one, i) && each->type == VALUE_STEPS && given.steps != NULL)
                put_steps(out, chosen, given.steps, NARRATE_HTML);
            if (has_value(one, i) && each->type == VALUE_TEXT)
                sudoku_putf(out, "<p>%s%s%.*s</p>\n",
                            each->after_status ? outcome_names[one->status] : "", each->in_line,
                            (int)given.text.size, run->store + given.text.start);
        }
    }
}

static bool close_steps(sudoku_buffer *out, const settings *chosen, writer_memory *memory)
{
    (void)chosen, (void)memory;
    end_page(out);
    return false;
}

const writer steps_writer = {"html", SHOWS_STEPS, .format = format_steps, .open = open_steps,
                             .close = close_steps};
