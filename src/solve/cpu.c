#include "solve/cpu.h"

#ifdef __x86_64__
#include <cpuid.h>
#define HAS(feature) __builtin_cpu_supports(feature)
#else
#define HAS(feature) false
#endif

bool sudoku_cpu_has_avx2(void)
{
#ifdef __x86_64__
    __builtin_cpu_init(); /* in case a constructor calls the library before the runtime's has run */
#endif
    /* The check for AVX includes XSAVE, and that for SSE 4.2 includes CRC32. */
    return HAS("sse3") && HAS("ssse3") && HAS("sse4.1") && HAS("sse4.2") && HAS("popcnt") &&
           HAS("avx") && HAS("avx2");
}

bool sudoku_cpu_has_avx512(void)
{
    return sudoku_cpu_has_avx2() && HAS("fma") && HAS("avx512f") && HAS("avx512vl") &&
           HAS("avx512bw") && HAS("avx512dq");
}

int sudoku_cpu_cache_size(void)
{
#ifdef __x86_64__
    /* AMD and Intel describe their caches alike, under different numbers. */
    const unsigned leaf = __builtin_cpu_is("amd") ? 0x8000001d : 4, first_level_data = 1 << 5 | 1;
    unsigned kind, shape, sets, unused;
    if (__get_cpuid_count(leaf, 0, &kind, &shape, &sets, &unused) &&
        (kind & 0xff) == first_level_data)
        return (int)(((shape >> 22) + 1) * ((shape & 0xfff) + 1) * (sets + 1) / 1024);
#endif
    return 0;
}
