#include "solve/bitboard.h"

static const bands all_cells = {WHOLE_BAND, WHOLE_BAND, WHOLE_BAND, 0};

static void keep_marked(sudoku_bitboard *board, const sudoku_marks *marks)
{
    for (int cell = 0; cell < CELLS; cell++) {
        const uint32_t if_open = board->open[cell / 27] & 1U << bit_of_cell(cell);
        for (uint32_t erased = EVERY_DIGIT & ~marks->cells[cell]; erased != 0; erased &= erased - 1)
            board->places[lowest_bit(erased)][cell / 27] &= ~if_open;
    }
}

void sudoku_bitboard_start(sudoku_bitboard *board, const sudoku_grid *placed,
                           const sudoku_marks *marks)
{
    bands holding[DIGITS + 1] = {{0}};
    for (int column = 0; column < 9; column++) {
        UNROLL
        for (int row = 0; row < 9; row++)
            holding[placed->cells[9 * row + column]][row / 3] |= 1U << (row % 3 * ROW_STRIDE)
                                                                    << column;
    }
    for (int digit = 0; digit < DIGITS; digit++)
        board->places[digit] = holding[digit + 1] | holding[0];
    board->open = holding[0];
    if (marks != NULL)
        keep_marked(board, marks);
}

void sudoku_bitboard_digits(const sudoku_bitboard *board, sudoku_grid *grid)
{
    *grid = (sudoku_grid){{0}};
    for (int digit = 0; digit < DIGITS; digit++) {
        const bands placed = board->places[digit] & ~board->open;
        for (int band = 0; band < 3; band++)
            for (uint32_t rest = placed[band]; rest != 0; rest &= rest - 1)
                grid->cells[cell_at(band, lowest_bit(rest))] = (uint8_t)(digit + 1);
    }
}

sudoku_marks sudoku_bitboard_candidates(const sudoku_bitboard *board)
{
    sudoku_marks candidates;
    for (int bit = 0; bit < 3 * ROW_STRIDE; bit++) {
        if (bit % ROW_STRIDE == 9)
            continue;
        bands digits = {0};
        UNROLL
        for (int digit = 0; digit < DIGITS; digit++)
            digits |= (board->places[digit] >> bit & 1) << digit;
        UNROLL
        for (int band = 0; band < 3; band++)
            candidates.cells[cell_at(band, bit)] = (uint16_t)digits[band];
    }
    return candidates;
}

/* The whole of each row that holds one of the cells. */
static inline bands rows_of(bands cells)
{
    const bands carries = (cells + WHOLE_BAND) & (EACH_ROW << 9);
    return carries - (carries >> 9);
}

/* A triad is the three cells that a line shares with a box. In a band, a digit takes three of the
 * nine triads, no two in one row or box. So a triad is of use only if the four triads outside its
 * row and box have the digit on one of their diagonals. This one rule finds locked candidates and
 * hidden singles, and clears the line and box of a placed digit. */
static inline bands usable_in_bands(bands places)
{
    enum { FIRST_OF_TRIAD = 0111 * EACH_ROW };
    const bands triads = (places | places >> 1 | places >> 2) & FIRST_OF_TRIAD;
    const bands next_row = triads >> ROW_STRIDE | triads << 2 * ROW_STRIDE;
    const bands last_row = triads >> 2 * ROW_STRIDE | triads << ROW_STRIDE;
    /* `>> 3 | << 6` looks at the next box. */
    const bands diagonals =
        (next_row & (last_row >> 3 | last_row << 6)) | (last_row & (next_row >> 3 | next_row << 6));
    const bands usable = (diagonals >> 3 | diagonals << 6) & FIRST_OF_TRIAD;
    return (usable << 3) - usable;
}

static inline bands next_band(bands cells)
{
    return (bands){cells[1], cells[2], cells[0], cells[3]};
}

static inline bands next_column(bands columns)
{
    return (columns >> 1 & 0333) | (columns << 2 & 0444);
}

/* The same rule for the upright triads of each stack. */
static inline bands usable_in_stacks(bands places)
{
    const bands triads = places | places >> ROW_STRIDE | places >> 2 * ROW_STRIDE;
    const bands beside = next_column(triads);
    const bands diagonals = (triads & next_band(beside)) | (beside & next_band(triads));
    const bands usable = next_column(next_band(diagonals));
    return usable | usable << ROW_STRIDE | usable << 2 * ROW_STRIDE;
}

bool sudoku_bitboard_settle(sudoku_bitboard *board)
{
    bands *const places = board->places;
    bands open = board->open;
    for (;;) {
        bands alone[DIGITS]; /* the places that are a digit's last in their row */
        bands claimed = {0};
        UNROLL
        for (int digit = 0; digit < DIGITS; digit++) {
            bands left = places[digit];
            left &= ~(open & rows_of(left & ~open));
            left &= usable_in_bands(left);
            left &= usable_in_stacks(left);
            alone[digit] = left & ~rows_of(left & (left - EACH_ROW));
            claimed |= alone[digit];
            places[digit] = left;
        }

        bands once = {0}, twice = {0};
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
