#include "narrate/phrase.h"

#include <string.h>

void sudoku_put_cell_names(sudoku_buffer *out, cell_mask cells, const char *conjunction)
{
    while (any_cell(cells)) {
        sudoku_put_cell(out, take_cell(&cells));
        sudoku_put_separator(out, count_cells(cells), conjunction);
    }
}

void sudoku_put_numbers(sudoku_buffer *out, uint32_t mask, const char *conjunction)
{
    while (mask != 0) {
        sudoku_put_number(out, (uint64_t)take_bit(&mask) % 9 + 1);
        sudoku_put_separator(out, count_bits(mask), conjunction);
    }
}

void sudoku_put_houses(sudoku_buffer *out, uint32_t houses)
{
    while (houses != 0) {
        const uint32_t of_a_kind = houses & (uint32_t)0x1ff << lowest_bit(houses) / 9 * 9;
        sudoku_put(out, sudoku_house_kind(lowest_bit(houses)));
        sudoku_put(out, !several_bits(of_a_kind)          ? " "
                        : lowest_bit(houses) >= FIRST_BOX ? "es "
                                                          : "s ");
        sudoku_put_numbers(out, of_a_kind, " and ");
        houses &= ~of_a_kind;
        if (houses != 0)
            sudoku_put(out, several_bits(of_a_kind) ? ", and " : " and ");
    }
}

void sudoku_put_candidates(sudoku_buffer *out, const candidate_set *set, const char *preposition,
                           const char *conjunction)
{
    cell_mask cells[DIGITS] = {0};
    uint32_t untold = 0;
    FOR_EACH_CANDIDATE (candidate, set) {
        add_cell(&cells[digit_of(candidate)], cell_of(candidate));
        untold |= bit(digit_of(candidate));
    }
    while (untold != 0) {
        const cell_mask *these = &cells[lowest_bit(untold)];
        uint32_t alike = 0;
        for (int digit = 0; digit < DIGITS; digit++)
            if (memcmp(&cells[digit], these, sizeof *these) == 0)
                alike |= bit(digit);
        sudoku_put_numbers(out, alike, conjunction);
        sudoku_put(out, preposition);
        sudoku_put_cell_names(out, *these, conjunction);
        untold &= ~alike;
        if (untold != 0)
            sudoku_putf(out, ",%s", conjunction);
    }
}
