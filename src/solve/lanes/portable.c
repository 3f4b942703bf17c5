/* The kernel for any CPU: SSE2 on x86-64, NEON on aarch64, plain words without either. */
#define LANES 128
#define KERNEL sudoku_lanes_portable
#include "solve/lanes/kernel.h"
