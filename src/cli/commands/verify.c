#include "cli/commands/answers.h"
#include "cli/commands/commands.h"
#include "cli/run/job.h"
#include "narrate/verdict.h"

enum { ANSWER, MESSAGE, WRONG, LEFT, ERASED };
static const field fields[] = {[ANSWER] = {.name = "answer", VALUE_GRID},
                               [MESSAGE] = {"message", VALUE_TEXT, ": ", .after_status = true},
                               [WRONG] = {.name = "wrong", VALUE_CELLS},
                               [LEFT] = {.name = "left", VALUE_NUMBER},
                               [ERASED] = {.name = "erased", VALUE_CELLS, .is_optional = true},
                               {0}};

/* An answer that is missing or plainly right is graded without solving. */
static bool is_settled(const settings *chosen, const sudoku_list *puzzles, size_t i)
{
    (void)chosen;
    return puzzles->entries[i].second != SECOND_READ ||
           (!puzzles->entries[i].has_marks &&
            sudoku_solves(&puzzles->seconds[i], &puzzles->grids[i]));
}

static void add_verdict(job *work, size_t i)
{
    static const sudoku_answer_report right = {.verdict = ANSWER_SOLVED};
    static const outcome outcomes[] = {[ANSWER_SOLVED] = OUTCOME_SOLVED,
                                       [ANSWER_UNFINISHED] = OUTCOME_UNFINISHED,
                                       [ANSWER_WRONG] = OUTCOME_WRONG};
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i],
                      *answer = &work->input->puzzles.seconds[i];
    const sudoku_answer_report *found = &right;
    sudoku_answer_report graded;
    if (work->input->counts[i] != NOT_NEEDED) {
        sudoku_verify_answer(work->chosen->engine, puzzle, sukaku_at(&work->input->puzzles, i),
                             work->input->counts[i], &work->input->solutions[i], answer,
                             second_marks_at(&work->input->puzzles, i), &graded);
        found = &graded;
        work->made.sum.has_failed |= graded.verdict != ANSWER_SOLVED;
        mind_the_time(work);
    }
    work->made.sum.right +=
        (uint64_t)(found == &right ? CELLS - sudoku_count_givens(puzzle) : found->right);
    result *made = add_result(work, i, outcomes[found->verdict]);
    const size_t start = work->made.store.length;
    sudoku_put_answer_report(&work->made.store, puzzle, found);
    set_value(made, MESSAGE, stored_since(&work->made, start));
    set_value(made, ANSWER, (value){.grid = answer});
    set_value(made, WRONG,
              found->verdict == ANSWER_WRONG ? store_cells(&work->made, &found->wrong)
                                             : (value){0});
    set_value(made, LEFT, (value){.number = (uint64_t)found->left});
    made->grid = answer;
    if (work->input->puzzles.entries[i].second_has_marks)
        set_value(made, ERASED, store_cells(&work->made, &found->erased));
    if (found->verdict == ANSWER_WRONG) {
        *own_grid(work, made) = sudoku_with_givens(&found->wrong, &found->erased);
        made->starred = own_grid(work, made);
    }
}

static void process(job *work, size_t i)
{
    work->made.sum.blanks +=
        (uint64_t)(CELLS - sudoku_count_givens(&work->input->puzzles.grids[i]));
    if (work->input->puzzles.entries[i].second == SECOND_READ)
        add_verdict(work, i);
    else
        set_value(add_missing(work, i, MESSAGE), WRONG, (value){0});
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->reading.second = SECOND_ANSWER;
    return true;
}

const command verify_command = {
    .name = "verify",
    .summary = "grade an answer to each puzzle",
    .details = "  sudoku verify --stats data.csv\n"
               "  sudoku verify --answer-column answer --keep id --format csv data.csv\n"
               "  sudoku verify --append data.csv > graded.csv\n"
               "  sudoku verify --answers answers.txt --each-line many.txt\n\n"
               "This grades an answer to each puzzle as solved, unfinished, wrong or missing,\n"
               "and names the wrong cells. The answer is the other grid of the puzzle's record,\n"
               "or else the one grid that follows the puzzle. With --answers, --each-line\n"
               "applies to that file.\n",
    .failure = "some answer is not solved",
    .own_options = BIT(OPTION_APPEND) | BIT(OPTION_ANSWERS) | BIT(OPTION_ANSWER_COLUMN),
    .shows = SHOWS_REPORTS,
    .fields = fields,
    .needs = NEEDS_SOLUTION,
    .marks = MARKS_OF_SUKAKU,
    .prepare = prepare,
    .can_skip = is_settled,
    .process = process,
    .run = run_with_answers,
};
