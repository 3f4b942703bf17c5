#include "core/random.h"

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

sudoku_random sudoku_random_stream(uint64_t seed, uint64_t index)
{
    sudoku_random root = {seed};
    return (sudoku_random){mix(sudoku_random_next(&root) + index)};
}

uint64_t sudoku_random_next(sudoku_random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return mix(random->state);
}

int sudoku_random_below(sudoku_random *random, int bound)
{
    return (int)(((sudoku_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

void sudoku_random_order(sudoku_random *random, uint8_t *order, int count)
{
    for (int i = 0; i < count; i++) {
        const int place = sudoku_random_below(random, i + 1);
        order[i] = (uint8_t)i;
        order[i] = order[place];
        order[place] = (uint8_t)i;
    }
}
