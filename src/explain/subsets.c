/* Subsets: n cells of a house that hold only n digits (naked), or n digits that have only n places
 * in a house (hidden). Each kind leaves one of the other kind in the rest of the house, so only
 * the smaller of the two counts. */
#include "explain/finder.h"

typedef struct {
    const uint16_t *masks;
    int size, found;
    sudoku_subset *subsets;
} subset_search;

/* Chooses the highest mask first, which lists the subsets in rising order. */
static void choose(subset_search *search, uint32_t among, int count, uint32_t chosen,
                   uint32_t covered)
{
    if (count == 0) {
        if (count_options(covered) == search->size)
            search->subsets[search->found++] = (sudoku_subset){(uint16_t)chosen, (uint16_t)covered};
        return;
    }
    for (uint32_t rest = among; rest != 0;) {
        const int i = take_bit(&rest);
        const uint32_t lower = among & (bit(i) - 1), wider = covered | search->masks[i];
        if (count_options(wider) <= search->size && count_options(lower) >= count - 1)
            choose(search, lower, count - 1, chosen | bit(i), wider);
    }
}

int sudoku_list_subsets(const uint16_t masks[9], int count, uint32_t seed, int size,
                        sudoku_subset subsets[MOST_SUBSETS])
{
    uint32_t among = 0;
    for (int i = 0; i < 9; i++)
        if (count_options(masks[i]) >= 2 && count_options(masks[i]) <= size)
            among |= bit(i);
    if (count_options(among) < count)
        return 0;
    subset_search search = {masks, size, 0, subsets};
    choose(&search, among, count, 0, seed);
    return search.found;
}

bool sudoku_naked_subset(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    for (int turn = 0; turn < HOUSES; turn++) {
        const int house = house_in_turn(turn);
        if (board->vacancies[house] < 2 * variant && !sink->any_size)
            continue;
        uint16_t digits[9];
        sudoku_read_house(board, house, digits);
        sudoku_subset subsets[MOST_SUBSETS];
        const int count = sudoku_list_subsets(digits, variant, 0, variant, subsets);
        for (int i = 0; i < count; i++) {
            const uint32_t places = subsets[i].chosen, held = subsets[i].covered;
            if ((union_of_others(digits, places) & held) == 0)
                continue;
            const sudoku_part base =
                make_part(BASE, sudoku_cells_at(house, places), held, bit(house));
            start_step(&sink->step, (sudoku_pattern){NAKED_SET, {base}});
            remove_digits(&sink->step, board, sudoku_cells_at(house, ALL_OPTIONS & ~places), held);
            if (report(board, sink))
                return true;
        }
    }
    return false;
}

/* Reports the step as a placement, wherever the subset leaves another digit a single place. */
static bool place_directly(const sudoku_board *board, int house, uint32_t taken, sudoku_sink *sink)
{
    sudoku_step *step = &sink->step;
    for (int digit = 0; digit < DIGITS; digit++) {
        const uint32_t places = places_of(board, house, digit), left = places & ~taken;
        if (left == places || count_options(left) != 1)
            continue;
        step->pattern.argument = DIRECT_HIDDEN_SET;
        set_part(&step->pattern,
                 make_part(LEFTOVER, sudoku_cells_at(house, left), bit(digit), bit(house)));
        step->placed = sudoku_members[house_choice(house, digit)][lowest_bit(left)];
        if (report(board, sink))
            return true;
    }
    return false;
}

static bool find_hidden(const sudoku_board *board, int size, bool direct, sudoku_sink *sink)
{
    for (int turn = 0; turn < HOUSES; turn++) {
        const int house = house_in_turn(turn);
        if (board->vacancies[house] <= (direct || sink->any_size ? size : 2 * size))
            continue;
        const uint16_t *places = &board->options[house_choice(house, 0)];
        sudoku_subset subsets[MOST_SUBSETS];
        const int count = sudoku_list_subsets(places, size, 0, size, subsets);
        for (int i = 0; i < count; i++) {
            const uint32_t digits = subsets[i].chosen, taken = subsets[i].covered;
            if ((union_of_others(places, digits) & taken) == 0)
                continue;
            const cell_mask cells = sudoku_cells_at(house, taken);
            const sudoku_part base = make_part(BASE, cells, digits, bit(house));
            start_step(&sink->step, (sudoku_pattern){HIDDEN_SET, {base}});
            if (!direct)
                remove_digits(&sink->step, board, cells, ~digits);
            if (direct ? place_directly(board, house, taken, sink) : report(board, sink))
                return true;
        }
    }
    return false;
}

bool sudoku_hidden_subset(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    return find_hidden(board, variant, false, sink);
}

bool sudoku_direct_hidden_subset(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    return find_hidden(board, variant, true, sink);
}
