/* The kernel for any CPU: SSE2 on x86-64, NEON on aarch64, plain words without either. */
#define LANES 128
#include "solve/lanes/kernel.h"

void sudoku_lanes_portable(const sudoku_batch *batch)
{
    run_kernel(batch);
}
