/* Singles: a choice with one option left. */
#include "explain/techniques.h"

static bool place_single(const sudoku_board *board, int choice, sudoku_argument argument,
                         uint32_t houses, sudoku_hunt *hunt)
{
    const int candidate = sudoku_members[choice][lowest_bit(board->options[choice])];
    const sudoku_pattern pattern = {.argument = argument,
                                    .cells = only_cell(cell_of(candidate)),
                                    .digits = bit(digit_of(candidate)),
                                    .houses = houses};
    start_step(&hunt->step, pattern)->placed = candidate;
    return true;
}

/* The first of 81 choices that has a single option, or NONE. */
static int find_single(const sudoku_board *board, int first)
{
    for (int choice = first; choice < first + 81; choice++)
        if (count_options(board->options[choice]) == 1)
            return choice;
    return NONE;
}

bool sudoku_last_cell(const sudoku_board *board, int variant, sudoku_hunt *hunt)
{
    (void)variant;
    for (int first = FIRST_BOX; first >= FIRST_ROW; first -= 9) {
        for (int house = first; house < first + 9; house++) {
            if (board->vacancies[house] != 1)
                continue;
            int choice = house_choice(house, 0);
            while (board->options[choice] == 0)
                choice++;
            return place_single(board, choice, LAST_CELL, bit(house), hunt);
        }
    }
    return false;
}

bool sudoku_hidden_single(const sudoku_board *board, int variant, sudoku_hunt *hunt)
{
    int choice =
        find_single(board, house_choice(variant == IN_BOXES ? FIRST_BOX : FIRST_COLUMN, 0));
    if (choice == NONE && variant == IN_LINES)
        choice = find_single(board, house_choice(FIRST_ROW, 0));
    return choice != NONE &&
           place_single(board, choice, HIDDEN_SET, bit(house_of_choice(choice)), hunt);
}

bool sudoku_naked_single(const sudoku_board *board, int variant, sudoku_hunt *hunt)
{
    (void)variant;
    const int cell = find_single(board, 0);
    return cell != NONE && place_single(board, cell, NAKED_SET, 0, hunt);
}
