#include "generate/pool.h"

#include <string.h>

#include "core/grid.h"

bool sudoku_pool_meet(sudoku_pool *pool, const sudoku_grid *puzzle)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (int cell = 0; cell < CELLS; cell++)
        hash = (hash ^ puzzle->cells[cell]) * 16777619U;
    uint32_t *const slot = &pool->hashes[(hash >> 16) % REMEMBERED];
    const bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

/* Twins are puzzles that singles lead to one position. They are so many that they would crowd out
 * all others, so a second one is let in only if it is nearer. */
static bool has_twin(const sudoku_pool *pool, const sudoku_distance *distance)
{
    for (int i = 0; i < pool->size && distance->fingerprint != 0; i++) {
        const sudoku_distance *other = &pool->entries[i].distance;
        if (other->fingerprint == distance->fingerprint && !is_nearer(distance, other))
            return true;
    }
    return false;
}

void sudoku_pool_add(sudoku_pool *pool, const sudoku_pool_entry *entry)
{
    if (has_twin(pool, &entry->distance))
        return;
    if (pool->size == POOL_SIZE) {
        pool->size--;
        memmove(pool->entries, pool->entries + 1, (size_t)pool->size * sizeof *entry);
    }
    int place = pool->size++;
    for (; place > 0 && is_nearer(&pool->entries[place - 1].distance, &entry->distance); place--)
        pool->entries[place] = pool->entries[place - 1];
    pool->entries[place] = *entry;
}
