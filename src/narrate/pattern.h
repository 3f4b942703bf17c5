/* narrate/pattern.h: a pattern's argument in words. */
#ifndef SUDOKU_NARRATE_PATTERN_H
#define SUDOKU_NARRATE_PATTERN_H

#include "explain/step.h"
#include "text/buffer.h"

/* Adds the part of a sentence between the technique's name and ", so". The argument must not be
 * ALTERNATING or CHAIN. `removed` is what the pattern removes. */
void sudoku_put_pattern(sudoku_buffer *out, const sudoku_pattern *pattern,
                        const candidate_set *removed);

#endif
