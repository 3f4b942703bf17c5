#include "cli/run/document.h"

#include <inttypes.h>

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

/* In runs, since a page of grids is many times as large as its puzzles. A batch without puzzles may
 * still have text for the writer. */
static void format_serially(document *whole, report *made)
{
    if (whole->chosen->command->review != NULL)
        whole->chosen->command->review(made, &whole->review_memory);
    const bool is_empty = made->input != NULL && made->input->puzzles.count == 0;
    for (size_t from = 0; from < made->count || (from == 0 && is_empty); from += RESULTS_IN_A_RUN) {
        const size_t left = made->count - from;
        format_results(made, from, left < RESULTS_IN_A_RUN ? left : RESULTS_IN_A_RUN,
                       &whole->memory);
        if (made->out.length > 1 << 20)
            print_text(whole, &made->out);
    }
    forget_results(made);
    if (whole->memory.held.failed)
        out_of_memory();
}

static uint64_t count_puzzles(const totals *sum)
{
    uint64_t count = 0;
    for (int i = 0; i < OUTCOMES; i++)
        count += sum->outcomes[i];
    return count;
}

void print_report(document *whole, report *made)
{
    const double started = now();
    pause_progress(&whole->progress, made->out.length + made->count > 0,
                   any_note_due(&made->notes, whole->notes));
    if (whole->chosen->is_serial)
        format_serially(whole, made);
    print_text(whole, &made->out);
    show_notes(&made->notes, whole->notes, was_given(whole->chosen, OPTION_QUIET));
    move_totals(&made->sum, &whole->sum);
    whole->progress.puzzles = count_puzzles(&whole->sum);
    resume_progress(&whole->progress);
    whole->seconds += now() - started;
}

static void print_stats(const document *whole, double seconds)
{
    const settings *chosen = whole->chosen;
    const uint64_t total = count_puzzles(&whole->sum);

    sudoku_buffer line = {0};
    sudoku_putf(&line, "sudoku: %" PRIu64 " puzzle%s", total, total == 1 ? "" : "s");
    for (int i = 0, listed = 0; i < OUTCOMES; i++)
        if (whole->sum.outcomes[i] != 0)
            sudoku_putf(&line, "%s%" PRIu64 " %s", listed++ == 0 ? " (" : ", ",
                        whole->sum.outcomes[i], outcome_names[i]);
    const double rate = seconds > 0 ? (double)total / seconds : 0;
    sudoku_putf(&line, "%s in %.3f s, %.*f a second, engine %s, %d thread%s", total != 0 ? ")" : "",
                seconds, rate < 10 ? 2 : 0, rate, sudoku_engine_names[chosen->engine],
                whole->threads, whole->threads == 1 ? "" : "s");
    if ((chosen->command->own_options & BIT(OPTION_SEED)) != 0)
        sudoku_putf(&line, ", seed %" PRIu64, chosen->seed);
    if (whole->sum.blanks > 0)
        sudoku_putf(&line, "; %" PRIu64 " of %" PRIu64 " blanks filled rightly", whole->sum.right,
                    whole->sum.blanks);
    if (whole->sum.blanks > 0 && whole->graded != NULL) {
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
        (whole->sum.blanks == 0 || whole->notes[NOTE_BAD_USAGE] == 0))
        print_stats(whole, seconds);
    if (has_errors(whole->notes))
        return EXIT_TROUBLE;
    const bool none_selected = chosen->command->selects && whole->sum.outcomes[OUTCOME_OK] == 0;
    return whole->sum.has_failed || none_selected ? EXIT_FAILED : EXIT_DONE;
}
