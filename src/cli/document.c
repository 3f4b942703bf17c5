#include "cli/document.h"

#include "cli/output.h"
#include "cli/stats.h"

void open_document(document *whole)
{
    sudoku_buffer out = {0};
    if (!whole->is_open && whole->chosen->writer->open != NULL)
        whole->chosen->writer->open(&out, whole->chosen);
    whole->is_open = true;
    write_results(&out);
    sudoku_buffer_free(&out);
}

static void write_run(block *work, size_t from, size_t count, writer_memory *memory)
{
    const results run = {work->results + from, count,         work->store.bytes,
                         work->file,           work->puzzles, work->first};
    if (work->store.failed)
        out_of_memory();
    for (size_t i = 0; i < count; i++)
        work->tally[run.at[i].status] += !run.at[i].continues;
    work->chosen->writer->write(&work->out, work->chosen, &run, memory);
}

void write_block(block *work, writer_memory *memory)
{
    if (work->result_count > 0)
        write_run(work, 0, work->result_count, memory);
    work->result_count = work->store.length = 0;
}

static void write_text(document *whole, sudoku_buffer *text)
{
    if (text->length > 0 && !whole->has_results && !text->failed) {
        /* A writer cannot know which result is the first, so it puts its gap before each. */
        const size_t gap = gap_between_results(whole->chosen);
        text->length -= gap;
        memmove(text->bytes, text->bytes + gap, text->length);
        whole->has_results = true;
        open_document(whole);
    }
    write_results(text);
}

/* In runs, since a page of grids is many times as large as its puzzles. */
static void write_in_order(document *whole, block *work)
{
    if (whole->chosen->command->review != NULL)
        whole->chosen->command->review(work, &whole->review_memory);
    for (size_t from = 0; from < work->result_count; from += RESULTS_IN_A_RUN) {
        const size_t left = work->result_count - from;
        write_run(work, from, left < RESULTS_IN_A_RUN ? left : RESULTS_IN_A_RUN, &whole->memory);
        if (work->out.length > 1 << 20)
            write_text(whole, &work->out);
    }
    work->result_count = work->store.length = 0;
    if (whole->memory.held.failed)
        out_of_memory();
}

void add_to_document(document *whole, block *work)
{
    const double started = now();
    pause_progress(&whole->progress, work->out.length + work->result_count > 0,
                   any_note_due(&work->notes, whole->notes));
    if (whole->chosen->in_order)
        write_in_order(whole, work);
    write_text(whole, &work->out);
    show_notes(&work->notes, whole->notes, was_given(whole->chosen, OPTION_QUIET));

    for (int i = 0; i < OUTCOMES; i++) {
        whole->tally[i] += work->tally[i];
        whole->progress.puzzles += work->tally[i];
        work->tally[i] = 0;
    }
    whole->threads = work->threads > whole->threads ? work->threads : whole->threads;
    whole->unanswered |= work->unanswered;
    resume_progress(&whole->progress);
    whole->seconds += now() - started;
}

exit_status close_document(document *whole, double seconds)
{
    const settings *chosen = whole->chosen;
    end_progress(&whole->progress);
    if (whole->has_results || whole->notes[NOTE_BAD_USAGE] == 0)
        open_document(whole);
    sudoku_buffer out = {0};
    for (bool more = whole->is_open && chosen->writer->close != NULL; more; write_results(&out))
        more = chosen->writer->close(&out, chosen, &whole->memory);
    sudoku_buffer_free(&out);
    sudoku_buffer_free(&whole->memory.held);
    if (chosen->command->review != NULL)
        chosen->command->review(NULL, &whole->review_memory);

    close_notes(whole->notes, was_given(chosen, OPTION_QUIET));
    print_stats(chosen, whole->tally, seconds, whole->threads);
    if (whole->notes[NOTE_DAMAGED] + whole->notes[NOTE_BAD_INPUT] + whole->notes[NOTE_BAD_USAGE] >
        0)
        return EXIT_TROUBLE;
    const bool none_selected = chosen->command->selects && whole->tally[OUTCOME_OK] == 0;
    return whole->unanswered || none_selected ? EXIT_UNANSWERED : EXIT_ANSWERED;
}
