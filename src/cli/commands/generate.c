#include "generate/generate.h"

#include <inttypes.h>
#include <stdlib.h>

#include "batch/pipeline.h"
#include "cli/commands/commands.h"
#include "cli/document.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/stats.h"
#include "core/level.h"
#include "text/sheet.h"

static const sudoku_field fields[] = {{"puzzle", false}, {"status", false}, {"solution", false},
                                      {"rating", false}, {"level", false},  {NULL, false}};

/* Some candidates in a row: one block of the pipeline. */
typedef struct {
    uint64_t first;
    size_t size;
    sudoku_candidate *candidates;
} stretch;

typedef struct {
    const settings *chosen;
    progress progress;
    uint64_t handed_out; /* for `fill` alone */

    /* For `drain` alone. */
    sudoku_harvest harvest;
    sudoku_buffer out;
    sudoku_buffer solution_pages; /* held until the last puzzle is out */
} run_state;

static fill_result fill(void *block, void *context)
{
    stretch *next = block;
    run_state *state = context;
    const settings *chosen = state->chosen;
    next->first = state->handed_out;
    next->size = sudoku_stretch_size(&chosen->request, next->first, chosen->number);
    if (next->size == 0 || chosen->number == 0)
        return FILLED_NOTHING;
    state->handed_out += next->size;
    return sudoku_stretch_size(&chosen->request, state->handed_out, chosen->number) > 0
               ? FILLED_FULL
               : FILLED_PARTLY;
}

static void make(void *block, void *context, pipeline *flow)
{
    (void)flow;
    stretch *work = block;
    const settings *chosen = ((const run_state *)context)->chosen;
    const bool shows_rating = writes_records(chosen) || chosen->format == FORMAT_HTML;
    work->candidates = resize(work->candidates, work->size, sizeof *work->candidates);
    if (sudoku_make_candidates(chosen->engine, &chosen->request, shows_rating, work->first,
                               work->size, work->candidates) != SUDOKU_OK)
        out_of_memory();
}

static void release(void *block)
{
    free(((stretch *)block)->candidates);
}

static void put_new_puzzle(run_state *state, const sudoku_candidate *made)
{
    const settings *chosen = state->chosen;
    const char *level = sudoku_level_of(made->rating);
    const uint64_t number = state->harvest.made;
    if (writes_records(chosen)) {
        sudoku_record record =
            sudoku_open_record(&state->out, chosen->format == FORMAT_JSON, fields);
        sudoku_grid_field(&record, &made->puzzle);
        sudoku_text_field(&record, outcome_names[OUTCOME_UNIQUE]);
        sudoku_grid_field(&record, &made->solution);
        if (sudoku_next_field(&record))
            sudoku_put_rating(&state->out, made->rating);
        sudoku_text_field(&record, level);
        sudoku_close_record(&record, NULL);
    } else if (chosen->format == FORMAT_HTML) {
        if (number == 1)
            sudoku_put_page_break(&state->solution_pages);
        sudoku_put_figure(&state->out, "Puzzle", number, level, &made->puzzle, &made->puzzle);
        sudoku_put_figure(&state->solution_pages, "Solution", number, level, &made->solution,
                          &made->puzzle);
    } else {
        if (number > 1 && writes_tall_grids(chosen))
            sudoku_put(&state->out, "\n");
        put_text_grid(&state->out, chosen, &made->puzzle, &made->puzzle);
    }
}

static bool goes_on(const run_state *state)
{
    return sudoku_wants_more(&state->harvest, &state->chosen->request, state->chosen->number);
}

static bool drain(void *block, void *context)
{
    const stretch *work = block;
    run_state *state = context;
    for (size_t i = 0; i < work->size && goes_on(state); i++)
        if (sudoku_reap(&state->harvest, &work->candidates[i]))
            put_new_puzzle(state, &work->candidates[i]);
    if (state->solution_pages.failed)
        out_of_memory();
    pause_progress(&state->progress, state->out.length > 0, false);
    write_results(&state->out);
    resume_progress(&state->progress, state->harvest.made, state->harvest.tried);
    return goes_on(state);
}

static exit_status run(const settings *chosen)
{
    static const pipeline_stages stages = {sizeof(stretch), fill, make, drain, release};
    const double started = now();
    run_state state = {.chosen = chosen};

    start_document(chosen, fields, NULL);
    if (!chosen->quiet)
        start_progress(&state.progress);
    const int threads = run_pipeline(&stages, &state, chosen->jobs);
    if (threads == 0)
        out_of_memory();
    end_progress(&state.progress);
    write_results(&state.solution_pages);
    end_document(chosen);
    sudoku_buffer_free(&state.out);
    sudoku_buffer_free(&state.solution_pages);

    const bool gave_up = state.harvest.made < chosen->number;
    if (gave_up)
        fprintf(stderr,
                "sudoku: gave up with %" PRIu64 " of %" PRIu64 " puzzles made: none of %" PRIu64
                " candidates in a row had the rating; widen the range, or raise --tries\n",
                state.harvest.made, chosen->number, state.harvest.misses);
    print_stats(chosen, (uint64_t[OUTCOMES]){[OUTCOME_UNIQUE] = state.harvest.made},
                now() - started, threads);
    return gave_up ? EXIT_UNANSWERED : EXIT_ANSWERED;
}

const command generate_command = {
    .name = "generate",
    .summary = "make new puzzles",
    .details = "Makes puzzles that have exactly one solution and no given to spare. Their\n"
               "rating and level are what 'sudoku rate' says. Without --seed every run differs,\n"
               "and --stats shows the seed that was used.\n\n"
               "Examples:\n"
               "  sudoku generate --level hard\n"
               "  sudoku generate -n 1000 --rating 2.6-4.0 --seed 7 > many.txt\n"
               "  sudoku generate -n 12 --symmetry rotate180 --format html > sheet.html\n",
    .formats = ALL_FORMATS,
    .own_options = BIT(OPTION_NUMBER) | BIT(OPTION_LEVEL) | BIT(OPTION_RATING) |
                   BIT(OPTION_SYMMETRY) | BIT(OPTION_TRIES) | BIT(OPTION_SEED),
    .reads_nothing = true,
    .run = run,
};
