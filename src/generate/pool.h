/* generate/pool.h: the best puzzles that a climb has met and can still move from. */
#ifndef SUDOKU_GENERATE_POOL_H
#define SUDOKU_GENERATE_POOL_H

#include "generate/distance.h"

enum { POOL_SIZE = 64, REMEMBERED = 8192 };

typedef struct {
    sudoku_grid puzzle, solution;
    sudoku_distance distance;
    int first_cell, moves; /* for the climb: where its moves began, and how many it has made */
} sudoku_pool_entry;

/* Starts zeroed. */
typedef struct {
    int size;
    sudoku_pool_entry entries[POOL_SIZE]; /* the nearest last; among equals, the newest */
    uint32_t hashes[REMEMBERED];
} sudoku_pool;

/* Remembers a puzzle, and returns whether it is new. It forgets some, and may rarely be wrong. */
bool sudoku_pool_meet(sudoku_pool *pool, const sudoku_grid *puzzle);

/* Adds an entry, unless one as near has its fingerprint. In a full pool the farthest makes room. */
void sudoku_pool_add(sudoku_pool *pool, const sudoku_pool_entry *entry);

#endif
