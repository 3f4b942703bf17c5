/* The kernel for AVX2. On x86-64 the Makefile gives this file, and no other, -mavx2. */
#define LANES 256
#include "solve/lanes/kernel.h"

void sudoku_lanes_avx2(const sudoku_batch *batch)
{
    run_kernel(batch);
}
