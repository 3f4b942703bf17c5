#include "generate/generate.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/options/values.h"
#include "cli/output.h"
#include "cli/run/document.h"
#include "cli/run/pipeline.h"
#include "core/bits.h"

enum { SOLUTION, RATING, LEVEL };
static const field fields[] = {[SOLUTION] = {.name = "solution", VALUE_GRID},
                               [RATING] = {.name = "rating", VALUE_RATING},
                               [LEVEL] = {.name = "level", VALUE_WORD},
                               {0}};

static sudoku_order order_of(const settings *chosen)
{
    const bool rated = was_given(chosen, OPTION_LEVEL) || was_given(chosen, OPTION_RATING);
    const bool has_pattern = was_given(chosen, OPTION_PATTERN);
    return (sudoku_order){.seed = chosen->seed,
                          .symmetry = chosen->symmetry,
                          .min_rating = chosen->rating.least,
                          .max_rating = rated ? chosen->rating.most : 0,
                          .levels = chosen->levels.at,
                          .turns = several_bits(chosen->levels.set) ? chosen->levels.count : 0,
                          .has_clues = was_given(chosen, OPTION_CLUES) || has_pattern,
                          .min_clues = chosen->clues.least,
                          .max_clues = chosen->clues.most,
                          .pattern = has_pattern ? chosen->shape : NULL,
                          .technique = chosen->technique,
                          .tries = chosen->tries,
                          .wants_rating = chosen->writer->shows_rating};
}

/* Some attempts in a row: one job of the pipeline. */
typedef struct {
    uint64_t first;
    size_t size;
    sudoku_attempt *attempts;
} attempt_range;

typedef struct {
    const settings *chosen;
    sudoku_order order;
    uint64_t handed_out; /* for `hand_out` alone */

    /* For `print_puzzles` alone. */
    sudoku_run_totals run;
    sudoku_collection *seen; /* with a pattern, which may have only a few puzzles */
    report made;
    document output;
} generating;

static fill_result hand_out(void *argument, void *context, bool may_wait)
{
    (void)may_wait;
    attempt_range *next = argument;
    generating *state = context;
    const uint64_t wanted = state->chosen->number;
    next->first = state->handed_out;
    next->size = sudoku_batch_size(&state->order, next->first, wanted);
    if (next->size == 0 || wanted == 0)
        return FILLED_NOTHING;
    state->handed_out += next->size;
    return sudoku_batch_size(&state->order, state->handed_out, wanted) > 0 ? FILLED_FULL
                                                                           : FILLED_PARTLY;
}

static void make(void *argument, void *context, pipeline *flow)
{
    (void)flow;
    attempt_range *work = argument;
    const generating *state = context;
    work->attempts = resize(work->attempts, work->size, sizeof *work->attempts);
    if (sudoku_make_attempts(state->chosen->engine, &state->order, work->first, work->size,
                             work->attempts) != SUDOKU_OK)
        out_of_memory();
}

static void release(void *argument)
{
    free(((attempt_range *)argument)->attempts);
}

static bool goes_on(const generating *state)
{
    return sudoku_run_goes_on(&state->run, &state->order, state->chosen->number);
}

static bool is_repeat(generating *state, const sudoku_attempt *attempt)
{
    if (state->order.pattern == NULL || !attempt->fits)
        return false;
    sudoku_grid form;
    bool is_new;
    sudoku_canonical_form(&attempt->puzzle, &form);
    state->seen = state->seen != NULL ? state->seen : sudoku_collection_new();
    if (state->seen == NULL || !sudoku_collect(state->seen, &form, NULL, &is_new))
        out_of_memory();
    return !is_new;
}

static bool print_puzzles(void *argument, void *context)
{
    const attempt_range *work = argument;
    generating *state = context;
    for (sudoku_attempt *each = work->attempts;
         each < work->attempts + work->size && goes_on(state); each++) {
        each->fits &= !is_repeat(state, each);
        if (!sudoku_take_attempt(&state->run, &state->order, each))
            continue;
        result *made = new_result(&state->made, &each->puzzle, OUTCOME_UNIQUE);
        set_value(made, SOLUTION, (value){.grid = &each->solution});
        set_value(made, RATING, (value){.number = (uint64_t)each->rating});
        set_value(made, LEVEL, (value){.word = sudoku_level_of(each->rating)});
    }
    progress *shown = &state->output.progress;
    pause_progress(shown, false, false);
    shown->tries = state->run.tries;
    shown->best_rating = state->run.made == 0 ? state->run.best_rating : 0;
    resume_progress(shown);
    print_report(&state->output, &state->made);
    return goes_on(state);
}

static void report_giving_up(generating *state)
{
    const sudoku_run_totals *run = &state->run;
    sudoku_buffer line = {0};
    sudoku_putf(&line,
                "sudoku: gave up with %" PRIu64 " of %" PRIu64 " puzzles made: none of %" PRIu64
                " tries in a row fitted",
                run->made, state->chosen->number, run->misses);
    if (run->best_rating > 0 && run->best_rating < state->order.min_rating) {
        sudoku_put(&line, ", best rating ");
        sudoku_put_rating(&line, run->best_rating);
    }
    sudoku_put(&line, "; ask for less, or raise --tries\n");
    pause_progress(&state->output.progress, false, true);
    print_errors(&line);
    resume_progress(&state->output.progress);
    sudoku_buffer_free(&line);
}

static exit_status run(const settings *chosen)
{
    static const pipeline_stages stages = {sizeof(attempt_range), hand_out, make, print_puzzles,
                                           release};
    const double started = now();
    generating state = {chosen, order_of(chosen), .output.chosen = chosen};

    start_report(&state.made, chosen, NULL);
    open_document(&state.output);
    if (!was_given(chosen, OPTION_QUIET))
        start_progress(&state.output.progress);
    state.output.threads = run_pipeline(&stages, &state, chosen->jobs);
    if (state.output.threads == 0)
        out_of_memory();
    free_report(&state.made);
    sudoku_collection_free(state.seen);

    state.output.sum.has_failed = state.run.made < chosen->number;
    if (state.output.sum.has_failed)
        report_giving_up(&state);
    return close_document(&state.output, now() - started);
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    chosen->is_serial = true;
    if (was_given(chosen, OPTION_LEVEL) && was_given(chosen, OPTION_RATING))
        return refuse("give either --level or --rating, not both", problem);
    if (!check_rating(chosen, problem) ||
        !check_alone(chosen, OPTION_PATTERN, BIT(OPTION_CLUES) | BIT(OPTION_SYMMETRY), problem))
        return false;
    if (was_given(chosen, OPTION_PATTERN)) {
        int clues = 0;
        for (int cell = 0; cell < CELLS; cell++)
            clues += chosen->shape[cell];
        chosen->clues = (range){clues, clues};
    }
    const sudoku_order order = order_of(chosen);
    const char *reason = sudoku_why_impossible(&order);
    for (int turn = 0; turn < order.turns && reason == NULL; turn++) {
        const sudoku_order own = sudoku_order_in_turn(&order, turn);
        if ((reason = sudoku_why_impossible(&own)) != NULL)
            sudoku_putf(problem, "no such puzzle is %s: ", sudoku_level_names[order.levels[turn]]);
    }
    return reason == NULL || refuse(reason, problem);
}

const command generate_command = {
    .name = "generate",
    .heading = "make puzzles",
    .summary = "make new puzzles",
    .details = "  sudoku generate --level hard\n"
               "  sudoku generate -n 1000 --rating 2.6-4.0 --seed 7 > many.txt\n"
               "  sudoku generate --clues 40 --level easy --symmetry rotate180\n"
               "  sudoku generate -n 30 --level easy,medium,hard\n"
               "  sudoku generate --pattern heart.txt --level medium\n"
               "  sudoku generate --technique x-wing\n\n"
               "This makes puzzles that have exactly one solution and, unless you give --clues\n"
               "or --pattern, no given to spare. Their rating and level are what 'sudoku rate'\n"
               "says. In a pattern, . or 0 is a blank and anything else a given. Without --seed\n"
               "every run differs, and --stats shows the seed that was used.\n",
    .failure = "it gave up",
    .own_options = BIT(OPTION_NUMBER) | BIT(OPTION_LEVEL) | BIT(OPTION_RATING) | BIT(OPTION_CLUES) |
                   BIT(OPTION_TECHNIQUE) | BIT(OPTION_SYMMETRY) | BIT(OPTION_TRIES) |
                   BIT(OPTION_SEED) | BIT(OPTION_PATTERN),
    .own_help = {[OPTION_LEVEL] = "these levels, in turn: "},
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .makes_puzzles = true,
    .prepare = prepare,
    .run = run,
};
