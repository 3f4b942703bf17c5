/* solve/cpu.h: what this CPU and its operating system can run.
 *
 * The Makefile's flags for a kernel allow the compiler more than their names say, and the checks
 * here cover all of it. */
#ifndef SUDOKU_SOLVE_CPU_H
#define SUDOKU_SOLVE_CPU_H

#include <stdbool.h>

/* Whether it runs code that was built with -mavx2; with -mavx512vl -mavx512bw -mavx512dq. */
bool sudoku_cpu_has_avx2(void);
bool sudoku_cpu_has_avx512(void);

/* The size of the first-level data cache in KiB, or 0 if it is not known. This asks the CPU itself,
 * which in a virtual machine takes microseconds. */
int sudoku_cpu_cache_size(void);

#endif
