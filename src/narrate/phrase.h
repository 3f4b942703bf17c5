/* narrate/phrase.h: lists of cells, digits, houses and candidates in words, and the argument of a
 * pattern, which is made of them. A conjunction comes with its spaces: " and ". */
#ifndef SUDOKU_NARRATE_PHRASE_H
#define SUDOKU_NARRATE_PHRASE_H

#include "explain/step.h"
#include "text/buffer.h"

void sudoku_put_cell_names(sudoku_buffer *out, cell_mask cells, const char *conjunction);

/* Lists digits, or houses of one kind, by the numbers that players give them. */
void sudoku_put_numbers(sudoku_buffer *out, uint32_t mask, const char *conjunction);

/* As in "rows 1 and 4", or "row 1 and column 3". */
void sudoku_put_houses(sudoku_buffer *out, uint32_t houses);

/* As in "3 and 8 from r2c7, and 5 from r2c8": digits that have the same cells go together. */
void sudoku_put_candidates(sudoku_buffer *out, const candidate_set *set, const char *preposition,
                           const char *conjunction);

/* Adds the part of a sentence between the technique's name and ", so". The argument must not be
 * ALTERNATING or CHAIN. `removed` is what the pattern removes. */
void sudoku_put_pattern(sudoku_buffer *out, const sudoku_pattern *pattern,
                        const candidate_set *removed);

#endif
