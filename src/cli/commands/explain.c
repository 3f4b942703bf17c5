/* `explain`, and `hint`, which is the start of it. */
#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/task.h"
#include "narrate/narrate.h"

enum { STEP_FORMATS = BIT(FORMAT_LINE) | BIT(FORMAT_JSON) | BIT(FORMAT_HTML) };

static const sudoku_field fields[] = {PUZZLE_FIELDS, {"steps", true}, {NULL, false}};

static void put_steps(block *work, size_t i, sudoku_narration style)
{
    const bool hint = work->chosen->command == &hint_command;
    if (sudoku_narrate(&work->out, &work->puzzles.grids[i], &work->solutions[i], style, hint) !=
        SUDOKU_OK)
        out_of_memory();
}

static void answer(block *work, size_t i)
{
    if (!require_unique(work, i, &work->puzzles.grids[i]))
        return;
    if (work->chosen->format == FORMAT_JSON) {
        sudoku_record record = open_answer(work, i, &work->puzzles.grids[i], OUTCOME_UNIQUE);
        if (sudoku_next_field(&record))
            put_steps(work, i, NARRATE_JSON);
        sudoku_close_record(&record, NULL);
    } else if (work->chosen->format == FORMAT_HTML) {
        put_heading(work, i);
        put_steps(work, i, NARRATE_HTML);
    } else {
        put_steps(work, i, NARRATE_TEXT);
    }
}

static exit_status run(const settings *chosen)
{
    static const task explaining = {solve_block,
                                    answer,
                                    fields,
                                    PACE_SLOW,
                                    .paragraphs = true,
                                    .page_style = sudoku_narration_head};
    return run_task(chosen, &explaining);
}

const command explain_command = {
    .name = "explain",
    .summary = "show every step to the solution, without guessing",
    .details = "Prints the steps that a person can follow to the solution, one a line, with an\n"
               "empty line between puzzles. r4c7 is the cell in row 4, column 7.\n\n"
               "Examples:\n"
               "  sudoku explain puzzle.txt\n"
               "  sudoku explain --format html puzzle.txt > steps.html\n",
    .formats = STEP_FORMATS,
    .run = run,
};

const command hint_command = {
    .name = "hint",
    .summary = "show the next digit to place, and why",
    .details = "Prints the steps up to the next digit placed. Give it the grid as far as you\n"
               "have filled it. r4c7 is the cell in row 4, column 7.\n\n"
               "Examples:\n"
               "  sudoku hint puzzle.txt\n"
               "  sudoku hint --format html puzzle.txt > hint.html\n",
    .formats = STEP_FORMATS,
    .run = run,
};
