#include "canon/canon.h"
#include "canon/collection.h"
#include "cli/commands/commands.h"
#include "cli/options/values.h"
#include "cli/output.h"
#include "cli/run/inputs.h"
#include "cli/run/refusal.h"
#include "cli/run/run.h"
#include "core/level.h"

enum {
    RATING_TESTS = BIT(OPTION_LEVEL) | BIT(OPTION_RATING),
    PROPER_TESTS =
        RATING_TESTS | BIT(OPTION_TECHNIQUE) | BIT(OPTION_MINIMAL), /* need one solution */
    SOLVING_TESTS = PROPER_TESTS | BIT(OPTION_STATUS)
};

static const field fields[] = {{0}};

static bool is_within(int number, range bounds)
{
    return number >= bounds.least && number <= bounds.most;
}

static bool lacks_clues(const settings *chosen, const sudoku_list *puzzles, size_t i)
{
    return !is_within(sudoku_count_givens(&puzzles->grids[i]), chosen->clues);
}

/* A technique that only the rating ladder has must be the one that `rate` prints. */
static bool asks_for_hardest_step(const settings *chosen)
{
    return chosen->technique > LAST_PLAYER_RUNG;
}

/* How far a rating must be known. A range without a top is settled once its start is reached. */
static int rating_needed(const settings *chosen)
{
    if (chosen->rating.most < MAX_RATING || asks_for_hardest_step(chosen))
        return chosen->rating.most;
    const int last_level = chosen->skipped_levels != 0 ? sudoku_level_starts[LEVELS - 1] : 0;
    return (chosen->rating.least > last_level ? chosen->rating.least : last_level) - 1;
}

/* The slow tests, for a position with exactly one solution. */
static bool is_as_hard(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    const sudoku_marks *marks = marks_at(&work->input->puzzles, i);
    bool passes = true;
    if (is_on_player_ladder(chosen->technique) &&
        sudoku_needs(puzzle, marks, chosen->technique, &passes) != SUDOKU_OK)
        out_of_memory();
    if (passes && chosen->needs == NEEDS_SOLUTION) {
        sudoku_grade grade;
        if (sudoku_grade_position(puzzle, marks, &work->input->solutions[i], rating_needed(chosen),
                                  &grade) != SUDOKU_OK)
            out_of_memory();
        passes = is_within(grade.rating, chosen->rating) &&
                 !sudoku_is_in_levels(grade.rating, chosen->skipped_levels) &&
                 (!asks_for_hardest_step(chosen) ||
                  grade.technique == technique_name(chosen->technique));
    }
    mind_the_time(work);
    return passes;
}

/* All the tests but --distinct, the cheapest first. */
static bool passes(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    const batch *input = work->input;
    if (lacks_clues(chosen, &input->puzzles, i))
        return false;
    if (was_given(chosen, OPTION_STATUS) && (chosen->statuses.set & BIT(verdict_at(work, i))) == 0)
        return false;
    if ((chosen->given & PROPER_TESTS) != 0 && input->counts[i] != 1)
        return false;
    /* A position that is proper only by its marks was dug as an empty grid. */
    if (chosen->digs && (memcmp(&input->minimal[i], &input->puzzles.grids[i], CELLS) != 0 ||
                         sudoku_count_givens(&input->minimal[i]) == 0))
        return false;
    return (chosen->given & (RATING_TESTS | BIT(OPTION_TECHNIQUE))) == 0 || is_as_hard(work, i);
}

static void select_result(const settings *chosen, result *made, bool passed)
{
    made->hidden = passed == was_given(chosen, OPTION_INVERT);
    made->status = made->hidden ? OUTCOME_LEFT_OUT : OUTCOME_OK;
}

/* What a puzzle has in common with its disguises, and with no other. */
typedef struct {
    sudoku_grid grid;
    sudoku_marks marks;
    bool has_marks;
} likeness;

/* Marks have no canonical form of their own, but their only solution has. */
static likeness likeness_of(const settings *chosen, const sudoku_grid *puzzle,
                            const sudoku_marks *marks)
{
    likeness form = {*puzzle, .has_marks = marks != NULL};
    sudoku_grid solution;
    if (marks == NULL) {
        sudoku_canonical_form(puzzle, &form.grid);
    } else if (sudoku_solve_position(chosen->engine, puzzle, marks, &solution) == 1) {
        const sudoku_disguise disguise = sudoku_canonical_disguise(&solution);
        sudoku_disguise_grid(&disguise, puzzle, &form.grid);
        form.marks = sudoku_disguise_marks(&disguise, marks);
    } else {
        form.marks = *marks;
    }
    return form;
}

static bool is_excluded(job *work, size_t i)
{
    if (work->chosen->excluded == NULL)
        return false;
    const sudoku_list *puzzles = &work->input->puzzles;
    const likeness form = likeness_of(work->chosen, &puzzles->grids[i], sukaku_at(puzzles, i));
    mind_the_time(work);
    return sudoku_has_collected(work->chosen->excluded, &form.grid,
                                form.has_marks ? &form.marks : NULL);
}

/* With --distinct, a result that has passed so far has its likeness in this slot. No format shows
 * it. */
enum { LIKENESS };

static void process(job *work, size_t i)
{
    const bool passed = !is_excluded(work, i) && passes(work, i);
    if (passed != was_given(work->chosen, OPTION_INVERT) && !require_room_for_marks(work, i))
        return;
    result *made = add_result(work, i, OUTCOME_OK);
    select_result(work->chosen, made, passed);
    if (passed && was_given(work->chosen, OPTION_DISTINCT)) {
        const likeness form =
            likeness_of(work->chosen, made->puzzle, marks_at(&work->input->puzzles, i));
        const size_t start = work->made.store.length;
        sudoku_put_bytes(&work->made.store, (const char *)&form, sizeof form);
        set_value(made, LIKENESS, stored_since(&work->made, start));
        mind_the_time(work);
    }
}

/* Returns whether it is new. */
static bool collect(sudoku_collection *collection, const likeness *form)
{
    bool is_new;
    if (collection == NULL ||
        !sudoku_collect(collection, &form->grid, form->has_marks ? &form->marks : NULL, &is_new))
        out_of_memory();
    return is_new;
}

static void leave_out_repeats(report *made, void **memory)
{
    if (made == NULL) {
        sudoku_collection_free(*memory);
        return;
    }
    for (result *one = made->results; one < made->results + made->count && !made->store.failed;
         one++) {
        if (!has_value(one, LIKENESS))
            continue;
        likeness form;
        memcpy(&form, made->store.bytes + one->values[LIKENESS].text.start, sizeof form);
        *memory = *memory != NULL ? *memory : sudoku_collection_new();
        select_result(made->chosen, one, collect(*memory, &form));
    }
}

/* Returns false, with messages, if any of them cannot be read: its disguises would slip through. */
static bool read_excluded(const settings *chosen, sudoku_collection *excluded)
{
    inputs from = {&chosen->exclude, 1, .quiet = true};
    sudoku_list list = {0};
    notes troubles = {0};
    for (const char *file = ""; file != NULL;) {
        if (!sudoku_list_reset(&list, RESULTS_IN_A_RUN, &from.options))
            out_of_memory();
        file = read_inputs(&from, &list, &troubles);
        for (size_t i = 0; i < list.count; i++) {
            const sudoku_marks *marks =
                is_sukaku(chosen->engine, &list, i) ? marks_at(&list, i) : NULL;
            if (is_fault(list.entries[i].fault))
                note_damage(&troubles, file, &list.entries[i]);
            else
                collect(excluded, (likeness[]){likeness_of(chosen, &list.grids[i], marks)});
        }
    }
    uint64_t tally[NOTE_KINDS] = {0};
    show_notes(&troubles, tally, was_given(chosen, OPTION_QUIET));
    close_notes(tally, was_given(chosen, OPTION_QUIET));
    sudoku_buffer_free(&troubles.lines);
    sudoku_list_free(&list);
    end_inputs(&from);
    if (has_errors(tally))
        fputs("sudoku: nothing was filtered, since not all the puzzles to exclude could be read\n",
              stderr);
    return !has_errors(tally);
}

static exit_status run(const settings *chosen)
{
    if (chosen->exclude == NULL)
        return run_command(chosen);
    settings excluding = *chosen;
    sudoku_collection *excluded = sudoku_collection_new();
    excluding.excluded = excluded;
    const exit_status status =
        read_excluded(chosen, excluded) ? run_command(&excluding) : EXIT_TROUBLE;
    sudoku_collection_free(excluded);
    return status;
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    chosen->is_serial |= was_given(chosen, OPTION_DISTINCT);
    chosen->digs = was_given(chosen, OPTION_MINIMAL);
    if ((chosen->given & SOLVING_TESTS) != 0)
        chosen->needs = (chosen->given & RATING_TESTS) != 0 || asks_for_hardest_step(chosen)
                            ? NEEDS_SOLUTION
                            : NEEDS_VERDICT;
    if (chosen->rating.least > chosen->rating.most)
        return refuse("no rating of that range has that level", problem);
    return true;
}

const command filter_command = {
    .name = "filter",
    .summary = "print the records that pass some tests",
    .details = "  sudoku filter --status unique many.txt\n"
               "  sudoku filter --level medium --clues 20-30 --distinct many.txt\n"
               "  sudoku filter --invert --rating 9.0-12.0 data.csv\n\n"
               "This prints the records that pass every test, as they were written and under\n"
               "their header. With --format it converts them.\n",
    .failure = "no record passed",
    .own_options = SOLVING_TESTS | BIT(OPTION_CLUES) | BIT(OPTION_DISTINCT) | BIT(OPTION_EXCLUDE) |
                   BIT(OPTION_INVERT),
    .shows = SHOWS_GRIDS,
    .own_writer = &verbatim_writer,
    .fields = fields,
    .marks = MARKS_ALL,
    .repeats_puzzles = true,
    .selects = true,
    .prepare = prepare,
    .can_skip = lacks_clues,
    .deduces = true,
    .process = process,
    .review = leave_out_repeats,
    .run = run,
};
