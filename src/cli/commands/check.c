#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/task.h"
#include "solve/diagnose.h"
#include "text/grid_text.h"

enum { FIXES_SHOWN = 3 };

static const sudoku_field fields[] = {
    PUZZLE_FIELDS, {"message", false}, {"cells", true}, {"fixes", true}, {NULL, false}};

static void put_cause(sudoku_buffer *out, const sudoku_grid *puzzle, const sudoku_diagnosis *found)
{
    sudoku_conflict conflict;
    if (found->solutions > 0) {
        sudoku_putf(out, "%" PRIu64 "%s solutions", found->solutions,
                    found->solutions == DIAGNOSIS_LIMIT ? " or more" : "");
    } else if (sudoku_find_conflict(puzzle, &conflict)) {
        put_conflict(out, puzzle, &conflict);
    } else {
        int left = sudoku_count_givens(&found->culprits);
        sudoku_put(out, "the givens ");
        for (int cell = 0; cell < CELLS; cell++)
            if (found->culprits.cells[cell] != 0) {
                sudoku_put_cell(out, cell);
                sudoku_putf(out, "=%d", puzzle->cells[cell]);
                sudoku_put_separator(out, --left, " and ");
            }
        sudoku_put(out, " cannot all hold");
    }
}

static void put_fix(sudoku_buffer *out, const sudoku_grid *puzzle, sudoku_change fix)
{
    const bool given = puzzle->cells[fix.cell] != 0;
    if (given)
        sudoku_put(out, fix.digit == 0 ? "erase " : "change ");
    else
        sudoku_putf(out, "put %d in ", fix.digit);
    sudoku_put_cell(out, fix.cell);
    if (given && fix.digit != 0)
        sudoku_putf(out, " to %d", fix.digit);
}

static void put_message(sudoku_buffer *out, const sudoku_grid *puzzle,
                        const sudoku_diagnosis *found)
{
    if (found->solutions == 1) {
        sudoku_put(out, "exactly one solution");
        return;
    }
    put_cause(out, puzzle, found);
    sudoku_put(out, found->fix_count == 0 ? "; no change of one cell leaves exactly one solution"
                                          : "; for exactly one solution, ");
    const int shown = found->fix_count < FIXES_SHOWN ? found->fix_count : FIXES_SHOWN;
    for (int i = 0; i < shown; i++) {
        put_fix(out, puzzle, found->fixes[i]);
        sudoku_put_separator(out, shown - 1 - i, " or ");
    }
    if (found->fix_count > shown)
        sudoku_putf(out, " (%d fixes in all)", found->fix_count);
}

static void put_record(block *work, size_t i, outcome verdict, const sudoku_diagnosis *found)
{
    const sudoku_grid *puzzle = &work->puzzles.grids[i];
    sudoku_buffer *out = &work->out, message = {0};
    put_message(&message, puzzle, found);
    sudoku_put_bytes(&message, "", 1);
    if (message.failed)
        out_of_memory();

    sudoku_record record = open_answer(work, i, puzzle, verdict);
    sudoku_text_field(&record, message.bytes);
    sudoku_buffer_free(&message);
    if (sudoku_next_field(&record)) {
        sudoku_put(out, "[");
        for (int cell = 0, listed = 0; cell < CELLS; cell++)
            if (found->culprits.cells[cell] != 0) {
                sudoku_put(out, listed++ == 0 ? "" : ",");
                sudoku_put_json_cell(out, cell, puzzle->cells[cell]);
            }
        sudoku_put(out, "]");
    }
    if (sudoku_next_field(&record)) {
        sudoku_put(out, "[");
        for (int k = 0; k < found->fix_count; k++) {
            sudoku_put(out, k == 0 ? "" : ",");
            sudoku_put_json_cell(out, found->fixes[k].cell, found->fixes[k].digit);
        }
        sudoku_put(out, "]");
    }
    sudoku_close_record(&record, NULL);
}

/* With several solutions no given is at fault, so the cells of the fixes shown are marked. */
static void draw_fault(block *work, const sudoku_grid *puzzle, const sudoku_diagnosis *found)
{
    sudoku_grid marked = found->culprits;
    for (int i = 0; found->solutions > 0 && i < found->fix_count && i < FIXES_SHOWN; i++)
        marked.cells[found->fixes[i].cell] = 1;
    sudoku_put_boxed(&work->out, puzzle, work->chosen->bold ? &marked : NULL, &marked);
}

static void answer(block *work, size_t i)
{
    static const sudoku_diagnosis healthy = {.solutions = 1};
    const sudoku_grid *puzzle = &work->puzzles.grids[i];
    const outcome verdict = verdict_of(work, i);
    sudoku_diagnosis diagnosis;
    const sudoku_diagnosis *found = &healthy;
    work->tally[verdict]++;
    if (verdict != OUTCOME_UNIQUE) {
        work->unanswered = true;
        sudoku_diagnose(work->chosen->engine, puzzle, &diagnosis);
        found = &diagnosis;
    }

    if (writes_records(work->chosen)) {
        put_record(work, i, verdict, found);
        return;
    }
    sudoku_put(&work->out, outcome_names[verdict]);
    sudoku_put(&work->out, ": ");
    put_message(&work->out, puzzle, found);
    sudoku_put(&work->out, "\n");
    if (work->chosen->for_person && verdict != OUTCOME_UNIQUE)
        draw_fault(work, puzzle, found);
}

static exit_status run(const settings *chosen)
{
    return run_task(chosen, &(task){count_to_two, answer, fields, .pace = PACE_INSTANT});
}

const command check_command = {
    .name = "check",
    .summary = "say whether each puzzle is proper, and find the typo if not",
    .details = "Prints unique, multiple, unsolvable or conflict for each puzzle, then the\n"
               "reason, and the changes of one cell that would leave exactly one solution. The\n"
               "line shows the first few of those; JSON has them all.\n\n"
               "Examples:\n"
               "  sudoku check puzzle.txt\n"
               "  sudoku check --format json many.txt\n",
    .formats = REPORT_FORMATS,
    .run = run,
};
