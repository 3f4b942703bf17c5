#include <stdlib.h>

#include "cli/block.h"
#include "cli/commands/commands.h"
#include "cli/output.h"
#include "narrate/verdict.h"

enum { ANSWER, MESSAGE, WRONG, LEFT };
static const field fields[] = {[ANSWER] = {.name = "answer", VALUE_GRID},
                               [MESSAGE] = {"message", VALUE_TEXT, ": ", .after_status = true},
                               [WRONG] = {.name = "wrong", VALUE_CELLS},
                               [LEFT] = {.name = "left", VALUE_NUMBER},
                               {0}};

/* In `counts`: the puzzle was not solved, since its answer is right or missing. */
#define NOT_SOLVED UINT64_MAX

/* Solves, in one batch, just the puzzles whose answers are not plainly right. */
static void solve_doubtful(block *work)
{
    const sudoku_list *list = work->puzzles;
    sudoku_grid *doubtful = NULL;
    size_t count = 0;
    for (size_t i = work->next; i < work->end; i++) {
        const bool settled = list->entries[i].second != SECOND_READ ||
                             sudoku_solves(&list->seconds[i], &list->grids[i]);
        work->counts[i] = settled ? NOT_SOLVED : 0;
        if (!settled && doubtful == NULL)
            doubtful = resize(NULL, work->end - i, 2 * sizeof *doubtful);
        if (!settled)
            doubtful[count++] = list->grids[i];
    }
    if (count == 0)
        return;
    uint64_t *counts = resize(NULL, count, sizeof *counts);
    sudoku_solve_each(work->chosen->engine, doubtful, count, doubtful + count, counts);
    for (size_t i = work->next, k = 0; k < count; i++) {
        if (work->counts[i] != NOT_SOLVED) {
            work->counts[i] = counts[k];
            work->solutions[i] = doubtful[count + k++];
        }
    }
    free(counts);
    free(doubtful);
}

static void add_missing(block *work, size_t i)
{
    result *made = add_result(work, i, OUTCOME_MISSING);
    const size_t start = work->store.length;
    sudoku_put(&work->store, work->puzzles->entries[i].second == SECOND_UNREADABLE
                                 ? "the answer cannot be read"
                                 : "no answer");
    set_value(made, MESSAGE, stored_since(work, start));
    set_value(made, WRONG, (value){0});
    work->unanswered = true;
}

static void add_verdict(block *work, size_t i)
{
    static const sudoku_answer_report right = {.verdict = ANSWER_SOLVED};
    static const outcome outcomes[] = {[ANSWER_SOLVED] = OUTCOME_SOLVED,
                                       [ANSWER_UNFINISHED] = OUTCOME_UNFINISHED,
                                       [ANSWER_WRONG] = OUTCOME_WRONG};
    const sudoku_grid *puzzle = &work->puzzles->grids[i], *answer = &work->puzzles->seconds[i];
    const sudoku_answer_report *found = &right;
    sudoku_answer_report report;
    if (work->counts[i] != NOT_SOLVED) {
        sudoku_verify_answer(work->chosen->engine, puzzle, work->counts[i], &work->solutions[i],
                             answer, &report);
        found = &report;
        work->unanswered = true;
        work->solutions[i] = report.wrong;
    }
    result *made = add_result(work, i, outcomes[found->verdict]);
    const size_t start = work->store.length;
    sudoku_put_answer_report(&work->store, puzzle, found);
    set_value(made, MESSAGE, stored_since(work, start));
    set_value(made, ANSWER, (value){.grid = answer});
    set_value(made, WRONG,
              found->verdict == ANSWER_WRONG ? store_cells(work, &found->wrong) : (value){0});
    set_value(made, LEFT, (value){.number = (uint64_t)found->left});
    made->grid = answer;
    made->starred = found->verdict == ANSWER_WRONG ? &work->solutions[i] : NULL;
}

static void answer(block *work)
{
    solve_doubtful(work);
    for (size_t i; next_puzzle(work, &i);) {
        if (work->puzzles->entries[i].second == SECOND_READ)
            add_verdict(work, i);
        else
            add_missing(work, i);
    }
}

static bool prepare(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->reading.second = true;
    return true;
}

const command verify_command = {
    .name = "verify",
    .summary = "grade an answer to each puzzle",
    .details = "Prints solved, unfinished, wrong or missing for each puzzle, with the wrong\n"
               "cells and how many are left. The answer is the record's second grid, unless an\n"
               "option says otherwise. With --answers, --each-line applies to that file.\n\n"
               "Examples:\n"
               "  sudoku verify --stats data.csv\n"
               "  sudoku verify --answer-column solution --keep id --format csv data.csv\n"
               "  sudoku verify --answers answers.txt --each-line many.txt\n",
    .failure = "some answer is not solved",
    .own_options = BIT(OPTION_ANSWERS) | BIT(OPTION_ANSWER_COLUMN),
    .shows = SHOWS_REPORTS,
    .fields = fields,
    .prepare = prepare,
    .answer = answer,
};
