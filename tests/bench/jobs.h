/* bench/jobs.h: what can be measured. Each job makes one table, with a row for each set.
 *
 * In a command, {sudoku} is the program under test, {args} the job's arguments for it, {} the
 * input file, {shaped} the same puzzles in a variant's shape, {output} what the last command
 * printed, {spare} a file to write to, {n} the number of puzzles and {seed} the seed. */
#ifndef SUDOKU_BENCH_JOBS_H
#define SUDOKU_BENCH_JOBS_H

#include "check.h"
#include "figures.h"
#include "shapes.h"

typedef struct {
    const char *name, *command;
} named_command;

/* A row of its own for each set, in which a command runs against a plainer one. */
typedef struct {
    const char *name;
    const char *plain, *command;
    shape *write;          /* of {shaped}, if they use it */
    const char *read_back; /* turns the command's output into one answer a line, if it is not */
    bool by_status;        /* only its exit status and its number of lines tell that it is right */
} variant;

typedef struct {
    const char *name, *title;
    const char *default_sets; /* names in tests/bench/puzzles; none if the job reads nothing */
    double units_per_second;

    const char *arguments;
    const char *ambiguous_arguments; /* instead, unless every puzzle has exactly one solution */
    /* If given, these run in place of our engines and the peers, each second one against the one
     * before it. */
    named_command pairs[4];
    const variant *variants; /* or these; they end with a null name */

    const char *figures[MAX_FIGURES]; /* the headings of more columns, about the last command */
    figure_reader *read_figures;

    const char *reference; /* the command whose answers to the unshuffled set are expected */
    judge *is_right;       /* null if only exit statuses and numbers of lines are checked */
    bool known_answers;    /* a line of the set may bring its own */
    bool may_differ;       /* the agreement is shown, and a different answer is no failure */
    bool same_bytes;       /* all our commands must print exactly the same */
    bool keep_layout;      /* no shuffling */
    bool all_engines;      /* by default; and the library and two threads besides */
    bool ambiguous_only;   /* skips sets in which every puzzle has exactly one solution */
    bool one_puzzle;       /* many short runs on the first puzzle, rather than a few long ones */
    bool wall_time;
} job;

/* Ends with a null name. Jobs of one name run together. */
extern const job jobs[];

#endif
