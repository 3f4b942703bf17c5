#include "cli/run/run.h"

#include <stdlib.h>

#include "cli/output.h"
#include "cli/run/document.h"
#include "cli/run/inputs.h"

/* Only so many damaged records are held back while the columns are not known. */
enum { MOST_DAMAGED_HELD = 10000 };

typedef struct {
    settings chosen; /* with the columns that the first record has */
    sudoku_names columns;
    document output;
    double work_seconds;

    /* For `read_batch` alone. */
    source puzzles, answers;
    batch *held; /* those that were read to find the columns */
    uint64_t batches, read;
    double read_seconds;
} task;

/* The last lanes of a batch must be done before the next one runs out, and both should fit the
 * cache. Digging is slow, and is done for a whole batch at once. */
static size_t batch_size(const settings *chosen)
{
    enum { USUAL = 4096, TO_DIG = 2048, TO_DIG_WITHOUT_LANES = 4 };
    if (chosen->digs)
        return chosen->engine > ENGINE_SEARCH ? TO_DIG : TO_DIG_WITHOUT_LANES;
    return USUAL;
}

/* A lone puzzle that is solved at once should not cost a thread; nor should a person who is typing
 * be interrupted. */
static bool wants_progress(const task *state, const sudoku_list *first)
{
    const settings *chosen = state->output.chosen;
    const bool lone = has_ended(&state->puzzles) && first->count <= 1;
    const bool instant = lone && chosen->command->shows == SHOWS_GRIDS && !chosen->paragraphs &&
                         !chosen->command->selects && !chosen->traces &&
                         chosen->engine != ENGINE_BACKTRACK;
    return !was_given(chosen, OPTION_QUIET) && !instant && !is_typed(&state->puzzles);
}

static void add_column(task *state, const char *name)
{
    if (sudoku_names_find(&state->columns, name, 0) < 0)
        sudoku_names_add(&state->columns, name);
    if (state->columns.text.failed)
        out_of_memory();
}

/* Takes the columns from the first whole record, if that is in the batch or has been given up on.
 * No job has begun, so the settings may still change. */
static bool take_columns(task *state, const batch *input)
{
    const sudoku_list *list = &input->puzzles;
    size_t i = 0;
    while (i < list->count && is_fault(list->entries[i].fault) &&
           input->first + i < MOST_DAMAGED_HELD)
        i++;
    for (sudoku_kept kept = {0}; i < list->count && sudoku_next_kept(list, i, &kept);)
        add_column(state, kept.name);
    return i < list->count;
}

/* Returns false if there are no more inputs. */
static bool fill_batch(task *state, batch *input)
{
    const settings *chosen = &state->chosen;
    input->first = state->read;
    input->file = read_source(&state->puzzles, &input->puzzles, &input->troubles);
    if (input->file != NULL && chosen->answers != NULL)
        read_answers(&state->answers, &input->puzzles, has_ended(&state->puzzles),
                     &input->troubles);
    state->read += input->puzzles.count;
    return input->file != NULL;
}

/* The header of a table comes first, so damaged records wait for one that shows the columns. */
static void read_up_to_columns(task *state)
{
    for (batch **end = &state->held; state->puzzles.awaits_whole; end = &(*end)->next) {
        batch *input = renew_batch(NULL, &state->chosen, batch_size(&state->chosen));
        if (!fill_batch(state, input)) {
            free_batch(input);
            break;
        }
        *end = input;
        state->puzzles.awaits_whole = !take_columns(state, input) && !state->answers.has_stopped;
    }
    /* Failing that, a damaged one has the names of its table. */
    for (sudoku_kept kept = {0}; state->puzzles.awaits_whole && state->held != NULL &&
                                 state->held->puzzles.count > 0 &&
                                 sudoku_next_kept(&state->held->puzzles, 0, &kept);)
        add_column(state, kept.name);
    state->puzzles.awaits_whole = false;
}

static fill_result read_batch(void *argument, void *context, bool may_wait)
{
    job *work = argument;
    task *state = context;
    const settings *chosen = state->output.chosen;
    if (state->held == NULL && state->answers.has_stopped)
        return FILLED_NOTHING;
    if (!may_wait && (chosen->answers != NULL || !is_ready(&state->puzzles)))
        return FILLED_LATER;
    const double started = now();
    state->puzzles.hurries = !may_wait;
    if (state->puzzles.awaits_whole)
        read_up_to_columns(state);
    if (state->held != NULL) {
        free_batch(work->owned);
        work->owned = state->held;
        state->held = state->held->next;
    } else {
        work->owned = renew_batch(work->owned, chosen, batch_size(chosen));
        if (!fill_batch(state, work->owned))
            return FILLED_NOTHING;
    }
    batch *input = work->owned;
    if (state->batches++ == 0 && wants_progress(state, &input->puzzles))
        start_progress(&state->output.progress);

    work->chosen = chosen;
    work->shown = &state->output.progress;
    work->input = input;
    work->next = 0;
    work->end = work->share = input->puzzles.count;
    state->read_seconds += now() - started;
    return is_full(&input->puzzles) ? FILLED_FULL : FILLED_PARTLY;
}

static void work_on(void *work, void *context, pipeline *flow)
{
    (void)context;
    run_job(work, flow);
}

static bool print(void *argument, void *context)
{
    job *work = argument;
    task *state = context;
    print_job(&state->output, work);
    state->work_seconds += work->seconds;
    work->seconds = 0;
    return true;
}

static void release(void *work)
{
    free_job(work);
}

exit_status run_task(const settings *chosen)
{
    static const pipeline_stages stages = {sizeof(job), read_batch, work_on, print, release};
    const double started = now();
    task state = {.chosen = *chosen, .output.chosen = &state.chosen};
    state.chosen.columns = &state.columns;
    for (int i = 0; i < chosen->reading.kept_count; i++)
        add_column(&state, chosen->kept[i]);
    start_sources(chosen, &state.puzzles, &state.answers);
    state.puzzles.awaits_whole = chosen->reading.keeps_all && chosen->writer != &json_writer;

    /* If the input lacks a field that was named, not even a header should be printed. */
    if (!was_given(chosen, OPTION_COLUMN) && chosen->reading.kept_count == 0 &&
        !chosen->reading.keeps_all && chosen->reading.second == SECOND_UNUSED)
        open_document(&state.output);
    state.output.threads = run_pipeline(&stages, &state, chosen->jobs);
    if (state.output.threads == 0)
        out_of_memory();
    state.output.graded =
        chosen->answers != NULL ? state.answers.graded.bytes : state.puzzles.graded.bytes;
    const double seconds = now() - started;
    const exit_status status = close_document(&state.output, seconds);
    if (was_given(chosen, OPTION_STATS) && getenv("SUDOKU_STAGES") != NULL)
        fprintf(stderr, "sudoku: stages: read %.6f s, answer %.6f s, write %.6f s\n",
                state.read_seconds, state.work_seconds, state.output.seconds);
    end_source(&state.puzzles);
    end_source(&state.answers);
    sudoku_names_free(&state.columns);
    return status;
}
