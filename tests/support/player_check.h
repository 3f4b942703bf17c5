/* Checks that a step follows from the pencil marks, by a method that shares nothing with the
 * finders.
 *
 * A step names some cells, and some digits in houses. Each of these "needs" must be met by one of
 * its candidates. The checker supposes a removed candidate true and tries every way to meet them
 * all: there must be none, or only ways that fill a deadly pattern. The needs of a chain are read
 * from its notation. Digits are 0-8, and a candidate is 9 * cell + digit. */
#ifndef SUDOKU_TESTS_PLAYER_CHECK_H
#define SUDOKU_TESTS_PLAYER_CHECK_H

#include "explain/step.h"
#include "support/proofs_replay.h"
#include "text/buffer.h"

/* What `put` writes for a step, ending in a NUL. The caller frees it. */
sudoku_buffer text_of(void (*put)(sudoku_buffer *, const sudoku_step *), const sudoku_step *step);

/* Fails the test unless the step, which must not be a direct one, follows from the marks. */
void check_follows(const mark_set *marks, const sudoku_step *step);

#endif
