/* core/bits.h: machine words as small sets. */
#ifndef SUDOKU_CORE_BITS_H
#define SUDOKU_CORE_BITS_H

#include <stdbool.h>
#include <stdint.h>

/* Before a short loop: unrolls it, so that its indexes are constants and its arrays registers. */
#define UNROLL _Pragma("GCC unroll 9")

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

/* For a function that must melt into its callers, so that constant arguments fold and small arrays
 * stay in registers. With a sanitizer's checks in every copy, that would take minutes to build. */
#if defined SANITIZED || defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

/* The position of the lowest set bit. There must be one. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

/* Spelled out because baseline x86-64 has no such instruction and the builtin becomes a call.
 * Compilers turn this into the instruction where there is one. */
static inline int count_bits(uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2) & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)((bits * 0x0101010101010101U) >> 56);
}

static inline bool several_bits(uint64_t bits)
{
    return (bits & (bits - 1)) != 0;
}

#endif
