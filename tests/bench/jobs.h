/* bench/jobs.h: what can be measured. Each job makes one table, with a row for each set.
 *
 * In a command, {sudoku} is the program under test, {args} the job's arguments for it, {} the
 * input file, {n} the number of puzzles and {seed} the seed. */
#ifndef SUDOKU_BENCH_JOBS_H
#define SUDOKU_BENCH_JOBS_H

#include "check.h"

typedef struct {
    const char *name, *command;
} named_command;

typedef struct {
    const char *name, *title;
    const char *default_sets; /* names in tests/bench/puzzles; none if the job reads nothing */
    double units_per_second;

    const char *arguments;
    const char *ambiguous_arguments; /* instead, unless every puzzle has exactly one solution */
    /* If given, these run in place of our engines and the peers, each second one against the one
     * before it. */
    named_command pairs[4];

    const char *reference; /* the command whose answers to the unshuffled set are expected */
    judge *is_right;
    bool known_answers;  /* a line of the set may bring its own */
    bool may_differ;     /* the agreement is shown, and a different answer is no failure */
    bool same_bytes;     /* all our commands must print exactly the same */
    bool keep_layout;    /* no shuffling */
    bool all_engines;    /* by default, rather than the one that the program picks */
    bool ambiguous_only; /* skips sets in which every puzzle has exactly one solution */
    bool one_puzzle;     /* many short runs on the first puzzle, rather than a few long ones */
    bool wall_time;
} job;

/* Ends with a null name. Jobs of one name run together. */
extern const job jobs[];

#endif
