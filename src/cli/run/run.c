#include "cli/run/run.h"

#include "cli/output.h"
#include "cli/run/columns.h"
#include "cli/run/document.h"
#include "cli/run/job.h"

/* A run that has read so many is long. */
enum { MANY_PUZZLES = 4096 };

typedef struct {
    settings chosen; /* with the columns below */
    sudoku_names columns;

    /* For `read_job` alone. */
    inputs from;
    arena memory;
    batch_step *step; /* or NULL */
    void *step_context;
    batch *held; /* those that were read to find the columns */
    uint64_t batches, puzzles;
    double read_seconds;

    /* For `print_job` alone. */
    document output;
    double work_seconds;
} run_state;

/* ---- 1. Read ---- */

/* Returns false if there are no more inputs. */
static bool read_batch(run_state *state, batch *input)
{
    empty_batch(input, &state->chosen);
    input->first = state->puzzles;
    input->file = read_inputs(&state->from, &input->puzzles, &input->troubles);
    if (input->file != NULL && state->step != NULL)
        state->step(state->step_context, &state->from, input);
    state->puzzles += input->puzzles.count;
    return input->file != NULL;
}

/* The header of a table comes first, so damaged records wait for one that shows the columns. If
 * none does, the first has the names of its own table. No job uses the columns yet. */
static void read_up_to_columns(run_state *state)
{
    for (batch **end = &state->held; state->from.awaits_whole && !has_ended(&state->from);
         end = &(*end)->next) {
        *end = new_batch(&state->chosen, &state->memory, false);
        read_batch(state, *end);
        state->from.awaits_whole = !take_columns(&state->columns, *end);
    }
    if (state->from.awaits_whole && state->held != NULL)
        add_columns_of(&state->columns, &state->held->puzzles, 0);
    state->from.awaits_whole = false;
}

/* A lone puzzle that is solved at once should not cost a thread; nor should a person who is typing
 * be interrupted. */
static bool wants_progress(const run_state *state, const sudoku_list *first)
{
    const settings *chosen = &state->chosen;
    const bool lone = has_ended(&state->from) && first->count <= 1;
    const bool instant = lone && chosen->command->shows == SHOWS_GRIDS && !chosen->paragraphs &&
                         !chosen->command->selects && !chosen->traces &&
                         chosen->engine != ENGINE_BACKTRACK;
    return !was_given(chosen, OPTION_QUIET) && !instant && !is_typed(&state->from);
}

static fill_result read_job(void *argument, void *context, bool may_wait)
{
    job *work = argument;
    run_state *state = context;
    if (!may_wait && (state->step != NULL || !is_ready(&state->from)))
        return FILLED_LATER;
    const double started = now();
    state->from.hurries = !may_wait;
    if (state->from.awaits_whole)
        read_up_to_columns(state);
    if (state->held != NULL) {
        free_batch(work->owned);
        work->owned = state->held;
        state->held = state->held->next;
    } else {
        if (work->owned == NULL)
            work->owned = new_batch(&state->chosen, &state->memory, state->puzzles >= MANY_PUZZLES);
        if (!read_batch(state, work->owned))
            return FILLED_NOTHING;
    }
    if (state->batches++ == 0 && wants_progress(state, &work->owned->puzzles))
        start_progress(&state->output.progress);
    start_job(work, &state->chosen, &state->output.progress);
    state->read_seconds += now() - started;
    return is_full(&work->input->puzzles) ? FILLED_FULL : FILLED_PARTLY;
}

/* ---- 2. Solve ---- */

static void do_job(void *work, void *context, pipeline *flow)
{
    (void)context;
    run_job(work, flow);
}

/* ---- 3. Print ---- */

static bool print_job(void *argument, void *context)
{
    job *work = argument;
    run_state *state = context;
    print_report(&state->output, &work->made);
    state->work_seconds += work->seconds;
    work->seconds = 0;
    return true;
}

static void release_job(void *work)
{
    free_job(work);
}

exit_status run_command_with(const settings *chosen, batch_step *step, void *context)
{
    static const pipeline_stages stages = {sizeof(job), read_job, do_job, print_job, release_job};
    const sudoku_read_options *reading = &chosen->reading;
    const double started = now();
    run_state state = {*chosen, .from = inputs_of(chosen), .step = step, .step_context = context,
                       .output.chosen = &state.chosen};
    state.chosen.columns = &state.columns;
    for (int i = 0; i < reading->kept_count; i++)
        add_column(&state.columns, reading->kept[i]);
    state.from.awaits_whole = reading->keeps_all && chosen->writer->has_columns;

    /* If the input lacks a field that was named, not even a header should be printed. */
    if (reading->column == NULL && reading->kept_count == 0 && !reading->keeps_all &&
        reading->second == SECOND_UNUSED && step == NULL)
        open_document(&state.output);
    state.output.threads = run_pipeline(&stages, &state, chosen->jobs);
    if (state.output.threads == 0)
        out_of_memory();

    state.output.graded = state.from.graded.length > 0 ? state.from.graded.bytes : NULL;
    const exit_status status = close_document(&state.output, now() - started);
    if (was_given(chosen, OPTION_STATS) && getenv("SUDOKU_STAGES") != NULL)
        fprintf(stderr, "sudoku: stages: read %.6f s, answer %.6f s, write %.6f s\n",
                state.read_seconds, state.work_seconds, state.output.seconds);
    end_inputs(&state.from);
    free_arena(&state.memory);
    sudoku_names_free(&state.columns);
    return status;
}

exit_status run_command(const settings *chosen)
{
    return run_command_with(chosen, NULL, NULL);
}
