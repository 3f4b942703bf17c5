/* narrate/proof.h: a chain of the rating ladder in words. */
#ifndef SUDOKU_NARRATE_PROOF_H
#define SUDOKU_NARRATE_PROOF_H

#include "explain/step.h"
#include "text/buffer.h"

/* Adds the part of a sentence between the technique's name and ", so". */
void sudoku_put_proof(sudoku_buffer *out, const sudoku_proof *proof);

#endif
