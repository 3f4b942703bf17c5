#include "batch/counting.h"

#include <stdlib.h>

#include "batch/pipeline.h"
#include "solve/split.h"

/* A count below this is over before a thread has started. */
enum { LARGE_COUNT = 4096 };
enum { SHARES_A_THREAD = 4, PARTS_A_SHARE = 256 };

typedef struct {
    sudoku_engine engine;
    const sudoku_grid *puzzles;
    size_t size, share_size, handed_out;
    uint64_t limit, *counts;
} counting;

typedef struct {
    size_t first, size;
} share;

static fill_result hand_out(void *block, void *context)
{
    counting *all = context;
    const size_t left = all->size - all->handed_out;
    share *mine = block;
    *mine = (share){all->handed_out, left < all->share_size ? left : all->share_size};
    all->handed_out += mine->size;
    return left == 0 ? FILLED_NOTHING : left > mine->size ? FILLED_FULL : FILLED_PARTLY;
}

static void count_share(void *block, void *context, pipeline *flow)
{
    (void)flow;
    const share *mine = block;
    const counting *all = context;
    sudoku_count_each(all->engine, all->puzzles + mine->first, mine->size, all->limit,
                      all->counts + mine->first);
}

static int share_out(counting all, int jobs)
{
    static const pipeline_stages stages = {sizeof(share), hand_out, count_share, NULL, NULL};
    all.share_size = 1 + all.size / (SHARES_A_THREAD * (size_t)jobs);
    const int threads = run_pipeline(&stages, &all, jobs);
    if (threads == 0)
        sudoku_count_each(all.engine, all.puzzles, all.size, all.limit, all.counts);
    return threads;
}

static int count_in_parts(sudoku_engine engine, int jobs, const sudoku_grid *puzzle,
                          uint64_t *count)
{
    const size_t capacity = (size_t)jobs * SHARES_A_THREAD * PARTS_A_SHARE;
    sudoku_grid *parts = calloc(capacity, sizeof *parts);
    uint64_t *counts = calloc(capacity, sizeof *counts);
    int threads = 1;
    if (parts == NULL || counts == NULL) {
        sudoku_count_each(engine, puzzle, 1, NO_LIMIT, count);
    } else {
        const size_t size = sudoku_split(puzzle, parts, capacity);
        threads = share_out((counting){engine, parts, size, .limit = NO_LIMIT, counts}, jobs);
        *count = 0;
        for (size_t i = 0; i < size; i++)
            *count += counts[i];
    }
    free(parts);
    free(counts);
    return threads;
}

int count_on_threads(sudoku_engine engine, int jobs, const sudoku_grid *puzzles, size_t size,
                     uint64_t limit, uint64_t *counts)
{
    const bool may_share = jobs > 1 && limit > LARGE_COUNT && (size > 1 || limit == NO_LIMIT);
    sudoku_count_each(engine, puzzles, size, may_share ? LARGE_COUNT : limit, counts);
    int threads = 1;
    for (size_t i = 0; may_share && i < size; i++) {
        if (counts[i] < LARGE_COUNT)
            continue;
        if (limit != NO_LIMIT)
            return share_out((counting){engine, puzzles, size, .limit = limit, counts}, jobs);
        threads = count_in_parts(engine, jobs, &puzzles[i], &counts[i]);
    }
    return threads;
}
