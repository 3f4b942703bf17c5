/* cli/run/arena.h: memory for the batches of a run, which use it again and again until the end.
 *
 * A large page takes one fault where small ones take hundreds, but all of it is cleared at once. So
 * blocks share large pages only once the run has proved long. */
#ifndef SUDOKU_CLI_RUN_ARENA_H
#define SUDOKU_CLI_RUN_ARENA_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty one. */
typedef struct {
    struct arena_page *latest;
    size_t used, size; /* of that */
} arena;

/* The block must be smaller than a large page. */
void *take_block(arena *from, size_t size, bool is_one_of_many);
void free_arena(arena *all);

#endif
