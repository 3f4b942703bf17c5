#include "batch/counting.h"

#include <stdlib.h>

#include "batch/pipeline.h"
#include "solve/split.h"

/* A count below this is over before a thread has started. */
enum { LARGE_COUNT = 1 << 16 };
enum { SHARES_A_THREAD = 4, PARTS_A_SHARE = 256 };

typedef struct {
    sudoku_engine engine;
    const sudoku_grid *puzzles;
    size_t size, share_size, handed_out;
    uint64_t *counts;
} counting;

typedef struct {
    size_t first, size;
} share;

static fill_result hand_out(void *job, void *context)
{
    counting *all = context;
    const size_t left = all->size - all->handed_out;
    share *mine = job;
    *mine = (share){all->handed_out, left < all->share_size ? left : all->share_size};
    all->handed_out += mine->size;
    return left == 0 ? FILLED_NOTHING : left > mine->size ? FILLED_FULL : FILLED_PARTLY;
}

static void count_share(void *job, void *context, pipeline *flow)
{
    (void)flow;
    const share *mine = job;
    const counting *all = context;
    sudoku_count_each(all->engine, all->puzzles + mine->first, mine->size, NO_LIMIT,
                      all->counts + mine->first);
}

uint64_t count_on_threads(sudoku_engine engine, int jobs, const sudoku_grid *puzzle, int *threads)
{
    static const pipeline_stages stages = {sizeof(share), hand_out, count_share, NULL, NULL};
    uint64_t count = sudoku_count_position(engine, puzzle, NULL, jobs > 1 ? LARGE_COUNT : NO_LIMIT);
    if (jobs == 1 || count < LARGE_COUNT)
        return count;

    const size_t capacity = (size_t)jobs * SHARES_A_THREAD * PARTS_A_SHARE;
    sudoku_grid *parts = calloc(capacity, sizeof *parts);
    counting all = {engine, parts, .share_size = PARTS_A_SHARE,
                    .counts = calloc(capacity, sizeof count)};
    int ran = 0;
    if (parts != NULL && all.counts != NULL) {
        all.size = sudoku_split(puzzle, parts, capacity);
        ran = run_pipeline(&stages, &all, jobs);
    }
    count = ran > 0 ? 0 : sudoku_count_position(engine, puzzle, NULL, NO_LIMIT);
    for (size_t i = 0; ran > 0 && i < all.size; i++)
        count += all.counts[i];
    *threads = ran > *threads ? ran : *threads;
    free(parts);
    free(all.counts);
    return count;
}
