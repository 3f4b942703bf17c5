#include "cli/run/report.h"

#include "cli/output.h"

/* A serial writer has this many results held for it, before their job must wait for its turn. */
enum { MOST_RESULTS_HELD = 8192 };

void start_report(report *made, const settings *chosen, const batch *input)
{
    made->chosen = chosen;
    made->input = input;
    if (made->capacity > 0)
        return;
    made->capacity = chosen->is_serial ? MOST_RESULTS_HELD : RESULTS_IN_A_RUN;
    made->room_size =
        chosen->command->room_size != 0 ? chosen->command->room_size : sizeof(sudoku_grid);
    made->results = resize(NULL, made->capacity, sizeof *made->results);
    made->rooms = resize(NULL, made->capacity, made->room_size);
}

void free_report(report *made)
{
    free(made->results);
    free(made->rooms);
    sudoku_buffer_free(&made->store);
    sudoku_buffer_free(&made->out);
    sudoku_buffer_free(&made->notes.lines);
}

void format_results(report *made, size_t from, size_t count, writer_memory *memory)
{
    results run = {.at = made->results + from, .count = count, .store = made->store.bytes};
    if (made->input != NULL) {
        run.file = made->input->file;
        run.puzzles = &made->input->puzzles;
        run.first = made->input->first;
    }
    if (made->store.failed)
        out_of_memory();
    for (size_t i = 0; i < count; i++)
        made->sum.outcomes[run.at[i].status] += !run.at[i].continues;
    made->chosen->writer->format(&made->out, made->chosen, &run, memory);
}

void move_totals(totals *from, totals *to)
{
    for (int i = 0; i < OUTCOMES; i++)
        to->outcomes[i] += from->outcomes[i];
    to->blanks += from->blanks;
    to->right += from->right;
    to->has_failed |= from->has_failed;
    *from = (totals){0};
}

value store_cells(report *made, const sudoku_grid *digits)
{
    const size_t start = made->store.length;
    for (int cell = 0; cell < CELLS; cell++)
        if (digits->cells[cell] != 0)
            sudoku_put_bytes(&made->store, (const char[]){(char)cell, (char)digits->cells[cell]},
                             2);
    return stored_since(made, start);
}
