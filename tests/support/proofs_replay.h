/* Replays a chain from its sentence, as a reader with the pencil marks would.
 *
 * It shares nothing with the search. A statement is accepted only if it follows from the marks and
 * from the statements that it cites, each made earlier in its branch. Any wording that it does not
 * know is a fault. */
#ifndef SUDOKU_TESTS_PROOFS_REPLAY_H
#define SUDOKU_TESTS_PROOFS_REPLAY_H

#include "support/proofs_words.h"

enum { MARKS = 729 };

typedef struct {
    bool has[MARKS];
} mark_set;

/* Whether two candidates cannot both be true. */
bool exclude_each_other(int a, int b);

/* Replays a whole sentence, from the technique's name to the full stop. */
replay replay_sentence(const char *sentence, const mark_set *marks);

#endif
