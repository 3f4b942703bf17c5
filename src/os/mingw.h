/* os/mingw.h: the two calls of C11 that mingw-w64 lacks. There the Makefile puts this at the top of
 * every file. */
#ifndef SUDOKU_OS_MINGW_H
#define SUDOKU_OS_MINGW_H

#include <malloc.h>
#include <stdlib.h>
#include <sys/timeb.h>
#include <time.h>

/* Windows cannot release aligned memory with `free`, so all memory comes from its aligned calls. */
enum { MALLOC_ALIGNMENT = 16 };
#define aligned_alloc(alignment, size) _aligned_malloc(size, alignment)
#define malloc(size) _aligned_malloc(size, MALLOC_ALIGNMENT)
#define calloc(count, size) zeroed_memory(count, size)
#define realloc(block, size) _aligned_realloc(block, size, MALLOC_ALIGNMENT)
#define free _aligned_free

static inline void *zeroed_memory(size_t count, size_t size)
{
    size_t total;
    void *block = __builtin_mul_overflow(count, size, &total) ? NULL : malloc(total);
    return block != NULL ? __builtin_memset(block, 0, total) : NULL;
}

#ifndef TIME_UTC
#define TIME_UTC 1

static inline int timespec_get(struct timespec *time, int base)
{
    struct __timeb64 now;
    _ftime64(&now);
    *time = (struct timespec){(time_t)now.time, now.millitm * 1000000L};
    return base;
}
#endif

#endif
