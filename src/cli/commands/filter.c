#include <stdlib.h>

#include "canon/canon.h"
#include "canon/collection.h"
#include "cli/block.h"
#include "cli/commands/commands.h"
#include "cli/option_values.h"
#include "cli/output.h"
#include "cli/writers/writer.h"
#include "core/level.h"
#include "generate/dig.h"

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

static bool has_clues(const block *work, size_t i)
{
    return is_within(sudoku_count_givens(&work->puzzles->grids[i]), work->chosen->clues);
}

/* Solves the puzzles that have the clues. For --minimal it also digs the proper ones, and leaves
 * them in `trials`: a minimal puzzle comes through unchanged. */
static void run_batch_tests(block *work, sudoku_grid *trials)
{
    static const sudoku_grid clashing = {{1, 1}};
    const size_t first = work->next, size = work->end - first;
    const sudoku_engine engine = work->chosen->engine;
    for (size_t k = 0; k < size; k++)
        trials[k] = has_clues(work, first + k) ? work->puzzles->grids[first + k] : clashing;
    if ((work->chosen->given & RATING_TESTS) != 0)
        sudoku_solve_each(engine, trials, size, work->solutions + first, work->counts + first);
    else
        sudoku_count_each(engine, trials, size, 2, work->counts + first);
    if (!was_given(work->chosen, OPTION_MINIMAL))
        return;

    sudoku_random *randoms = resize(NULL, size, sizeof *randoms);
    for (size_t k = 0; k < size; k++) {
        trials[k] = work->counts[first + k] == 1 ? trials[k] : (sudoku_grid){{0}};
        randoms[k] = sudoku_random_stream(0, k);
    }
    if (sudoku_dig(engine, SUDOKU_SYMMETRY_NONE, trials, randoms, size) != SUDOKU_OK)
        out_of_memory();
    free(randoms);
}

/* The slow tests, for a position with exactly one solution. */
static bool is_as_hard(block *work, size_t i)
{
    const settings *chosen = work->chosen;
    const sudoku_grid *puzzle = &work->puzzles->grids[i];
    const sudoku_marks *marks = marks_at(work->puzzles, i);
    bool passes = true;
    if (was_given(chosen, OPTION_TECHNIQUE) &&
        sudoku_needs(puzzle, marks, chosen->technique, &passes) != SUDOKU_OK)
        out_of_memory();
    if (passes && (chosen->given & RATING_TESTS) != 0) {
        /* A range without a top is settled as soon as the rating has reached its start. */
        const bool open = chosen->rating.most >= MAX_RATING;
        sudoku_grade grade;
        if (sudoku_grade_position(puzzle, marks, &work->solutions[i],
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
static bool passes(block *work, size_t i, const sudoku_grid *dug)
{
    const settings *chosen = work->chosen;
    if (!has_clues(work, i))
        return false;
    if ((chosen->given & SOLVING_TESTS) == 0)
        return true;
    const bool minimal = work->counts[i] == 1 && memcmp(dug, &work->puzzles->grids[i], CELLS) == 0;
    solve_marked(work, i);
    if (was_given(chosen, OPTION_STATUS) && (chosen->statuses & BIT(verdict_of(work, i))) == 0)
        return false;
    if (((chosen->given & PROPER_TESTS) != 0 && work->counts[i] != 1) ||
        (was_given(chosen, OPTION_MINIMAL) && !minimal))
        return false;
    return (chosen->given & (RATING_TESTS | BIT(OPTION_TECHNIQUE))) == 0 || is_as_hard(work, i);
}

static void select_result(const settings *chosen, result *made, bool passed)
{
    made->hidden = passed == was_given(chosen, OPTION_INVERT);
    made->status = made->hidden ? OUTCOME_LEFT_OUT : OUTCOME_OK;
}

/* Leaves whether each puzzle passed in `counts`, and its canonical form in `solutions`. */
static void answer(block *work)
{
    const size_t first = work->next;
    sudoku_grid *trials = resize(NULL, work->end - first, sizeof *trials);
    if ((work->chosen->given & SOLVING_TESTS) != 0)
        run_batch_tests(work, trials);
    for (size_t i; next_puzzle(work, &i);) {
        const bool passed = passes(work, i, &trials[i - first]);
        select_result(work->chosen, add_result(work, i, OUTCOME_OK), passed);
        work->counts[i] = passed;
        if (passed && was_given(work->chosen, OPTION_DISTINCT))
            sudoku_canonical_form(&work->puzzles->grids[i], &work->solutions[i]);
    }
    free(trials);
}

static void leave_out_repeats(block *work, void **memory)
{
    if (work == NULL) {
        sudoku_collection_free(*memory);
        return;
    }
    if (!was_given(work->chosen, OPTION_DISTINCT))
        return;
    *memory = *memory != NULL ? *memory : sudoku_collection_new();
    for (result *made = work->results; made < work->results + work->result_count; made++) {
        const size_t i = made->entry;
        bool is_new;
        if (made->status == OUTCOME_INVALID || work->counts[i] == 0)
            continue;
        /* Marks have no canonical form, so a position with marks repeats only its exact twin. */
        const sudoku_marks *marks = marks_at(work->puzzles, i);
        if (*memory == NULL ||
            !sudoku_collect(*memory, marks != NULL ? made->puzzle : &work->solutions[i], marks,
                            &is_new))
            out_of_memory();
        select_result(work->chosen, made, is_new);
    }
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    chosen->in_order |= was_given(chosen, OPTION_DISTINCT);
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
    .answer = answer,
    .review = leave_out_repeats,
};
