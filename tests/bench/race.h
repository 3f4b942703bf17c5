/* bench/race.h: times the entrants of a job on one set, in turns, and checks their answers. */
#ifndef SUDOKU_BENCH_RACE_H
#define SUDOKU_BENCH_RACE_H

#include "jobs.h"
#include "spread.h"

enum { MAX_ENTRANTS = 16 };

typedef struct {
    const char *sudoku;
    int runs;       /* the number of rounds, in each of which every command has a turn */
    double seconds; /* a set is repeated until the last of our commands takes this long */
    uint64_t seed;
} race_rules;

/* A column of the table. */
typedef struct {
    char name[LINE_SIZE], command[COMMAND_SIZE];
    enum { OURS, PEER, UNCHECKED } kind; /* the last must only succeed, with a line a puzzle */
    const char *read_back;               /* as in a variant */

    series seconds; /* a puzzle; infinite if the command did not answer them all */
    size_t wrong;
} entrant;

typedef struct {
    int count;
    entrant entrants[MAX_ENTRANTS];
    shape *write; /* of SHAPED, or null */
    series figures[MAX_FIGURES];
} lineup;

/* Fills in the results of the entrants, and returns the number of
 * puzzles in a run, or 0 if the job skips this set. `path` is null for a job that reads nothing.
 * Dies on a wrong answer of ours. */
size_t race(const race_rules *rules, const job *task, const char *path, lineup *field);

#endif
