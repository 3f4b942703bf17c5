#include "cli/answer.h"

#include <inttypes.h>

#include "text/escape.h"
#include "text/sheet.h"

outcome verdict_of(const block *work, size_t i)
{
    sudoku_conflict conflict;
    if (work->counts[i] != 0)
        return work->counts[i] == 1 ? OUTCOME_UNIQUE : OUTCOME_MULTIPLE;
    return sudoku_find_conflict(&work->puzzles.grids[i], &conflict) ? OUTCOME_CONFLICT
                                                                    : OUTCOME_UNSOLVABLE;
}

void separate_answers(block *work, size_t i)
{
    if (work->first + i == 0 || work->chosen->format > FORMAT_GRID)
        return;
    if (writes_tall_grids(work->chosen))
        sudoku_put(&work->out, "\n");
    if (work->task->paragraphs)
        sudoku_put(&work->out, "\n");
}

sudoku_record open_answer(block *work, size_t i, const sudoku_grid *puzzle, outcome result)
{
    sudoku_record record =
        sudoku_open_record(&work->out, work->chosen->format == FORMAT_JSON, work->task->fields);
    sudoku_text_field(&record, work->input.name);
    sudoku_number_field(&record, work->puzzles.entries[i].line);
    sudoku_grid_field(&record, puzzle);
    sudoku_text_field(&record, outcome_names[result]);
    return record;
}

void put_heading(block *work, size_t i)
{
    sudoku_putf(&work->out, "<h2>Puzzle %" PRIu64 " <small>", work->first + i + 1);
    sudoku_put_escaped(&work->out, work->input.name, FOR_HTML);
    sudoku_putf(&work->out, ":%" PRIu64 "</small></h2>\n", work->puzzles.entries[i].line);
}

static void put_grid(block *work, size_t i, const sudoku_grid *grid, const sudoku_grid *givens)
{
    if (work->chosen->format == FORMAT_HTML)
        sudoku_put_figure(&work->out, "Puzzle", work->first + i + 1, NULL, grid, givens);
    else
        put_text_grid(&work->out, work->chosen, grid, givens);
}

void put_solution(block *work, size_t i, outcome result, const sudoku_grid *solution)
{
    if (writes_records(work->chosen)) {
        sudoku_record record = open_answer(work, i, &work->puzzles.grids[i], result);
        sudoku_grid_field(&record, solution);
        sudoku_close_record(&record, NULL);
    } else {
        put_grid(work, i, solution, &work->puzzles.grids[i]);
    }
}

void put_puzzle(block *work, size_t i, outcome result, const sudoku_grid *puzzle)
{
    if (writes_records(work->chosen)) {
        sudoku_record record = open_answer(work, i, puzzle, result);
        sudoku_close_record(&record, NULL);
    } else {
        put_grid(work, i, puzzle, puzzle);
    }
}

/* Words in place of a result; in a record, nulls. */
static void put_instead(block *work, size_t i, outcome result, const sudoku_grid *puzzle,
                        const char *words, const char *error)
{
    if (writes_records(work->chosen)) {
        sudoku_record record = open_answer(work, i, puzzle, result);
        sudoku_close_record(&record, error);
    } else if (work->chosen->format != FORMAT_HTML) {
        sudoku_put(&work->out, words);
        sudoku_put(&work->out, "\n");
    } else if (work->task->page_style == NULL) {
        sudoku_put_empty_figure(&work->out, "Puzzle", work->first + i + 1, words);
    } else {
        put_heading(work, i);
        sudoku_putf(&work->out, "<p>%s</p>\n", words);
    }
}

sudoku_buffer *start_puzzle_note(block *work, size_t i, note_kind kind)
{
    return start_note(&work->notes, kind, work->input.name, work->puzzles.entries[i].line);
}

void put_conflict(sudoku_buffer *out, const sudoku_grid *puzzle, const sudoku_conflict *conflict)
{
    sudoku_putf(out, "%d appears twice in %s %d, at ", puzzle->cells[conflict->first],
                sudoku_house_kind(conflict->house), conflict->house % 9 + 1);
    sudoku_put_cell(out, conflict->first);
    sudoku_put(out, " and ");
    sudoku_put_cell(out, conflict->second);
}

void put_refusal(block *work, size_t i, outcome result, const sudoku_grid *puzzle)
{
    const bool several = result == OUTCOME_MULTIPLE;
    work->unanswered = true;
    put_instead(work, i, result, puzzle, several ? "Multiple Solutions" : "No Solution", NULL);

    sudoku_buffer *note = start_puzzle_note(work, i, several ? NOTE_MULTIPLE : NOTE_UNSOLVABLE);
    if (note == NULL)
        return;
    sudoku_put(note, several ? "more than one solution" : "no solution");
    sudoku_conflict conflict;
    if (sudoku_find_conflict(&work->puzzles.grids[i], &conflict)) {
        sudoku_put(note, ": ");
        put_conflict(note, &work->puzzles.grids[i], &conflict);
    }
    sudoku_put(note, "; 'sudoku check' looks for the slip\n");
}

bool require_unique(block *work, size_t i, const sudoku_grid *puzzle)
{
    const outcome verdict = verdict_of(work, i);
    work->tally[verdict]++;
    if (verdict != OUTCOME_UNIQUE)
        put_refusal(work, i, verdict, puzzle);
    return verdict == OUTCOME_UNIQUE;
}

void answer_damaged(block *work, size_t i)
{
    char error[FAULT_TEXT_SIZE];
    sudoku_fault_text(&work->puzzles.entries[i].fault, error);
    work->tally[OUTCOME_INVALID]++;
    put_instead(work, i, OUTCOME_INVALID, NULL, "Invalid", error);
    sudoku_buffer *note = start_puzzle_note(work, i, NOTE_DAMAGED);
    if (note != NULL)
        sudoku_putf(note, "%s\n", error);
}
