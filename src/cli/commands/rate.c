#include <limits.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/task.h"
#include "core/level.h"
#include "explain/explain.h"

static const sudoku_field fields[] = {
    PUZZLE_FIELDS, {"rating", false}, {"level", false}, {"technique", false}, {NULL, false}};

static void answer(block *work, size_t i)
{
    const sudoku_grid *puzzle = &work->puzzles.grids[i];
    if (!require_unique(work, i, puzzle))
        return;
    sudoku_grade grade;
    if (sudoku_grade_puzzle(puzzle, &work->solutions[i], INT_MAX, &grade) != SUDOKU_OK)
        out_of_memory();

    if (writes_records(work->chosen)) {
        sudoku_record record = open_answer(work, i, puzzle, OUTCOME_UNIQUE);
        if (sudoku_next_field(&record))
            sudoku_put_rating(&work->out, grade.rating);
        sudoku_text_field(&record, sudoku_level_of(grade.rating));
        sudoku_text_field(&record, grade.technique);
        sudoku_close_record(&record, NULL);
    } else {
        sudoku_put_rating(&work->out, grade.rating);
        sudoku_putf(&work->out, "\t%s\t%s\n", sudoku_level_of(grade.rating), grade.technique);
    }
}

static exit_status run(const settings *chosen)
{
    return run_task(chosen, &(task){solve_block, answer, fields, .pace = PACE_SLOW});
}

const command rate_command = {
    .name = "rate",
    .summary = "say how hard each puzzle is",
    .details = "Prints each puzzle's rating, level and hardest technique, separated by tabs.\n"
               "The scale is that of Nicolas Juillerat's Sudoku Explainer. The levels are easy\n"
               "below 1.5, medium below 2.5, hard below 5.0, diabolical below 9.0, and then\n"
               "extreme.\n\n"
               "Examples:\n"
               "  sudoku rate puzzle.txt\n"
               "  sudoku rate many.txt | cut -f 2 | sort | uniq -c\n",
    .formats = REPORT_FORMATS,
    .run = run,
};
