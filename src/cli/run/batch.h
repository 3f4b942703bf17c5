/* cli/run/batch.h: puzzles that were read together, and what the engine finds out about them at
 * once.
 *
 * The arrays of a batch are all as long as its list. The jobs of cli/run/job.h read it,
 * and each writes only to the places of its own puzzles. */
#ifndef SUDOKU_CLI_RUN_BATCH_H
#define SUDOKU_CLI_RUN_BATCH_H

#include "cli/command.h"
#include "cli/run/arena.h"
#include "cli/run/notes.h"
#include "core/grid.h"

/* The count of a puzzle that is damaged, or that the command has no need to solve. */
#define NOT_NEEDED (PENDING - 1)

typedef struct batch {
    struct batch *next; /* while it waits in a queue */
    const char *file;
    uint64_t first; /* how many puzzles came before these */
    sudoku_list puzzles;
    notes troubles; /* of the file; they are shown after the notes on its puzzles */

    /* As much as the settings need. They share one block with the list's grids and entries. */
    uint64_t *counts;       /* solutions, up to 2 or to the limit */
    sudoku_grid *solutions; /* the first, of each puzzle that has any */
    sudoku_grid *minimal;   /* each proper puzzle less the givens that it can spare */

    sudoku_batch for_engine; /* the same arrays */
} batch;

batch *new_batch(const settings *chosen, arena *memory, bool is_one_of_many);
void empty_batch(batch *input, const settings *chosen); /* before each use */
void free_batch(batch *input);                          /* takes NULL too */

/* The batch as the engine takes it. It leaves PENDING the few puzzles that could take long. */
sudoku_batch *batch_for_engine(batch *input, const settings *chosen);

/* Fills in `minimal`, once the engine has solved it. */
void dig_batch(batch *input, const settings *chosen);

/* Whether the puzzle has marks that are part of it. */
bool is_sukaku(sudoku_engine engine, const sudoku_list *puzzles, size_t i);

/* Notes that in its entry, and makes it a fault if the command cannot honour them. */
void weigh_marks(batch *input, const settings *chosen, size_t i);

/* The marks that the command honours, or NULL. */
static inline const sudoku_marks *marks_in_use(const batch *input, const settings *chosen, size_t i)
{
    return chosen->command->marks == MARKS_ALL ? marks_at(&input->puzzles, i)
                                               : sukaku_at(&input->puzzles, i);
}

/* Whether the engine has left the puzzle, or could not honour its marks. */
static inline bool is_left_over(const batch *input, const settings *chosen, size_t i)
{
    return input->counts[i] == PENDING ||
           (input->puzzles.entries[i].has_marks && input->counts[i] != NOT_NEEDED &&
            marks_in_use(input, chosen, i) != NULL);
}

/* Solves such a puzzle. */
void solve_alone(batch *input, const settings *chosen, size_t i);

/* The verdict that follows from a count up to 2. */
static inline outcome verdict_of(const sudoku_grid *puzzle, uint64_t count)
{
    sudoku_conflict conflict;
    if (count != 0)
        return count == 1 ? OUTCOME_UNIQUE : OUTCOME_MULTIPLE;
    return sudoku_find_conflict(puzzle, &conflict) ? OUTCOME_CONFLICT : OUTCOME_UNSOLVABLE;
}

#endif
