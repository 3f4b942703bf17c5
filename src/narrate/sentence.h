/* narrate/sentence.h: a step in words that a player can check against the grid, and a chain in
 * Eureka notation. */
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

/* Whether a step is one line of links: a chain of the players' ladder, or a cycle, x-chain or
 * forcing chain of the rating ladder. */
bool sudoku_has_notation(const sudoku_step *step);

/* Adds the notation of such a step, with = for a strong link and - for a weak one:
 *
 *     (2=1)r5c4 - r8c4 = r8c9 - (1=2)r7c9 => r7c4<>2
 *
 * A group is written as r1c23 or r45c1. A loop ends with its first node. */
void sudoku_put_notation(sudoku_buffer *out, const sudoku_step *step);

#endif
