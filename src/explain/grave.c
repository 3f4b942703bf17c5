/* The bivalue universal grave.
 *
 * If every open choice had exactly two options, taking the other option everywhere would turn a
 * solution into a second one. So where only a few extra candidates keep the board from that
 * state, one of them is true. The cells that have them are the roof cells. */
#include "explain/techniques.h"

/* Sets *bare to the board without its extras, and returns whether that is a grave. */
static bool find_grave(const sudoku_board *board, sudoku_board *bare)
{
    *bare = *board;
    for (int choice = CELLS; choice < CHOICES; choice++) {
        if (count_options(board->options[choice]) < 3)
            continue;
        int extra = NONE, count = 0;
        for (uint32_t rest = board->options[choice]; rest != 0;) {
            const int candidate = sudoku_members[choice][take_bit(&rest)];
            if (count_options(board->options[cell_of(candidate)]) >= 3) {
                extra = candidate;
                count++;
            }
        }
        if (count == 0)
            return false;
        if (count == 1)
            strike(bare, extra);
    }
    for (int choice = 0; choice < CHOICES; choice++)
        if (board->options[choice] != 0 && count_options(bare->options[choice]) != 2)
            return false;
    return true;
}

/* Type 4: a digit has no place in the house but the two roof cells, and the other takes an extra.
 */
static bool try_locked_digit(const sudoku_board *board, const sudoku_board *bare, int house,
                             sudoku_step *step)
{
    cell_set roofs = step->pattern.others;
    const int first = take_cell(&roofs), second = take_cell(&roofs);
    const uint32_t common = bare->options[first] & bare->options[second];
    if (count_options(common) != 1)
        return false;
    step->pattern.argument = GRAVE_LOCKED_DIGIT;
    step->pattern.houses = bit(house);
    step->pattern.locked = common;
    remove_digits(step, board, only_cell(first), bare->options[first] & ~common);
    return remove_digits(step, board, only_cell(second), bare->options[second] & ~common);
}

/* Type 3: the roof cells act as one cell that holds the extras, in a naked subset. */
static bool try_naked(const sudoku_board *board, int house, sudoku_step *step)
{
    const uint32_t roofs = sudoku_places_among(house, step->pattern.others);
    uint16_t digits[9];
    sudoku_read_house(board, house, digits);
    for (uint32_t rest = roofs; rest != 0;)
        digits[take_bit(&rest)] = 0;
    for (int size = 2; size <= 6; size++) {
        sudoku_subset subsets[MOST_SUBSETS];
        const int count =
            sudoku_list_subsets(digits, size - 1, step->pattern.extras, size, subsets);
        for (int i = 0; i < count; i++) {
            const uint32_t rest = ALL_OPTIONS & ~roofs & ~(uint32_t)subsets[i].chosen;
            if (!remove_digits(step, board, sudoku_cells_at(house, rest), subsets[i].covered))
                continue;
            step->pattern.argument = GRAVE_NAKED_SET;
            step->pattern.houses = bit(house);
            step->pattern.partners = sudoku_cells_at(house, subsets[i].chosen);
            step->pattern.locked = subsets[i].covered;
            step->rating = 56 + size;
            return true;
        }
    }
    return false;
}

bool sudoku_grave(const sudoku_board *board, int variant, sudoku_hunt *hunt)
{
    (void)variant;
    sudoku_board bare;
    if (!find_grave(board, &bare))
        return false;
    const cell_set roofs = sudoku_cells_holding(board, 3, DIGITS);
    const int roof_count = count_cells(roofs);
    uint32_t extras = 0;
    int roof = 0;
    for (cell_set rest = roofs; any_cell(rest);) {
        roof = take_cell(&rest);
        extras |= board->options[roof] ^ bare.options[roof];
    }
    sudoku_step *step = start_step(
        &hunt->step, (sudoku_pattern){.argument = GRAVE_EXTRAS, .others = roofs, .extras = extras});
    if (roof_count == 1)
        return remove_digits(step, board, roofs, ~extras);

    step->rating = 57;
    if (count_options(extras) == 1 &&
        remove_digits(step, board, sudoku_common_peers(roofs), extras))
        return true;
    for (int seat = BOX_SEAT; seat < SEATS; seat++) {
        const int house = house_of(roof, seat);
        if (count_options(sudoku_places_among(house, roofs)) != roof_count)
            continue;
        if ((roof_count == 2 && try_locked_digit(board, &bare, house, step)) ||
            (several_bits(extras) && try_naked(board, house, step)))
            return true;
    }
    return false;
}
