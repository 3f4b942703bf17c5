#include "cli/block.h"

#include <stdlib.h>

#include "cli/document.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "narrate/verdict.h"

enum { MOST_OUTPUT_HELD = 3 << 20 };

void free_block(block *work)
{
    free(work->results);
    sudoku_buffer_free(&work->store);
    sudoku_buffer_free(&work->out);
    sudoku_buffer_free(&work->notes.lines);
}

void count_block(block *work)
{
    sudoku_count_each(work->chosen->engine, work->puzzles->grids + work->next,
                      work->end - work->next, 2, work->counts + work->next);
}

void solve_block(block *work)
{
    sudoku_solve_each(work->chosen->engine, work->puzzles->grids + work->next,
                      work->end - work->next, work->solutions + work->next,
                      work->counts + work->next);
}

void solve_marked(block *work, size_t i)
{
    if (!work->puzzles->entries[i].has_marks)
        return;
    work->counts[i] = sudoku_solve_position(work->chosen->engine, &work->puzzles->grids[i],
                                            marks_at(work->puzzles, i), &work->solutions[i]);
    mind_the_time(work);
}

sudoku_buffer *start_puzzle_note(block *work, size_t i, note_kind kind)
{
    return start_note(&work->notes, kind, work->file, work->puzzles->entries[i].line);
}

static void add_damaged(block *work, size_t i)
{
    result *made = add_result(work, i, OUTCOME_INVALID);
    made->puzzle = NULL;
    made->instead = "Invalid";
    made->hidden =
        work->chosen->command->selects && (work->chosen->statuses & BIT(OUTCOME_INVALID)) == 0;
    sudoku_buffer *note = start_puzzle_note(work, i, NOTE_DAMAGED);
    if (note != NULL) {
        char error[FAULT_TEXT_SIZE];
        sudoku_fault_text(&work->puzzles->entries[i].fault, error);
        sudoku_putf(note, "%s\n", error);
    }
}

bool admit_puzzle(block *work, size_t i)
{
    const sudoku_entry *entry = &work->puzzles->entries[i];
    const command *which = work->chosen->command;
    if (is_fault(entry->fault)) {
        add_damaged(work, i);
        return false;
    }
    const bool by_format = which->repeats_puzzles && !work->chosen->writer->keeps_marks;
    sudoku_buffer *note = entry->has_marks && (by_format || !which->uses_marks)
                              ? start_puzzle_note(work, i, NOTE_MARKS_LOST)
                              : NULL;
    if (note != NULL && by_format)
        sudoku_put(note,
                   "this format leaves out the pencil marks; -f marks and -f sukaku keep them\n");
    else if (note != NULL)
        sudoku_putf(note, "%s leaves out the pencil marks, and takes the placed digits\n",
                    which->name);

    note = entry->solves_previous ? start_puzzle_note(work, i, NOTE_SOLUTION_READ) : NULL;
    if (note != NULL)
        sudoku_put(note, "this full grid is the solution of the puzzle before it, but is read as a "
                         "puzzle; label it \"Solution:\" if it is none\n");
    return true;
}

void mind_the_time(block *work)
{
    if (now() > work->deadline)
        work->end = work->next;
}

void write_out(block *work)
{
    if (!work->chosen->in_order)
        write_block(work, NULL);
    if (work->chosen->in_order || work->out.length > MOST_OUTPUT_HELD || work->out.failed)
        drain_early(work->flow, work);
}

void make_room_for_result(block *work)
{
    if (work->result_count >= RESULTS_IN_A_RUN && !work->chosen->in_order) {
        write_out(work);
    } else {
        work->result_capacity += work->result_capacity + RESULTS_IN_A_RUN;
        work->results = resize(work->results, work->result_capacity, sizeof *work->results);
    }
}

value store_cells(block *work, const sudoku_grid *digits)
{
    const size_t start = work->store.length;
    for (int cell = 0; cell < CELLS; cell++)
        if (digits->cells[cell] != 0)
            sudoku_put_bytes(&work->store, (const char[]){(char)cell, (char)digits->cells[cell]},
                             2);
    return stored_since(work, start);
}

result *add_refusal(block *work, size_t i, outcome status)
{
    const bool several = status == OUTCOME_MULTIPLE;
    const sudoku_grid *puzzle = &work->puzzles->grids[i];
    sudoku_buffer *note = start_puzzle_note(work, i, several ? NOTE_MULTIPLE : NOTE_UNSOLVABLE);
    if (note != NULL) {
        sudoku_put(note, several ? "more than one solution" : "no solution");
        sudoku_conflict conflict;
        if (sudoku_find_conflict(puzzle, &conflict)) {
            sudoku_put(note, ": ");
            sudoku_put_conflict(note, puzzle, &conflict);
        }
        sudoku_put(note, "; 'sudoku check' looks for the typo\n");
    }
    work->unanswered = true;
    result *made = add_result(work, i, status);
    made->instead = several ? "Multiple Solutions" : "No Solution";
    return made;
}

bool require_unique(block *work, size_t i)
{
    if (work->counts[i] != 1)
        add_refusal(work, i, verdict_of(work, i));
    return work->counts[i] == 1;
}
