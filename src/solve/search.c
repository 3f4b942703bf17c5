#include "solve/search.h"

#include "solve/cover.h"
#include "solve/needs.h"

/* One early guess can doom a vast subtree in a way that the rules do not see. So after this many
 * dead ends without a solution, each branch must pass a slower but surer search before it is
 * entered. Hard proper puzzles rarely reach the figure that applies to them. */
enum { PATIENCE = 600, PATIENCE_WITH_MARKS = 12000, PATIENCE_IN_ORDER = 24 };

typedef struct {
    uint64_t found, limit;
    uint64_t boards_left;  /* how many more it may look at */
    uint64_t dead_ends;    /* since the last solution */
    uint64_t patience;     /* in dead ends */
    bool has_marks;        /* cells may have many candidates and few digits to go by */
    sudoku_grid *solution; /* where the first one goes, or NULL */
    sudoku_visitor *visit; /* if not NULL, it wants them all, in reading order */
    void *context;
} search;

/* A cell, as a bitboard holds it. */
typedef struct {
    int band, bit;
} spot;

/* The first cell of a set that is not empty. */
static spot first_cell(bands cells)
{
    const int band = cells[0] != 0 ? 0 : cells[1] != 0 ? 1 : 2;
    return (spot){band, lowest_bit(cells[band])};
}

/* The open cells with two candidates; failing that with three; failing that, all of them. */
static bands narrowest_cells(const sudoku_bitboard *board)
{
    bands one = {0}, two = {0}, three = {0}, four = {0};
    UNROLL
    for (int digit = 0; digit < DIGITS; digit++) {
        four |= three & board->places[digit];
        three |= two & board->places[digit];
        two |= one & board->places[digit];
        one |= board->places[digit];
    }
    return !is_empty(two & ~three) ? two & ~three : !is_empty(two & ~four) ? two & ~four : two;
}

/* How much a digit placed in a cell (@) is likely to decide: the sum of these weights over the open
 * cells around it. Filling up a triad pays because its digits then lock the rest of the box and
 * the line. Against taking the first two-candidate cell, this saves over half of the guesses.
 *
 *      @ -1 -1   1 1 1   1 1 1
 *     -1  2  2
 *     -1  2  2
 *      1            (and so on down the column) */
static int impact(const uint32_t open[3], int band, int bit)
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

static spot best_cell(const sudoku_bitboard *board)
{
    const uint32_t open[3] = {board->open[0], board->open[1], board->open[2]};
    const bands cells = narrowest_cells(board);
    int best = 0; /* impact, band and bit in one number, so that the maximum needs no branch */
    for (int band = 0; band < 3; band++)
        for (uint32_t rest = cells[band]; rest != 0; rest &= rest - 1) {
            const int bit = lowest_bit(rest);
            const int choice = impact(open, band, bit) << 7 | band << 5 | bit;
            best = choice > best ? choice : best;
        }
    return (spot){best >> 5 & 3, best & 31};
}

static search counting(bool has_marks, uint64_t limit)
{
    return (search){.limit = limit,
                    .boards_left = UINT64_MAX,
                    .patience = has_marks ? PATIENCE_WITH_MARKS : PATIENCE,
                    .has_marks = has_marks};
}

static bool explore(search *state, sudoku_bitboard *board);

static bool is_hopeless(const search *state, const sudoku_bitboard *board)
{
    if (state->dead_ends < state->patience)
        return false;
    if (state->visit != NULL)
        return sudoku_search_board(board, state->has_marks, 1) == 0;
    const sudoku_marks candidates = sudoku_bitboard_candidates(board);
    return !sudoku_has_cover(&candidates);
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

static bool try_each_digit(search *state, const sudoku_bitboard *board, spot at)
{
    for (uint32_t digits = digits_at(board, at.band, at.bit); digits != 0; digits &= digits - 1) {
        sudoku_bitboard guess;
        place_digit(board, at.band, at.bit, lowest_bit(digits), &guess);
        if (!explore(state, &guess))
            return false;
    }
    return true;
}

static bool try_each_option(search *state, const sudoku_bitboard *board, int need)
{
    for (int i = 0; i < 9; i++) {
        const option choice = option_for(need, i);
        const int band = choice.cell / 27, bit = bit_of_cell(choice.cell);
        if ((board->places[choice.digit][band] >> bit & 1) == 0)
            continue;
        sudoku_bitboard guess;
        place_digit(board, band, bit, choice.digit, &guess);
        if (!explore(state, &guess))
            return false;
    }
    return true;
}

/* Completes the board in every way. Returns false once enough solutions are found, or it may look
 * at no more boards. */
static bool explore(search *state, sudoku_bitboard *board)
{
    if (state->boards_left == 0)
        return false;
    state->boards_left--;
    if (!sudoku_bitboard_settle(board) || is_hopeless(state, board)) {
        state->dead_ends++;
        return true;
    }
    if (is_empty(board->open))
        return record(state, board);
    if (state->has_marks && state->visit == NULL)
        return try_each_option(state, board, sudoku_best_need(board));
    return try_each_digit(state, board,
                          state->visit != NULL ? first_cell(board->open) : best_cell(board));
}

static void explore_position(search *state, const sudoku_grid *placed, const sudoku_marks *marks)
{
    sudoku_bitboard board;
    sudoku_bitboard_start(&board, placed, marks);
    explore(state, &board);
}

uint64_t sudoku_search_position(const sudoku_grid *placed, const sudoku_marks *marks,
                                uint64_t limit, sudoku_grid *solution)
{
    search state = counting(marks != NULL, limit);
    state.solution = solution;
    explore_position(&state, placed, marks);
    return state.found;
}

uint64_t sudoku_search_board(const sudoku_bitboard *board, bool has_marks, uint64_t limit)
{
    search state = counting(has_marks, limit);
    sudoku_bitboard copy = *board;
    explore(&state, &copy);
    return state.found;
}

uint64_t sudoku_search_within(const sudoku_grid *placed, const sudoku_marks *marks, uint64_t limit,
                              uint64_t *boards_left)
{
    search state = counting(marks != NULL, limit);
    state.boards_left = *boards_left;
    state.patience = UINT64_MAX; /* the surer search would not keep to the bound */
    explore_position(&state, placed, marks);
    *boards_left = state.boards_left;
    return state.found;
}

void sudoku_search_in_order(const sudoku_grid *placed, const sudoku_marks *marks,
                            sudoku_visitor *visit, void *context)
{
    search state = {.boards_left = UINT64_MAX,
                    .patience = PATIENCE_IN_ORDER,
                    .has_marks = marks != NULL,
                    .visit = visit,
                    .context = context};
    explore_position(&state, placed, marks);
}
