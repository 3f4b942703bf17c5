#include "cli/run/document.h"

#include <inttypes.h>

#include "cli/options/table.h"
#include "cli/output.h"

void open_document(document *whole)
{
    sudoku_buffer out = {0};
    if (!whole->is_open && whole->chosen->writer->open != NULL)
        whole->chosen->writer->open(&out, whole->chosen);
    whole->is_open = true;
    print_results(&out);
    sudoku_buffer_free(&out);
}

static void print_text(document *whole, sudoku_buffer *text)
{
    if (text->length > 0 && !whole->has_results && !text->failed) {
        /* A writer cannot know which result is the first, so it puts its gap before each. */
        const size_t gap = gap_between_results(whole->chosen);
        text->length -= gap;
        memmove(text->bytes, text->bytes + gap, text->length);
        whole->has_results = true;
        open_document(whole);
    }
    print_results(text);
}

/* In runs, since a page of grids is many times as large as its puzzles. */
static void format_in_order(document *whole, job *work)
{
    if (whole->chosen->command->review != NULL)
        whole->chosen->command->review(work, &whole->review_memory);
    for (size_t from = 0; from < work->result_count || (from == 0 && work->end == 0);
         from += RESULTS_IN_A_RUN) {
        const size_t left = work->result_count - from;
        format_results(work, from, left < RESULTS_IN_A_RUN ? left : RESULTS_IN_A_RUN,
                       &whole->memory);
        if (work->out.length > 1 << 20)
            print_text(whole, &work->out);
    }
    work->result_count = work->store.length = 0;
    if (whole->memory.held.failed)
        out_of_memory();
}

void print_job(document *whole, job *work)
{
    const double started = now();
    pause_progress(&whole->progress, work->out.length + work->result_count > 0,
                   any_note_due(&work->notes, whole->notes));
    if (whole->chosen->in_order)
        format_in_order(whole, work);
    print_text(whole, &work->out);
    show_notes(&work->notes, whole->notes, was_given(whole->chosen, OPTION_QUIET));

    for (int i = 0; i < OUTCOMES; i++) {
        whole->tally[i] += work->tally[i];
        whole->progress.puzzles += work->tally[i];
        work->tally[i] = 0;
    }
    whole->unanswered |= work->unanswered;
    whole->blanks += work->blanks;
    whole->right += work->right;
    work->blanks = work->right = 0;
    resume_progress(&whole->progress);
    whole->seconds += now() - started;
}

static void print_stats(const document *whole, double seconds)
{
    const settings *chosen = whole->chosen;
    uint64_t total = 0;
    for (int i = 0; i < OUTCOMES; i++)
        total += whole->tally[i];

    sudoku_buffer line = {0};
    sudoku_putf(&line, "sudoku: %" PRIu64 " puzzle%s", total, total == 1 ? "" : "s");
    for (int i = 0, listed = 0; i < OUTCOMES; i++)
        if (whole->tally[i] != 0)
            sudoku_putf(&line, "%s%" PRIu64 " %s", listed++ == 0 ? " (" : ", ", whole->tally[i],
                        outcome_names[i]);
    const double rate = seconds > 0 ? (double)total / seconds : 0;
    sudoku_putf(&line, "%s in %.3f s, %.*f a second, engine %s, %d thread%s", total != 0 ? ")" : "",
                seconds, rate < 10 ? 2 : 0, rate, engine_names[chosen->engine], whole->threads,
                whole->threads == 1 ? "" : "s");
    if (takes_option(chosen->command, OPTION_SEED))
        sudoku_putf(&line, ", seed %" PRIu64, chosen->seed);
    if (whole->blanks > 0)
        sudoku_putf(&line, "; %" PRIu64 " of %" PRIu64 " blanks filled rightly", whole->right,
                    whole->blanks);
    if (whole->blanks > 0 && whole->graded != NULL) {
        sudoku_put(&line, " in the field ");
        put_quoted(&line, whole->graded);
    }
    sudoku_put(&line, "\n");
    print_errors(&line);
    sudoku_buffer_free(&line);
}

exit_status close_document(document *whole, double seconds)
{
    const settings *chosen = whole->chosen;
    end_progress(&whole->progress);
    if (whole->has_results || whole->notes[NOTE_BAD_USAGE] == 0)
        open_document(whole);
    sudoku_buffer out = {0};
    for (bool more = whole->is_open && chosen->writer->close != NULL; more; print_results(&out))
        more = chosen->writer->close(&out, chosen, &whole->memory);
    sudoku_buffer_free(&out);
    sudoku_buffer_free(&whole->memory.held);
    if (chosen->command->review != NULL)
        chosen->command->review(NULL, &whole->review_memory);

    close_notes(whole->notes, was_given(chosen, OPTION_QUIET));
    /* A score would mislead if the wrong field may have been graded. */
    if (was_given(chosen, OPTION_STATS) &&
        (whole->blanks == 0 || whole->notes[NOTE_BAD_USAGE] == 0))
        print_stats(whole, seconds);
    if (has_errors(whole->notes))
        return EXIT_TROUBLE;
    const bool none_selected = chosen->command->selects && whole->tally[OUTCOME_OK] == 0;
    return whole->unanswered || none_selected ? EXIT_UNANSWERED : EXIT_ANSWERED;
}
