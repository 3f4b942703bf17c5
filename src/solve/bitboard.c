#include "solve/bitboard.h"

#include "core/bits.h"

static const cell_set all_cells = {WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0};

void sudoku_bitboard_start(sudoku_bitboard *board, const sudoku_grid *puzzle)
{
    cell_set holding[DIGITS + 1] = {{0}};
    for (int column = 0; column < 9; column++) {
        UNROLL
        for (int row = 0; row < 9; row++)
            holding[puzzle->cells[9 * row + column]][row / 3] |= 1U << (row % 3 * ROW_STRIDE)
                                                                    << column;
    }
    for (int digit = 0; digit < DIGITS; digit++)
        board->places[digit] = holding[digit + 1] | holding[0];
    board->open = holding[0];
}

void sudoku_bitboard_digits(const sudoku_bitboard *board, sudoku_grid *grid)
{
    *grid = (sudoku_grid){{0}};
    for (int digit = 0; digit < DIGITS; digit++) {
        const cell_set placed = board->places[digit] & ~board->open;
        for (int band = 0; band < 3; band++)
            for (uint32_t rest = placed[band]; rest != 0; rest &= rest - 1) {
                const int bit = lowest_bit(rest);
                grid->cells[27 * band + bit - bit / ROW_STRIDE] = (uint8_t)(digit + 1);
            }
    }
}

/* The whole of each row that holds one of the cells. */
static inline cell_set rows_of(cell_set cells)
{
    const cell_set carries = (cells + WHOLE_BAND) & (EACH_ROW << 9);
    return carries - (carries >> 9);
}

/* A triad is the three cells that a line shares with a box. In a band, a digit takes three of the
 * nine triads, no two in one row or box. So a triad is of use only if the four triads outside its
 * row and box have the digit on one of their diagonals. This one rule finds locked candidates and
 * hidden singles, and clears the line and box of a placed digit. */
static inline cell_set usable_in_bands(cell_set places)
{
    enum { FIRST_OF_TRIAD = 0111 * EACH_ROW };
    const cell_set triads = (places | places >> 1 | places >> 2) & FIRST_OF_TRIAD;
    const cell_set next_row = triads >> ROW_STRIDE | triads << 2 * ROW_STRIDE;
    const cell_set last_row = triads >> 2 * ROW_STRIDE | triads << ROW_STRIDE;
    /* `>> 3 | << 6` looks at the next box. */
    const cell_set diagonals =
        (next_row & (last_row >> 3 | last_row << 6)) | (last_row & (next_row >> 3 | next_row << 6));
    const cell_set usable = (diagonals >> 3 | diagonals << 6) & FIRST_OF_TRIAD;
    return (usable << 3) - usable;
}

static inline cell_set next_band(cell_set cells)
{
    return (cell_set){cells[1], cells[2], cells[0], cells[3]};
}

static inline cell_set next_column(cell_set columns)
{
    return (columns >> 1 & 0333) | (columns << 2 & 0444);
}

/* The same rule for the upright triads of each stack. */
static inline cell_set usable_in_stacks(cell_set places)
{
    const cell_set triads = places | places >> ROW_STRIDE | places >> 2 * ROW_STRIDE;
    const cell_set beside = next_column(triads);
    const cell_set diagonals = (triads & next_band(beside)) | (beside & next_band(triads));
    const cell_set usable = next_column(next_band(diagonals));
    return usable | usable << ROW_STRIDE | usable << 2 * ROW_STRIDE;
}

bool sudoku_bitboard_settle(sudoku_bitboard *board)
{
    cell_set *const places = board->places;
    cell_set open = board->open;
    for (;;) {
        cell_set alone[DIGITS]; /* the places that are a digit's last in their row */
        cell_set claimed = {0};
        UNROLL
        for (int digit = 0; digit < DIGITS; digit++) {
            cell_set left = places[digit];
            left &= ~(open & rows_of(left & ~open));
            left &= usable_in_bands(left);
            left &= usable_in_stacks(left);
            alone[digit] = left & ~rows_of(left & (left - EACH_ROW));
            claimed |= alone[digit];
            places[digit] = left;
        }

        cell_set once = {0}, twice = {0};
        UNROLL
        for (int digit = 0; digit < DIGITS; digit++) {
            places[digit] &= alone[digit] | ~claimed;
            twice |= once & places[digit];
            once |= places[digit];
        }

        /* An empty cell; a cell that two digits claim; a digit placed twice in a row. */
        if (!is_empty((all_cells & ~once) | (claimed & twice) | (all_cells & ~open & ~claimed)))
            return false;
        if (is_empty(open ^ twice)) {
            board->open = open;
            return true;
        }
        open = twice;
    }
}
