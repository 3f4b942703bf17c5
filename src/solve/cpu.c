#include "solve/cpu.h"

#ifdef __x86_64__
#include <cpuid.h>

bool sudoku_cpu_has_avx2(void)
{
    __builtin_cpu_init(); /* in case a constructor calls the library before the runtime's has run */
    /* The check for AVX includes XSAVE, and that for SSE 4.2 includes CRC32. */
    return __builtin_cpu_supports("sse3") && __builtin_cpu_supports("ssse3") &&
           __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("sse4.2") &&
           __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("avx") &&
           __builtin_cpu_supports("avx2");
}

bool sudoku_cpu_has_avx512(void)
{
    return sudoku_cpu_has_avx2() && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512bw");
}

bool sudoku_cpu_has_f16c(void)
{
    unsigned eax, ebx, features, edx;
    __cpuid(1, eax, ebx, features, edx);
    return (features & bit_F16C) != 0;
}

int sudoku_cpu_cache_size(void)
{
    /* AMD and Intel describe their caches alike, under different numbers. */
    const unsigned leaf = __builtin_cpu_is("amd") ? 0x8000001d : 4;
    const unsigned first_level_data = 1 << 5 | 1;
    unsigned kind, shape, sets, unused;
    if (!__get_cpuid_count(leaf, 0, &kind, &shape, &sets, &unused) ||
        (kind & 0xff) != first_level_data)
        return 0;
    const unsigned ways = (shape >> 22) + 1, line_size = (shape & 0xfff) + 1;
    return (int)(ways * line_size * (sets + 1) / 1024);
}

#else

bool sudoku_cpu_has_avx2(void)
{
    return false;
}

bool sudoku_cpu_has_avx512(void)
{
    return false;
}

bool sudoku_cpu_has_f16c(void)
{
    return false;
}

int sudoku_cpu_cache_size(void)
{
    return 0;
}

#endif
