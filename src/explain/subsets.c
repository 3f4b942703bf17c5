/* Subsets: n cells of a house that hold only n digits (naked), or n digits that have only n places
 * in a house (hidden). Each kind leaves one of the other kind in the rest of the house, so only
 * the smaller of the two counts. */
#include "explain/finder.h"

typedef struct {
    const uint16_t *masks;
    int size, found;
    sudoku_subset *subsets;
} subset_search;

static inline void choose_last(subset_search *search, uint32_t among, uint32_t chosen,
                               uint32_t covered)
{
    while (among != 0) {
        const int i = take_bit(&among);
        const uint32_t wider = covered | search->masks[i];
        if (count_options(wider) == search->size)
            search->subsets[search->found++] =
                (sudoku_subset){(uint16_t)(chosen | bit(i)), (uint16_t)wider};
    }
}

static inline void choose_two(subset_search *search, uint32_t among, uint32_t chosen,
                              uint32_t covered)
{
    for (uint32_t rest = among & (among - 1); rest != 0;) {
        const uint32_t lower = among ^ rest;
        const int i = take_bit(&rest);
        const uint32_t wider = covered | search->masks[i];
        if (count_options(wider) <= search->size)
            choose_last(search, lower, chosen | bit(i), wider);
    }
}

/* Chooses three or more masks, the highest first, which lists the subsets in rising order. */
static void choose(subset_search *search, uint32_t among, int count, uint32_t chosen,
                   uint32_t covered)
{
    uint32_t rest = among;
    for (int left_over = 1; left_over < count; left_over++)
        rest &= rest - 1;
    while (rest != 0) {
        const uint32_t lower = among ^ rest;
        const int i = take_bit(&rest);
        const uint32_t wider = covered | search->masks[i];
        if (count_options(wider) > search->size)
            continue;
        if (count == 3)
            choose_two(search, lower, chosen | bit(i), wider);
        else
            choose(search, lower, count - 1, chosen | bit(i), wider);
    }
}

/* The masks that have from two to `size` bits. */
static inline uint32_t find_fitting(const uint16_t masks[9], int size)
{
    const uint32_t last_fits = (uint32_t)(count_options(masks[8]) - 2) <= (uint32_t)(size - 2);
    return which_masks(have_bits(load_masks(masks), 2, size)) | last_fits << 8;
}

INLINE int list_subsets(const uint16_t masks[9], int count, uint32_t seed, int size,
                        sudoku_subset subsets[MOST_SUBSETS])
{
    const uint32_t among = find_fitting(masks, size);
    if (count_options(among) < count)
        return 0;
    subset_search search = {masks, size, 0, subsets};
    if (count >= 3)
        choose(&search, among, count, 0, seed);
    else if (count == 2)
        choose_two(&search, among, 0, seed);
    else if (count == 1)
        choose_last(&search, among, 0, seed);
    else if (count_options(seed) == size)
        subsets[search.found++] = (sudoku_subset){0, (uint16_t)seed};
    return search.found;
}

int sudoku_list_subsets(const uint16_t masks[9], int count, uint32_t seed, int size,
                        sudoku_subset subsets[MOST_SUBSETS])
{
    return list_subsets(masks, count, seed, size, subsets);
}

/* Pairs and triples get copies of their own, in which the size is a constant. */
INLINE int list_closed(const uint16_t masks[9], int size, sudoku_subset subsets[MOST_SUBSETS])
{
    if (size == 2)
        return list_subsets(masks, 2, 0, 2, subsets);
    return size == 3 ? list_subsets(masks, 3, 0, 3, subsets)
                     : sudoku_list_subsets(masks, size, 0, size, subsets);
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
        const int count = list_closed(digits, variant, subsets);
        for (int i = 0; i < count; i++) {
            const uint32_t places = subsets[i].chosen, held = subsets[i].covered;
            if ((union_of_others(digits, places) & held) == 0)
                continue;
            const sudoku_part base =
                make_part(BASE, sudoku_cells_at(house, places), held, bit(house));
            start_step(&sink->step, (sudoku_pattern){NAKED_SET, {base}});
            /* The rating scale removes within this house alone, though sudoku_infer finds more. */
            remove_digits(&sink->step, board, sudoku_cells_at(house, ALL_OPTIONS & ~places), held);
            if (report_step(board, sink))
                return true;
        }
    }
    return false;
}

/* Reports the step as a placement, wherever the subset leaves another digit a single place. */
static bool place_directly(const sudoku_board *board, int house, uint32_t taken,
                           sudoku_pattern pattern, sudoku_sink *sink)
{
    sudoku_step *step = start_step(&sink->step, pattern);
    for (int digit = 0; digit < DIGITS; digit++) {
        const uint32_t places = places_of(board, house, digit), left = places & ~taken;
        if (left == places || count_options(left) != 1)
            continue;
        step->pattern.argument = DIRECT_HIDDEN_SET;
        set_part(&step->pattern,
                 make_part(LEFTOVER, sudoku_cells_at(house, left), bit(digit), bit(house)));
        step->placed = sudoku_members[house_constraint(house, digit)][lowest_bit(left)];
        if (report_step(board, sink))
            return true;
    }
    return false;
}

bool sudoku_hidden_subset(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    const bool direct = is_direct(sink->technique);
    for (int turn = 0; turn < HOUSES; turn++) {
        const int house = house_in_turn(turn);
        if (board->vacancies[house] <= (direct || sink->any_size ? variant : 2 * variant))
            continue;
        const uint16_t *places = &board->options[house_constraint(house, 0)];
        sudoku_subset subsets[MOST_SUBSETS];
        const int count = list_closed(places, variant, subsets);
        for (int i = 0; i < count; i++) {
            const uint32_t digits = subsets[i].chosen, taken = subsets[i].covered;
            if ((union_of_others(places, digits) & taken) == 0)
                continue;
            const sudoku_pattern pattern = {
                HIDDEN_SET, {make_part(BASE, sudoku_cells_at(house, taken), digits, bit(house))}};
            if (direct ? place_directly(board, house, taken, pattern, sink)
                       : report_pattern(board, pattern, sink))
                return true;
        }
    }
    return false;
}
