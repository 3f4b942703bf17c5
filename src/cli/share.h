/* cli/share.h: answers a range of puzzles in pieces that take a short time each; see cli/task.h. */
#ifndef SUDOKU_CLI_SHARE_H
#define SUDOKU_CLI_SHARE_H

#include "cli/document.h"

/* The latest piece, from which the next is sized. All zeros is none. */
typedef struct {
    size_t puzzles;
    double seconds;
} pace;

typedef struct {
    block work; /* first, so that a pipeline of shares can drain it */
    size_t from, to;
    pace pace;
    bool is_part; /* of a slow share */
} share;

/* For the `work` stage of a pipeline whose blocks start with a share, and drain into `output`. */
void answer_share(share *part, document *output, pipeline *flow);

#endif
