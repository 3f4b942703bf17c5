#include "cli/commands/trace.h"

/* Output goes out in pieces of so many bytes, and progress is told after so many placements. */
enum { PIECE_SIZE = 1 << 16, PLACEMENTS_TOLD = 1 << 20 };

typedef struct {
    job *work;
    bool prints;
    move_counts counts;
} tracing;

static void print_move(job *work, int cell, int before, int after)
{
    const char place[] = {
        (char)('0' + before + after),  ' ', 'i', 'n', ' ', 'r', (char)('1' + row_of(cell)), 'c',
        (char)('1' + column_of(cell)), '\n'};
    sudoku_put(&work->made.out, after != 0 ? "place " : "undo ");
    sudoku_put_bytes(&work->made.out, place, sizeof place);
    if (work->made.out.length >= PIECE_SIZE || work->made.out.failed)
        drain_early(work->flow, work);
}

static void see_move(int cell, int before, int after, void *context)
{
    tracing *trace = context;
    job *work = trace->work;
    for (size_t gap = gap_between_results(work->chosen);
         trace->prints && trace->counts.placements == 0 && gap > 0; gap--)
        sudoku_put_byte(&work->made.out, '\n');
    if (trace->prints)
        print_move(work, cell, before, after);
    if (after == 0) {
        trace->counts.backtracks++;
    } else if (++trace->counts.placements % PLACEMENTS_TOLD == 0) {
        pause_progress(work->shown, false, false);
        work->shown->placements += PLACEMENTS_TOLD;
        resume_progress(work->shown);
    }
}

static bool stop(const sudoku_grid *solution, void *context)
{
    (void)solution, (void)context;
    return false;
}

move_counts trace_puzzle(job *work, size_t i)
{
    const sudoku_list *puzzles = &work->input->puzzles;
    tracing trace = {work, .prints = was_given(work->chosen, OPTION_TRACE)};
    if (trace.prints)
        flush_results(work);
    sudoku_backtrack(&puzzles->grids[i], marks_at(puzzles, i),
                     (sudoku_watcher){stop, &trace, see_move});
    mind_the_time(work);
    return trace.counts;
}
