/* cli/block.h: some puzzles in a row with their answers, and the task that gives those. */
#ifndef SUDOKU_CLI_BLOCK_H
#define SUDOKU_CLI_BLOCK_H

#include "batch/pipeline.h"
#include "cli/notes.h"
#include "cli/source.h"
#include "cli/stats.h"
#include "text/record.h"

typedef struct task task;

typedef struct {
    const settings *chosen;
    const task *task;
    pipeline *flow;

    reading input;
    sudoku_list puzzles; /* a damaged one is given a grid that any engine refutes at once */
    uint64_t first;             /* how many puzzles came before */

    /* Room for what `prepare` finds out about each puzzle. */
    uint64_t *counts;
    sudoku_grid *solutions;

    sudoku_buffer out;
    notes notes;
    uint64_t tally[OUTCOMES];
    int threads;     /* if `prepare` used threads of its own, how many ran */
    bool unanswered; /* makes the exit status at least EXIT_UNANSWERED */
} block;

/* The fields that every task's JSON and CSV start with. */
#define PUZZLE_FIELDS                                                                              \
    {"file", true}, {"line", false}, {"puzzle", false},                                            \
    {                                                                                              \
        "status", false                                                                            \
    }

/* How long one puzzle takes. */
typedef enum {
    PACE_INSTANT, /* never long */
    PACE_BATCH,   /* perhaps long, but a long block makes most puzzles faster */
    PACE_SLOW     /* perhaps long, and each is on its own: blocks are short */
} pace;

struct task {
    void (*prepare)(block *work); /* may be NULL */
    void (*answer)(block *work, size_t i);
    const sudoku_field *fields;
    pace pace;
    bool paragraphs;                        /* an empty line goes between the answers, in text */
    void (*page_style)(sudoku_buffer *out); /* for HTML that is not a sheet of grids */
};

#endif
