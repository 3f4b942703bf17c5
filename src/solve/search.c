#include "solve/search.h"

#include "core/bits.h"
#include "solve/bitboard.h"
#include "solve/cover.h"

/* One early guess can doom a vast subtree in a way that the rules do not see. So after this many
 * dead ends without a solution, each branch must pass a slower but surer search before it is
 * entered. Hard proper puzzles rarely reach the first figure. */
enum { PATIENCE = 600, PATIENCE_IN_ORDER = 24 };

typedef struct {
    uint64_t found, limit;
    uint32_t dead_ends;    /* since the last solution */
    sudoku_grid *solution; /* where the first one goes, or NULL */
    sudoku_visitor *visit; /* if not NULL, it wants them all, in reading order */
    void *context;
} search;

typedef struct {
    int band, bit;
} position;

/* The first cell of a set that is not empty. */
static position first_cell(cell_set cells)
{
    const int band = cells[0] != 0 ? 0 : cells[1] != 0 ? 1 : 2;
    return (position){band, lowest_bit(cells[band])};
}

/* The open cells with two candidates; failing that with three; failing that, all of them. */
static cell_set narrowest_cells(const sudoku_bitboard *board)
{
    cell_set one = {0}, two = {0}, three = {0}, four = {0};
    UNROLL
    for (int digit = 0; digit < DIGITS; digit++) {
        four |= three & board->places[digit];
        three |= two & board->places[digit];
        two |= one & board->places[digit];
        one |= board->places[digit];
    }
    return !is_empty(two & ~three) ? two & ~three : !is_empty(two & ~four) ? two & ~four : two;
}

/* How far a digit placed in a cell (@) is likely to reach: the sum of these weights over the open
 * cells around it. Filling up a triad pays because its digits then lock the rest of the box and
 * the line. Against taking the first two-candidate cell, this saves over half of the guesses.
 *
 *      @ -1 -1   1 1 1   1 1 1
 *     -1  2  2
 *     -1  2  2
 *      1            (and so on down the column) */
static int reach(const uint32_t open[3], int band, int bit)
{
    const int row_start = bit / ROW_STRIDE * ROW_STRIDE, column_number = bit - row_start;
    const uint32_t row = (uint32_t)WHOLE_ROW << row_start;
    const uint32_t column = (uint32_t)EACH_ROW << column_number;
    const uint32_t box = 7U * EACH_ROW << column_number / 3 * 3;
    const uint32_t triads = box & (row | column), corners = box & ~triads;

    const uint64_t here = (open[band] ^ triads) & (box | row);
    const uint64_t beyond = (open[(band + 1) % 3] & column) | (open[(band + 2) % 3] & column) << 1;
    return count_bits(here | beyond << 32) + count_bits(open[band] & corners);
}

static position best_cell(const sudoku_bitboard *board)
{
    const uint32_t open[3] = {board->open[0], board->open[1], board->open[2]};
    const cell_set cells = narrowest_cells(board);
    int best = 0; /* reach, band and bit in one number, so that the maximum needs no branch */
    for (int band = 0; band < 3; band++)
        for (uint32_t rest = cells[band]; rest != 0; rest &= rest - 1) {
            const int bit = lowest_bit(rest);
            const int choice = reach(open, band, bit) << 7 | band << 5 | bit;
            best = choice > best ? choice : best;
        }
    return (position){best >> 5 & 3, best & 31};
}

static bool is_hopeless(const search *state, const sudoku_bitboard *board)
{
    if (state->dead_ends < (state->visit != NULL ? PATIENCE_IN_ORDER : PATIENCE))
        return false;
    sudoku_grid grid;
    sudoku_bitboard_digits(board, &grid);
    return state->visit != NULL ? sudoku_search_count(&grid, 1, NULL) == 0
                                : !sudoku_has_cover(&grid);
}

/* Takes a solved board, and returns whether to look for another. */
static bool record(search *state, const sudoku_bitboard *board)
{
    state->dead_ends = 0;
    if (state->visit != NULL) {
        sudoku_grid solution;
        sudoku_bitboard_digits(board, &solution);
        return state->visit(&solution, state->context);
    }
    if (state->found == 0 && state->solution != NULL)
        sudoku_bitboard_digits(board, state->solution);
    return ++state->found < state->limit;
}

/* Completes the board in every way. Returns false once enough solutions are found. */
static bool explore(search *state, sudoku_bitboard *board)
{
    if (!sudoku_bitboard_settle(board) || is_hopeless(state, board)) {
        state->dead_ends++;
        return true;
    }
    if (is_empty(board->open))
        return record(state, board);

    const position at = state->visit != NULL ? first_cell(board->open) : best_cell(board);
    static const cell_set band_start[3] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
    const cell_set cell = band_start[at.band] << at.bit;
    uint32_t digits = 0;
    UNROLL
    for (int digit = 0; digit < DIGITS; digit++)
        digits |= (board->places[digit][at.band] >> at.bit & 1) << digit;

    for (; digits != 0; digits &= digits - 1) {
        sudoku_bitboard guess;
        UNROLL
        for (int digit = 0; digit < DIGITS; digit++)
            guess.places[digit] = board->places[digit] & ~cell;
        guess.places[lowest_bit(digits)] |= cell;
        guess.open = board->open & ~cell;
        if (!explore(state, &guess))
            return false;
    }
    return true;
}

uint64_t sudoku_search_count(const sudoku_grid *puzzle, uint64_t limit, sudoku_grid *solution)
{
    search state = {.limit = limit, .solution = solution};
    sudoku_bitboard board;
    sudoku_bitboard_start(&board, puzzle);
    explore(&state, &board);
    return state.found;
}

void sudoku_search(const sudoku_grid *puzzle, sudoku_visitor *visit, void *context)
{
    search state = {.visit = visit, .context = context};
    sudoku_bitboard board;
    sudoku_bitboard_start(&board, puzzle);
    explore(&state, &board);
}
