#include "solve/needs.h"

#include <limits.h>

/* A small number for each digit; the last seven are unused. */
typedef uint8_t by_digit __attribute__((vector_size(16)));

/* An option's impact is how much it rules out: the other digits of its cell, and its digit in the
 * cell's houses. Taking a digit from a cell counts for more, the fewer that cell has left. */
enum { IMPACT_IN_OWN_CELL = 3 };
static const uint8_t impact_of_losing_one_of[DIGITS + 1] = {0, 0, 5, 2, 1, 1, 1, 1, 1, 1};

/* The work that is left after an option is taken to be WORK / impact. */
enum { WORK = 1 << 16 };

typedef struct {
    by_digit impact[CELLS];  /* 0 where the digit is no option */
    by_digit places[HOUSES]; /* how many options the house has for the digit */
    uint8_t digits[CELLS];   /* how many the cell has */
} survey;

/* All ones for each digit of the set. */
static by_digit spread(uint32_t digits)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    const uint64_t each_byte = UINT64_MAX / UINT8_MAX;
    const by_digit copies =
        (by_digit)(halves){(digits & 255) * each_byte, (digits >> 8) * each_byte};
    const by_digit own_bit = {1, 2, 4, 8, 16, 32, 64, 128, 1};
    return (by_digit)((copies & own_bit) != 0);
}

static void take_survey(const sudoku_bitboard *board, survey *out)
{
    const sudoku_marks candidates = sudoku_bitboard_candidates(board);
    by_digit is_option[CELLS], loss[CELLS], in_house[HOUSES];
    for (int cell = 0; cell < CELLS; cell++) {
        out->digits[cell] = (uint8_t)count_bits(candidates.cells[cell]);
        is_option[cell] = spread(candidates.cells[cell]);
        loss[cell] = is_option[cell] & impact_of_losing_one_of[out->digits[cell]];
    }
    for (int house = 0; house < HOUSES; house++) {
        by_digit places = {0}, losses = {0};
        UNROLL
        for (int i = 0; i < 9; i++) {
            places += is_option[sudoku_house_cells[house][i]] & 1;
            losses += loss[sudoku_house_cells[house][i]];
        }
        out->places[house] = places;
        in_house[house] = losses;
    }
    for (int row = 0; row < 9; row++) {
        UNROLL
        for (int column = 0; column < 9; column++) {
            const int cell = 9 * row + column, box = row / 3 * 3 + column / 3;
            const by_digit around = in_house[FIRST_ROW + row] + in_house[FIRST_COLUMN + column] +
                                    in_house[FIRST_BOX + box] - loss[cell] - loss[cell] -
                                    loss[cell];
            const uint8_t within = (uint8_t)(IMPACT_IN_OWN_CELL * (out->digits[cell] - 1));
            out->impact[cell] = is_option[cell] & (around + within);
        }
    }
}

static int work_for(const survey *seen, int need)
{
    int work = 0;
    UNROLL
    for (int i = 0; i < 9; i++) {
        const option choice = option_for(need, i);
        const int impact = seen->impact[choice.cell][choice.digit];
        work += impact != 0 ? WORK / impact : 0;
    }
    return work;
}

/* Lists the needs that have so many options, and returns how many there are. */
static int list_needs(const survey *seen, int options, int list[NEEDS])
{
    int size = 0;
    for (int house = 0; house < HOUSES; house++) {
        UNROLL
        for (int digit = 0; digit < DIGITS; digit++)
            if (seen->places[house][digit] == options)
                list[size++] = 9 * house + digit;
    }
    UNROLL
    for (int cell = 0; cell < CELLS; cell++)
        if (seen->digits[cell] == options)
            list[size++] = FIRST_CELL_NEED + cell;
    return size;
}

int sudoku_best_need(const sudoku_bitboard *board)
{
    survey seen;
    take_survey(board, &seen);
    int narrowest[NEEDS], size = 0;
    for (int options = 2; size == 0; options++)
        size = list_needs(&seen, options, narrowest);

    int best = 0, least_work = INT_MAX;
    for (int i = 0; i < size; i++) {
        const int work = work_for(&seen, narrowest[i]);
        if (work < least_work) {
            best = narrowest[i];
            least_work = work;
        }
    }
    return best;
}
