/* explain/listing.h: the steps that one technique has on one board. */
#ifndef SUDOKU_EXPLAIN_LISTING_H
#define SUDOKU_EXPLAIN_LISTING_H

#include "explain/ladder.h"

/* Visits the steps of a technique, as a ladder defines it if it has it, the easiest first. Of those
 * with the same result, only the simplest counts. NO_TECHNIQUE stands for that of the ladder's next
 * step. With `only_next`, visits just the one that the ladder prefers. */
sudoku_status sudoku_list_steps(sudoku_deducer *deducer, sudoku_ladder ladder,
                                sudoku_technique technique, bool only_next,
                                sudoku_step_visitor *visit, void *context);

#endif
