/* `explain`, and `hint`, which is the start of it. */
#include "cli/block.h"
#include "cli/commands/commands.h"
#include "narrate/verdict.h"

enum { STEPS, MESSAGE, WRONG };
static const field fields[] = {
    [STEPS] = {"steps", VALUE_STEPS, .in_line = ""},
    [MESSAGE] = {"message", VALUE_TEXT, ": ", .after_status = true, .is_optional = true},
    [WRONG] = {.name = "wrong", VALUE_CELLS, .is_optional = true},
    {0}};

/* Returns false, with the result added, if the player has gone wrong. */
static bool check_entries(block *work, size_t i)
{
    const sudoku_grid *puzzle = &work->puzzles->grids[i], *entries = &work->puzzles->seconds[i];
    const bool readable = work->puzzles->entries[i].second == SECOND_READ;
    sudoku_answer_report report = {0};
    if (readable)
        sudoku_verify_answer(work->chosen->engine, puzzle, 1, &work->solutions[i], entries,
                             &report);
    if (readable && report.verdict != ANSWER_WRONG)
        return true;

    result *made = add_result(work, i, readable ? OUTCOME_WRONG : OUTCOME_MISSING);
    const size_t start = work->store.length;
    if (readable)
        sudoku_put_answer_report(&work->store, puzzle, &report);
    else
        sudoku_put(&work->store, "the answer cannot be read");
    set_value(made, STEPS, (value){.steps = NULL});
    set_value(made, MESSAGE, stored_since(work, start));
    set_value(made, WRONG, store_cells(work, &report.wrong));
    work->unanswered |= !readable;
    if (readable) {
        work->solutions[i] = report.wrong;
        made->grid = entries;
        made->starred = &work->solutions[i];
    }
    return false;
}

static void answer_one(block *work, size_t i, sudoku_question question)
{
    sudoku_grid placed = work->puzzles->grids[i];
    const sudoku_second second = work->puzzles->entries[i].second;
    if (second == SECOND_READ || second == SECOND_UNREADABLE) {
        if (!check_entries(work, i))
            return;
        placed = sudoku_with_givens(&work->puzzles->seconds[i], &placed);
    }
    question.placed = &placed;
    question.marks = marks_at(work->puzzles, i);
    question.solution = &work->solutions[i];
    set_value(add_result(work, i, OUTCOME_UNIQUE), STEPS, (value){.steps = &question});
    write_out(work);
    mind_the_time(work);
}

static void answer(block *work)
{
    const settings *chosen = work->chosen;
    const sudoku_question question = {.ladder = chosen->ladder,
                                      .want = chosen->command == &explain_command ? WANT_PATH
                                              : was_given(chosen, OPTION_ALL)     ? WANT_EVERY_STEP
                                              : was_given(chosen, OPTION_TECHNIQUE) ? WANT_NEXT_STEP
                                                                                    : WANT_HINT,
                                      .technique = chosen->technique};
    solve_block(work);
    for (size_t i; next_puzzle(work, &i);) {
        solve_marked(work, i);
        if (require_unique(work, i))
            answer_one(work, i, question);
    }
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->paragraphs = true;
    return true;
}

const command hint_command = {
    .name = "hint",
    .job = "help a player",
    .summary = "show the next digit to place, and why",
    .details = "Prints the steps up to the next digit placed. Give it the grid as far as you\n"
               "have filled it, or your pencil marks. Give it the puzzle and your answer so\n"
               "far, and it first looks for a wrong entry. r4c7 is row 4, column 7.\n\n"
               "Examples:\n"
               "  sudoku hint puzzle.txt\n"
               "  sudoku hint --ladder player --nudge puzzle.txt\n"
               "  sudoku hint --technique naked-pair --all puzzle.txt\n"
               "  sudoku hint --answers answers.txt many.txt\n",
    .own_options = BIT(OPTION_ALL) | BIT(OPTION_LADDER) | BIT(OPTION_TECHNIQUE) |
                   BIT(OPTION_NUDGE) | BIT(OPTION_ANSWERS) | BIT(OPTION_ANSWER_COLUMN),
    .own_help = {[OPTION_ALL] = "every step of T, or of the easiest technique with one",
                 [OPTION_TECHNIQUE] = "the next step of T, such as x-wing or hidden-pair"},
    .shows = SHOWS_STEPS,
    .fields = fields,
    .uses_marks = true,
    .prepare = prepare,
    .answer = answer,
};

const command explain_command = {
    .name = "explain",
    .summary = "show every step to the solution, without guessing",
    .details = "Prints the steps that a person can follow to the solution, one a line, with an\n"
               "empty line between puzzles. r4c7 is the cell in row 4, column 7. The players'\n"
               "ladder has the patterns that players know by name, and takes a short path.\n\n"
               "Examples:\n"
               "  sudoku explain puzzle.txt\n"
               "  sudoku explain --ladder player --format html puzzle.txt > steps.html\n",
    .own_options = BIT(OPTION_LADDER),
    .shows = SHOWS_STEPS,
    .fields = fields,
    .uses_marks = true,
    .prepare = prepare,
    .answer = answer,
};
