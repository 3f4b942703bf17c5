/* The kernel for AVX2. On x86-64 the Makefile gives this file -mavx2. */
#define LANES 256
#define KERNEL sudoku_lanes_avx2
#include "solve/lanes/kernel.h"
