/* `explain`, and `hint`, which is the start of it. */
#include "cli/commands/commands.h"
#include "cli/run/job.h"
#include "narrate/verdict.h"

enum { STEPS, MESSAGE, WRONG, ERASED };
static const field fields[] = {
    [STEPS] = {"steps", VALUE_STEPS, .in_line = ""},
    [MESSAGE] = {"message", VALUE_TEXT, ": ", .after_status = true, .is_optional = true},
    [WRONG] = {.name = "wrong", VALUE_CELLS, .is_optional = true},
    [ERASED] = {.name = "erased", VALUE_CELLS, .is_optional = true},
    {0}};

/* Returns false, with the result added, if the player has gone wrong. */
static bool check_entries(job *work, size_t i)
{
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i],
                      *entries = &work->input->puzzles.seconds[i];
    if (work->input->puzzles.entries[i].second == SECOND_UNREADABLE) {
        result *made = add_missing(work, i, MESSAGE);
        set_value(made, STEPS, (value){.steps = NULL});
        set_value(made, WRONG, (value){0});
        return false;
    }
    sudoku_answer_report report;
    sudoku_verify_answer(work->chosen->engine, puzzle, NULL, 1, &work->input->solutions[i], entries,
                         second_marks_at(&work->input->puzzles, i), &report);
    if (report.verdict != ANSWER_WRONG)
        return true;

    result *made = add_result(work, i, OUTCOME_WRONG);
    const size_t start = work->store.length;
    sudoku_put_answer_report(&work->store, puzzle, &report);
    set_value(made, STEPS, (value){.steps = NULL});
    set_value(made, MESSAGE, stored_since(work, start));
    set_value(made, WRONG, store_cells(work, &report.wrong));
    if (work->input->puzzles.entries[i].second_has_marks)
        set_value(made, ERASED, store_cells(work, &report.erased));
    *own_grid(work, made) = sudoku_with_givens(&report.wrong, &report.erased);
    made->grid = entries;
    made->starred = own_grid(work, made);
    return false;
}

static void process(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    if (!require_unique(work, i))
        return;
    sudoku_grid placed = work->input->puzzles.grids[i];
    const sudoku_second second = work->input->puzzles.entries[i].second;
    if (second == SECOND_READ || second == SECOND_UNREADABLE) {
        if (!check_entries(work, i))
            return;
        placed = sudoku_with_givens(&work->input->puzzles.seconds[i], &placed);
    }
    sudoku_marks room;
    const sudoku_question question = {
        .placed = &placed,
        .marks = sudoku_common_marks(marks_at(&work->input->puzzles, i),
                                     second_marks_at(&work->input->puzzles, i), &room),
        .solution = &work->input->solutions[i],
        .ladder = chosen->ladder,
        .want = chosen->command == &explain_command   ? WANT_PATH
                : was_given(chosen, OPTION_ALL)       ? WANT_EVERY_STEP
                : was_given(chosen, OPTION_TECHNIQUE) ? WANT_NEXT_STEP
                                                      : WANT_HINT,
        .technique = chosen->technique};
    set_value(add_result(work, i, OUTCOME_UNIQUE), STEPS, (value){.steps = &question});
    flush_results(work);
    mind_the_time(work);
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->paragraphs = true;
    if (chosen->command == &hint_command && chosen->reading.second == SECOND_UNUSED)
        chosen->reading.second = SECOND_PROGRESS;
    return true;
}

const command hint_command = {
    .name = "hint",
    .heading = "help a player",
    .summary = "show the next digit to place, and why",
    .details = "  sudoku hint puzzle.txt\n"
               "  sudoku hint --ladder player --nudge puzzle.txt\n"
               "  sudoku hint --technique naked-pair --all puzzle.txt\n"
               "  sudoku hint --answers answers.txt many.txt\n\n"
               "This explains the next digit that you can place. Give it the grid as far as you\n"
               "have filled it, or your pencil marks. If you give it the puzzle and your\n"
               "entries so far, it first looks for a mistake. r4c7 means row 4, column 7.\n",
    .failure = NOT_UNIQUE,
    .own_options = BIT(OPTION_ALL) | BIT(OPTION_LADDER) | BIT(OPTION_TECHNIQUE) |
                   BIT(OPTION_NUDGE) | BIT(OPTION_ANSWERS) | BIT(OPTION_ANSWER_COLUMN),
    .own_help = {[OPTION_ALL] = "every step of T, or of the easiest technique with one",
                 [OPTION_TECHNIQUE] = "the next step of T, such as x-wing or hidden-pair"},
    .shows = SHOWS_STEPS,
    .fields = fields,
    .needs = NEEDS_SOLUTION,
    .marks = MARKS_ALL,
    .prepare = prepare,
    .deduces = true,
    .process = process,
};

const command explain_command = {
    .name = "explain",
    .summary = "show every step to the solution, without guessing",
    .details = "  sudoku explain puzzle.txt\n"
               "  sudoku explain --ladder player --format html puzzle.txt > steps.html\n\n"
               "This prints the steps that a person can follow to the solution, one a line,\n"
               "with an empty line between puzzles. r4c7 means row 4, column 7. With --ladder\n"
               "player it uses the patterns that players know by name.\n",
    .failure = NOT_UNIQUE,
    .own_options = BIT(OPTION_LADDER),
    .shows = SHOWS_STEPS,
    .fields = fields,
    .needs = NEEDS_SOLUTION,
    .marks = MARKS_ALL,
    .prepare = prepare,
    .deduces = true,
    .process = process,
};
