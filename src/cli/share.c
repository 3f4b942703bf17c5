#include "cli/share.h"

#include "cli/output.h"

/* In seconds. A piece is sized to take the first. A block that has taken the second with work left
 * is shared out; one of its parts, only after the third. */
static const double PIECE_TIME = 0.1, BLOCK_PATIENCE = 0.02, PART_PATIENCE = 0.4;

/* Pieces start small and grow no faster than this, since a few quick puzzles prove little. */
enum { FIRST_PIECE = 32, GROWTH = 16 };

static size_t next_size(pace last, size_t most)
{
    const double by_time = (double)last.puzzles * PIECE_TIME / (last.seconds + 1e-9);
    const size_t by_growth = last.puzzles != 0 ? GROWTH * last.puzzles : FIRST_PIECE;
    const size_t size =
        last.puzzles != 0 && by_time < (double)by_growth ? (size_t)by_time + 1 : by_growth;
    return size < most ? size : most;
}

/* The rest of a slow share, which a pipeline of its own hands out in parts. */
typedef struct {
    share *rest;
    document *output;
} sharing;

static fill_result hand_out(void *argument, void *context)
{
    share *part = argument, *rest = ((sharing *)context)->rest;
    if (rest->from == rest->to)
        return FILLED_NOTHING;
    rest->pace = part->pace.puzzles != 0 ? part->pace : rest->pace;
    const size_t even = 1 + (rest->to - rest->from - 1) / (2 * (size_t)rest->work.chosen->jobs);
    part->from = rest->from;
    part->to = rest->from += next_size(rest->pace, even);
    part->pace = rest->pace;
    part->is_part = true;

    block *work = &part->work;
    work->chosen = rest->work.chosen;
    work->file = rest->work.file;
    work->puzzles = rest->work.puzzles;
    work->first = rest->work.first;
    work->counts = rest->work.counts;
    work->solutions = rest->work.solutions;
    work->jobs = work->puzzles->count <= (size_t)work->chosen->jobs ? work->chosen->jobs : 1;
    return rest->from < rest->to ? FILLED_FULL : FILLED_PARTLY;
}

static void answer_part(void *argument, void *context, pipeline *flow)
{
    answer_share(argument, ((sharing *)context)->output, flow);
}

static bool write_part(void *argument, void *context)
{
    add_to_document(((sharing *)context)->output, argument);
    return true;
}

static void release_part(void *argument)
{
    free_block(argument);
}

/* While it is this share's turn, nothing else is written, and other slow shares wait. */
static void share_out(share *rest, document *output, pipeline *flow)
{
    static const pipeline_stages stages = {sizeof(share), hand_out, answer_part, write_part,
                                           release_part};
    drain_early(flow, rest);
    const int threads = run_pipeline(&stages, &(sharing){rest, output}, rest->work.chosen->jobs);
    if (threads == 0)
        out_of_memory();
    rest->work.threads = threads > rest->work.threads ? threads : rest->work.threads;
}

void answer_share(share *part, document *output, pipeline *flow)
{
    block *work = &part->work;
    double time = now();
    work->flow = flow;
    work->deadline = time + (part->is_part ? PART_PATIENCE : BLOCK_PATIENCE);
    while (part->from < part->to && time <= work->deadline) {
        const size_t size = next_size(part->pace, part->to - part->from);
        work->next = part->from;
        work->end = part->from + size;
        work->chosen->command->answer(work);
        if (!work->chosen->in_order)
            write_block(work, NULL);

        /* A piece that is short only because the share ends should not hold the next one back. */
        const double started = time;
        time = now();
        if (work->end < part->to || size >= part->pace.puzzles ||
            time - started > part->pace.seconds)
            part->pace = (pace){work->end - part->from, time - started};
        part->from = work->end;
    }
    if (part->from < part->to)
        share_out(part, output, flow);
}
