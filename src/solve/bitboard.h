/* solve/bitboard.h: the candidates of one puzzle, and the rules that thin them without a guess.
 *
 * A set of cells is one 128-bit vector with a band in each 32-bit word; the fourth word is zero.
 *
 *     bit   29  28 ... 20   19  18 ... 10    9   8 ... 0
 *            0  third row    0  second row   0  first row        (column 1 in the lowest bit)
 *
 * The zero after each row catches a carry, so one addition can ask a question of all nine rows. */
#ifndef SUDOKU_SOLVE_BITBOARD_H
#define SUDOKU_SOLVE_BITBOARD_H

#include "core/bits.h"
#include "core/marks.h"

typedef uint32_t bands __attribute__((vector_size(16)));

enum {
    ROW_STRIDE = 10,
    EACH_ROW = 1 | 1 << ROW_STRIDE | 1 << 2 * ROW_STRIDE, /* times a row's bits: in all three */
    WHOLE_ROW = 0777,
    WHOLE_BAND = WHOLE_ROW * EACH_ROW
};

typedef struct {
    bands places[DIGITS]; /* where each digit may stand */
    bands open;           /* cells with several candidates; kept by sudoku_bitboard_settle */
} sudoku_bitboard;

static inline bool is_empty(bands cells)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    return (((halves)cells)[0] | ((halves)cells)[1]) == 0;
}

/* Where a cell lies in the word of its band, cell / 27. */
static inline int bit_of_cell(int cell)
{
    return cell % 27 + cell % 27 / 9;
}

static inline int cell_at(int band, int bit)
{
    return 27 * band + bit - bit / ROW_STRIDE;
}

/* The board with a digit, counted from 0, placed in an open cell. */
static inline void place_digit(const sudoku_bitboard *board, int band, int bit, int digit,
                               sudoku_bitboard *out)
{
    static const bands band_start[3] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
    const bands cell = band_start[band] << bit;
    UNROLL
    for (int other = 0; other < DIGITS; other++)
        out->places[other] = board->places[other] & ~cell;
    out->places[digit] |= cell;
    out->open = board->open & ~cell;
}

/* The set of digits that a cell may take. */
static inline uint32_t digits_at(const sudoku_bitboard *board, int band, int bit)
{
    uint32_t digits = 0;
    UNROLL
    for (int digit = 0; digit < DIGITS; digit++)
        digits |= (board->places[digit][band] >> bit & 1) << digit;
    return digits;
}

void sudoku_bitboard_start(sudoku_bitboard *board, const sudoku_grid *placed,
                           const sudoku_marks *marks);

/* Removes candidates until the rules find no more. Returns false at a contradiction. If it
 * returns true and no cell is open, the board is a solution. */
bool sudoku_bitboard_settle(sudoku_bitboard *board);

/* The digits in the cells that are not open. */
void sudoku_bitboard_digits(const sudoku_bitboard *board, sudoku_grid *grid);

sudoku_marks sudoku_bitboard_candidates(const sudoku_bitboard *board);

#endif
