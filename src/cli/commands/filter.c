#include "canon/canon.h"
#include "canon/collection.h"
#include "cli/commands/commands.h"
#include "cli/job.h"
#include "cli/option_values.h"
#include "cli/output.h"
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

/* The slow tests, for a position with exactly one solution. */
static bool is_as_hard(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    const sudoku_marks *marks = marks_at(&work->input->puzzles, i);
    bool passes = true;
    if (was_given(chosen, OPTION_TECHNIQUE) &&
        sudoku_needs(puzzle, marks, chosen->technique, &passes) != SUDOKU_OK)
        out_of_memory();
    if (passes && (chosen->given & RATING_TESTS) != 0) {
        /* A range without a top is settled as soon as the rating has reached its start. */
        const bool open = chosen->rating.most >= MAX_RATING;
        sudoku_grade grade;
        if (sudoku_grade_position(puzzle, marks, &work->input->solutions[i],
                                  open ? chosen->rating.least - 1 : chosen->rating.most,
                                  &grade) != SUDOKU_OK)
            out_of_memory();
        passes =
            open ? grade.rating >= chosen->rating.least : is_within(grade.rating, chosen->rating);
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
    if (was_given(chosen, OPTION_STATUS) && (chosen->statuses & BIT(verdict_at(work, i))) == 0)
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

/* With --distinct, a result that has passed so far has this value, which no format shows. */
enum { CANONICAL_FORM };

static void process(job *work, size_t i)
{
    const bool passed = passes(work, i);
    result *made = add_result(work, i, OUTCOME_OK);
    select_result(work->chosen, made, passed);
    if (passed && was_given(work->chosen, OPTION_DISTINCT)) {
        sudoku_canonical_form(made->puzzle, own_grid(work, made));
        set_value(made, CANONICAL_FORM, (value){.grid = own_grid(work, made)});
        mind_the_time(work);
    }
}

static void leave_out_repeats(job *work, void **memory)
{
    if (work == NULL) {
        sudoku_collection_free(*memory);
        return;
    }
    if (!was_given(work->chosen, OPTION_DISTINCT))
        return;
    *memory = *memory != NULL ? *memory : sudoku_collection_new();
    for (result *made = work->results; made < work->results + work->result_count; made++) {
        if (!has_value(made, CANONICAL_FORM))
            continue;
        /* Marks have no canonical form, so a position with marks repeats only its exact twin. */
        const sudoku_marks *marks = marks_at(&work->input->puzzles, made->entry);
        const sudoku_grid *form = marks != NULL ? made->puzzle : made->values[CANONICAL_FORM].grid;
        bool is_new;
        if (*memory == NULL || !sudoku_collect(*memory, form, marks, &is_new))
            out_of_memory();
        select_result(work->chosen, made, is_new);
    }
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    chosen->in_order |= was_given(chosen, OPTION_DISTINCT);
    chosen->digs = was_given(chosen, OPTION_MINIMAL);
    if ((chosen->given & SOLVING_TESTS) != 0)
        chosen->needs = (chosen->given & RATING_TESTS) != 0 ? NEEDS_SOLUTION : NEEDS_VERDICT;
    if (chosen->rating.least > chosen->rating.most)
        return refuse("no rating of that range has that level", problem);
    return true;
}

const command filter_command = {
    .name = "filter",
    .summary = "print the records that pass some tests",
    .details = "Prints the records that pass every test given, as they were written and under\n"
               "their header, or else in the chosen format.\n\n"
               "Examples:\n"
               "  sudoku filter --status unique many.txt\n"
               "  sudoku filter --level medium --clues 20-30 --distinct many.txt\n"
               "  sudoku filter --invert --rating 9.0-12.0 data.csv\n",
    .failure = "no record passed",
    .own_options = SOLVING_TESTS | BIT(OPTION_CLUES) | BIT(OPTION_DISTINCT) | BIT(OPTION_INVERT),
    .shows = SHOWS_GRIDS,
    .own_writer = &source_writer,
    .fields = fields,
    .uses_marks = true,
    .repeats_puzzles = true,
    .selects = true,
    .prepare = prepare,
    .can_skip = lacks_clues,
    .process = process,
    .review = leave_out_repeats,
};
