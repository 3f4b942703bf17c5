/* cli/answer.h: the pieces of the answer to puzzle i of a block, in any format. */
#ifndef SUDOKU_CLI_ANSWER_H
#define SUDOKU_CLI_ANSWER_H

#include "cli/block.h"
#include "cli/document.h"
#include "core/grid.h"

/* The verdict that follows from a count up to 2. */
outcome verdict_of(const block *work, size_t i);

/* Adds the empty lines that the format wants before this answer. */
void separate_answers(block *work, size_t i);

/* Starts a JSON or CSV record with the PUZZLE_FIELDS. `puzzle` may be NULL. */
sudoku_record open_answer(block *work, size_t i, const sudoku_grid *puzzle, outcome result);

/* In HTML that is not a sheet, the heading of an answer. */
void put_heading(block *work, size_t i);

/* Whole answers, in any format; none of them adds to the tally. A solution... */
void put_solution(block *work, size_t i, outcome result, const sudoku_grid *solution);
/* ...a puzzle that the command made from the one it read... */
void put_puzzle(block *work, size_t i, outcome result, const sudoku_grid *puzzle);
/* ...and "No Solution" or "Multiple Solutions" in place of a result, with a note. */
void put_refusal(block *work, size_t i, outcome result, const sudoku_grid *puzzle);

/* Tallies the verdict. Unless it is `unique`, gives the whole answer and returns false. */
bool require_unique(block *work, size_t i, const sudoku_grid *puzzle);

/* The whole answer to a damaged puzzle, tally and message included. */
void answer_damaged(block *work, size_t i);

/* Like start_note. */
sudoku_buffer *start_puzzle_note(block *work, size_t i, note_kind kind);

/* Adds "5 appears twice in row 1, at r1c2 and r1c7". */
void put_conflict(sudoku_buffer *out, const sudoku_grid *puzzle, const sudoku_conflict *conflict);

#endif
