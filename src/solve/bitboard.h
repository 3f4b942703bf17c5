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

#include "core/grid.h"

typedef uint32_t cell_set __attribute__((vector_size(16)));

enum {
    ROW_STRIDE = 10,
    EACH_ROW = 1 | 1 << ROW_STRIDE | 1 << 2 * ROW_STRIDE, /* times a row's bits: in all three */
    WHOLE_ROW = 0777,
    WHOLE_BAND = WHOLE_ROW * EACH_ROW
};

typedef struct {
    cell_set places[DIGITS]; /* where each digit may stand */
    cell_set open;           /* cells with several candidates; kept by sudoku_bitboard_settle */
} sudoku_bitboard;

static inline bool is_empty(cell_set cells)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    return (((halves)cells)[0] | ((halves)cells)[1]) == 0;
}

void sudoku_bitboard_start(sudoku_bitboard *board, const sudoku_grid *puzzle);

/* Removes candidates until the rules find no more. Returns false at a contradiction. If it
 * returns true and no cell is open, the board is a solution. */
bool sudoku_bitboard_settle(sudoku_bitboard *board);

/* The digits in the cells that are not open. */
void sudoku_bitboard_digits(const sudoku_bitboard *board, sudoku_grid *grid);

#endif
