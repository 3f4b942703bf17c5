/* cli/run/refusal.h: the words for a puzzle that cannot have its usual result. */
#ifndef SUDOKU_CLI_RUN_REFUSAL_H
#define SUDOKU_CLI_RUN_REFUSAL_H

#include "cli/run/job.h"

/* Like start_note, for puzzle `i` of the job's batch. */
sudoku_buffer *start_puzzle_note(job *work, size_t i, note_kind kind);

/* Adds "No Solution" or "Multiple Solutions" as the result, with a note. */
result *add_refusal(job *work, size_t i, outcome status);

/* Adds that and returns false, unless the puzzle has exactly one solution. */
bool require_unique(job *work, size_t i);

/* Adds "Invalid" and returns false, if the puzzle is a Sukaku and the format could not hold its
 * marks. */
bool require_room_for_marks(job *work, size_t i);

#endif
