/* core/random.h: seeded random numbers (SplitMix64), the same on every machine. */
#ifndef SUDOKU_CORE_RANDOM_H
#define SUDOKU_CORE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} sudoku_random;

/* Stream number `index` of a seed. With a stream for each puzzle, a result does not depend on
 * which thread or batch made it. */
sudoku_random sudoku_random_stream(uint64_t seed, uint64_t index);

uint64_t sudoku_random_next(sudoku_random *random);

/* A number from 0 to bound - 1. */
int sudoku_random_below(sudoku_random *random, int bound);

/* Fills `order` with 0 to count - 1 in a random order. */
void sudoku_random_order(sudoku_random *random, uint8_t *order, int count);

#endif
