/* narrate/aic.h: an alternating inference chain in words, and in Eureka notation. */
#ifndef SUDOKU_NARRATE_AIC_H
#define SUDOKU_NARRATE_AIC_H

#include "explain/step.h"
#include "text/buffer.h"

/* Adds the part of a sentence between the technique's name and ", so", for a step whose argument is
 * ALTERNATING. */
void sudoku_put_aic(sudoku_buffer *out, const sudoku_step *step);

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
