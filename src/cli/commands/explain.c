/* `explain`, and `hint`, which is the start of it. */
#include "cli/commands/answers.h"
#include "cli/commands/commands.h"
#include "cli/options/values.h"
#include "cli/run/refusal.h"
#include "narrate/verdict.h"

enum { STEPS, MESSAGE, WRONG, ERASED };
static const field fields[] = {
    [STEPS] = {"steps", VALUE_STEPS, .in_line = ""},
    [MESSAGE] = {"message", VALUE_TEXT, ": ", .after_status = true, .is_optional = true},
    [WRONG] = {.name = "wrong", VALUE_CELLS, .is_optional = true},
    [ERASED] = {.name = "erased", VALUE_CELLS, .is_optional = true},
    {0}};

/* With --cell there are no steps. */
enum { PLACE = MESSAGE + 1 };
static const field cell_fields[] = {[STEPS] = {.name = "steps", VALUE_STEPS},
                                    [MESSAGE] = {"message", VALUE_TEXT, .in_line = ""},
                                    [PLACE] = {.name = "place", VALUE_CELLS},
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
    sudoku_answer_report graded;
    sudoku_verify_answer(work->chosen->engine, puzzle, NULL, 1, &work->input->solutions[i], entries,
                         second_marks_at(&work->input->puzzles, i), &graded);
    if (graded.verdict != ANSWER_WRONG)
        return true;

    result *made = add_result(work, i, OUTCOME_WRONG);
    const size_t start = work->made.store.length;
    sudoku_put_answer_report(&work->made.store, puzzle, &graded);
    set_value(made, STEPS, (value){.steps = NULL});
    set_value(made, MESSAGE, stored_since(&work->made, start));
    set_value(made, WRONG, store_cells(&work->made, &graded.wrong));
    if (work->input->puzzles.entries[i].second_has_marks)
        set_value(made, ERASED, store_cells(&work->made, &graded.erased));
    *own_grid(work, made) = sudoku_with_givens(&graded.wrong, &graded.erased);
    made->grid = entries;
    made->starred = own_grid(work, made);
    return false;
}

/* What a result points to. The writer finds the steps, since each format tells them its own way. */
typedef struct {
    sudoku_grid placed;
    sudoku_marks marks;
    sudoku_question question;
} position;

static void add_steps(job *work, size_t i, sudoku_want want)
{
    const sudoku_list *puzzles = &work->input->puzzles;
    const bool has_entries = puzzles->entries[i].second >= SECOND_UNREADABLE;
    if (!require_unique(work, i) || (has_entries && !check_entries(work, i)))
        return;
    result *made = add_result(work, i, OUTCOME_UNIQUE);
    position *own = room_of(&work->made, made);
    own->placed = has_entries ? sudoku_with_givens(&puzzles->seconds[i], &puzzles->grids[i])
                              : puzzles->grids[i];
    own->question =
        (sudoku_question){.placed = &own->placed,
                          .marks = sudoku_common_marks(marks_at(puzzles, i),
                                                       second_marks_at(puzzles, i), &own->marks),
                          .solution = &work->input->solutions[i],
                          .ladder = work->chosen->ladder,
                          .want = want,
                          .technique = work->chosen->technique};
    set_value(made, STEPS, (value){.steps = &own->question});
    flush_results(work); /* that is what takes the time */
    mind_the_time(work);
}

/* It does not look at the player's entries, since to name a wrong one would give more away. */
static void tell_cell(job *work, size_t i)
{
    if (!require_unique(work, i))
        return;
    const int cell = work->chosen->cell;
    sudoku_grid told = {{0}};
    told.cells[cell] = work->input->solutions[i].cells[cell];
    result *made = add_result(work, i, OUTCOME_UNIQUE);
    const size_t start = work->made.store.length;
    sudoku_put_cell(&work->made.store, cell);
    sudoku_putf(&work->made.store, " is %d.", told.cells[cell]);
    set_value(made, STEPS, (value){.steps = NULL});
    set_value(made, MESSAGE, stored_since(&work->made, start));
    set_value(made, PLACE, store_cells(&work->made, &told));
}

static void explain(job *work, size_t i)
{
    add_steps(work, i, WANT_PATH);
}

static void hint(job *work, size_t i)
{
    if (was_given(work->chosen, OPTION_CELL))
        tell_cell(work, i);
    else
        add_steps(work, i,
                  was_given(work->chosen, OPTION_ALL)         ? WANT_EVERY_STEP
                  : was_given(work->chosen, OPTION_TECHNIQUE) ? WANT_NEXT_STEP
                                                              : WANT_HINT);
}

static bool prepare_to_explain(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->paragraphs = true;
    return true;
}

static bool prepare_to_hint(settings *chosen, sudoku_buffer *problem)
{
    if (chosen->reading.second == SECOND_UNUSED)
        chosen->reading.second = SECOND_PROGRESS;
    chosen->ladder = was_given(chosen, OPTION_LADDER) ? chosen->ladder : PLAYER_LADDER;
    chosen->paragraphs = !was_given(chosen, OPTION_CELL);
    chosen->fields = was_given(chosen, OPTION_CELL) ? cell_fields : fields;
    return check_alone(chosen, OPTION_CELL,
                       BIT(OPTION_ALL) | BIT(OPTION_TECHNIQUE) | BIT(OPTION_NUDGE), problem);
}

const command hint_command = {
    .name = "hint",
    .heading = "help a player",
    .summary = "show the next digit to place, and why",
    .details = "  sudoku hint puzzle.txt\n"
               "  sudoku hint --nudge puzzle.txt\n"
               "  sudoku hint --cell r5c5 puzzle.txt\n"
               "  sudoku hint --technique naked-pair --all puzzle.txt\n"
               "  sudoku hint --answers answers.txt many.txt\n\n"
               "This explains the next digit that you can place. Give it the grid as far as you\n"
               "have filled it, or your pencil marks. If you give it the puzzle and your\n"
               "entries so far, it first looks for a mistake. r4c7 means row 4, column 7.\n",
    .failure = NOT_UNIQUE,
    .own_options = BIT(OPTION_ALL) | BIT(OPTION_LADDER) | BIT(OPTION_TECHNIQUE) |
                   BIT(OPTION_NUDGE) | BIT(OPTION_CELL) | BIT(OPTION_ANSWERS) |
                   BIT(OPTION_ANSWER_COLUMN),
    .own_help = {[OPTION_LADDER] = "the techniques to use (default player): ",
                 [OPTION_ALL] = "every step of T, or of the easiest technique with one",
                 [OPTION_TECHNIQUE] = "the next step of T, such as x-wing or hidden-pair"},
    .shows = SHOWS_STEPS,
    .fields = fields,
    .needs = NEEDS_SOLUTION,
    .marks = MARKS_ALL,
    .room_size = sizeof(position),
    .deduces = true,
    .prepare = prepare_to_hint,
    .process = hint,
    .run = run_with_answers,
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
    .room_size = sizeof(position),
    .deduces = true,
    .prepare = prepare_to_explain,
    .process = explain,
};
