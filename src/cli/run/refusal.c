#include "cli/run/refusal.h"

#include "narrate/verdict.h"

sudoku_buffer *start_puzzle_note(job *work, size_t i, note_kind kind)
{
    return start_note(&work->made.notes, kind, work->input->file,
                      work->input->puzzles.entries[i].line);
}

result *add_refusal(job *work, size_t i, outcome status)
{
    const bool several = status == OUTCOME_MULTIPLE;
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    sudoku_buffer *note = start_puzzle_note(work, i, several ? NOTE_MULTIPLE : NOTE_UNSOLVABLE);
    if (note != NULL) {
        sudoku_put(note, several ? "more than one solution" : "no solution");
        sudoku_conflict conflict;
        if (sudoku_find_conflict(puzzle, &conflict)) {
            sudoku_put(note, ": ");
            sudoku_put_conflict(note, puzzle, &conflict);
        }
        const bool may_be_players = !several &&
                                    (work->chosen->command->own_options & BIT(OPTION_NUDGE)) != 0 &&
                                    work->input->puzzles.entries[i].second == SECOND_NONE;
        sudoku_put(note, may_be_players ? "; to find a wrong entry, give the original puzzle too, "
                                          "with your grid as --answers"
                                        : "");
        sudoku_put(note, "; 'sudoku check' looks for the typo\n");
    }
    work->made.sum.has_failed = true;
    result *made = add_result(work, i, status);
    made->instead = several ? "Multiple Solutions" : "No Solution";
    return made;
}

bool require_room_for_marks(job *work, size_t i)
{
    const settings *chosen = work->chosen;
    sudoku_entry *entry = &work->input->puzzles.entries[i];
    if (!entry->is_sukaku || chosen->writer->keeps_sukaku || chosen->for_person)
        return true;
    entry->fault.kind = FAULT_SUKAKU_FORMAT;
    add_damaged(work, i)->hidden = false;
    return false;
}

bool require_unique(job *work, size_t i)
{
    if (work->input->counts[i] != 1)
        add_refusal(work, i, verdict_at(work, i));
    return work->input->counts[i] == 1;
}
