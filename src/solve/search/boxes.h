/* solve/search/boxes.h: a number of nine bits for each of the nine boxes, in one vector. Each has a
 * spare bit above it, and whatever belongs to no box is zero. This is all that differs between the
 * builds of the search, so they make the same guesses in the same order. */
#ifndef SUDOKU_SOLVE_SEARCH_BOXES_H
#define SUDOKU_SOLVE_SEARCH_BOXES_H

#include <string.h>

#include "core/bits.h"
#include "core/marks.h"

/* Each band has a word of the vector, in which its boxes lie so many bits apart. */
#ifdef __AVX2__
#include <immintrin.h>
typedef uint64_t band_word;
typedef int16_t boxes __attribute__((vector_size(32)));
enum { BOX_STRIDE = 16 };
#else
typedef uint32_t band_word;
typedef uint32_t boxes __attribute__((vector_size(16)));
enum { BOX_STRIDE = 10 };
#endif
typedef band_word bands __attribute__((vector_size(sizeof(boxes))));

INLINE band_word of_stacks(band_word left, band_word middle, band_word right)
{
    return left | middle << BOX_STRIDE | right << 2 * BOX_STRIDE;
}

INLINE boxes each(band_word n)
{
    return (boxes)(bands){of_stacks(n, n, n), of_stacks(n, n, n), of_stacks(n, n, n)};
}

INLINE uint16_t in_box(boxes v, int box)
{
    return ((bands)v)[box / 3] >> box % 3 * BOX_STRIDE & EVERY_DIGIT;
}

/* Gives each box the number of the one that is 1 or 2 steps further down, going round. */
INLINE boxes along_stack(boxes v, int steps)
{
#ifdef __AVX2__
    return (boxes)(steps == 1 ? _mm256_permute4x64_epi64((__m256i)v, 0xc9)
                              : _mm256_permute4x64_epi64((__m256i)v, 0xd2));
#else
    return (boxes){v[steps], v[(steps + 1) % 3], v[(steps + 2) % 3], v[3]};
#endif
}

/* The same to the right. */
INLINE boxes along_band(boxes v, int steps)
{
#ifdef __AVX2__
    const uint64_t bytes = steps == 1 ? 0x0706010005040302 : 0x0706030201000504,
                   next = 0x0808080808080808;
    return (boxes)_mm256_shuffle_epi8((__m256i)v,
                                      (__m256i)(bands){bytes, bytes + next, bytes, bytes + next});
#else
    return (v >> steps * BOX_STRIDE | v << (3 - steps) * BOX_STRIDE) & each(EVERY_DIGIT);
#endif
}

#ifdef __AVX2__

/* All nine bits, where the number is zero. It may set spare bits too. */
INLINE boxes if_zero(boxes v)
{
    boxes zero = v == 0;
    __asm__("" : "+x"(zero)); /* or else gcc takes a slow way through the mask registers */
    return zero;
}

INLINE bool is_zero(boxes v)
{
    return _mm256_testz_si256((__m256i)v, (__m256i)v);
}

/* Where the first of the least numbers is, as 16 * box + i. They must be below 128. */
INLINE int find_least(const boxes v[9])
{
    __m256i least = _mm256_set1_epi16(-1);
    UNROLL
    for (int i = 0; i < 9; i++)
        least = _mm256_min_epu16(least, (__m256i)((v[i] << 8) + (int16_t)i));
    least |= (__m256i)(boxes){0, 16, 32, -1, 48, 64, 80, -1, 96, 112, 128, -1, -1, -1, -1, -1};
    const __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128(least), _mm256_extracti128_si256(least, 1));
    return _mm_cvtsi128_si32(_mm_minpos_epu16(half)) & 255;
}

/* Turns the grid's digits into sets, for the three places of one row of the boxes. The row's nine
 * bytes come as two words that overlap. */
INLINE void read_row(const sudoku_grid *grid, int row, boxes sets[3])
{
    const __m256i low = (__m256i)(bands){0x40201008040201ff, 0x80, 0x40201008040201ff, 0x80};
    const __m256i high =
        (__m256i)(bands){1, 0x100, 1, 0x100}; /* the two bytes of each digit's set */
    UNROLL
    for (int i = 0; i < 3; i++) {
        band_word in[3];
        UNROLL
        for (int band = 0; band < 3; band++)
            memcpy(&in[band], grid->cells + 27 * band + 9 * row + i / 2, sizeof *in);
        const boxes bytes = (boxes){0, 3, 6, 0, 8, 11, 14, 0, 0, 3, 6} + (int16_t)((i + 1) / 2);
        const __m256i digits =
            _mm256_shuffle_epi8((__m256i)(bands){in[0], in[1], in[2]}, (__m256i)(bytes * 0x101));
        sets[i] = ((boxes)_mm256_shuffle_epi8(low, digits) & each(255)) |
                  ((boxes)_mm256_shuffle_epi8(high, digits) & each(256));
    }
}

#else

INLINE boxes if_zero(boxes v)
{
    const boxes carries = (v + each(EVERY_DIGIT)) & each(EVERY_DIGIT + 1);
    return ~(carries - (carries >> DIGITS));
}

INLINE bool is_zero(boxes v)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    return (((halves)v)[0] | ((halves)v)[1]) == 0;
}

INLINE int find_least(const boxes v[9])
{
    typedef int32_t keys __attribute__((vector_size(16)));
    keys least = (keys){0} + INT32_MAX;
    UNROLL
    for (int i = 0; i < 9; i++) {
        UNROLL
        for (int stack = 0; stack < 3; stack++) {
            const keys key = (keys)(v[i] >> stack * BOX_STRIDE & 127) << 8 |
                             ((keys){0, 48, 96} + 16 * stack + i);
            least ^= (least ^ key) & (key < least);
        }
    }
    const int32_t of_two = least[0] < least[1] ? least[0] : least[1];
    return (of_two < least[2] ? of_two : least[2]) & 255;
}

INLINE void read_row(const sudoku_grid *grid, int row, boxes sets[3])
{
    static const uint16_t of_digit[] = {EVERY_DIGIT, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    UNROLL
    for (int i = 0; i < 3; i++) {
        band_word in[3];
        UNROLL
        for (int band = 0; band < 3; band++) {
            const uint8_t *const digits = grid->cells + 27 * band + 9 * row + i;
            in[band] = of_stacks(of_digit[digits[0]], of_digit[digits[3]], of_digit[digits[6]]);
        }
        sets[i] = (boxes){in[0], in[1], in[2]};
    }
}

#endif

#endif
