/* narrate/sentence.h: a step in words that a player can check against the grid. */
#ifndef SUDOKU_NARRATE_SENTENCE_H
#define SUDOKU_NARRATE_SENTENCE_H

#include "explain/step.h"
#include "text/buffer.h"

/* Adds one sentence without a newline. It is ASCII, and needs no escaping in JSON or HTML. */
void sudoku_put_sentence(sudoku_buffer *out, const sudoku_step *step);

/* The house in which a player should look for a step. */
int sudoku_house_to_look_at(const sudoku_step *step);

/* Adds a sentence that names only the technique and that house. */
void sudoku_put_nudge(sudoku_buffer *out, const sudoku_step *step);

#endif
