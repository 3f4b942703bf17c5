/* Unique rectangles and loops.
 *
 * Take a closed path of cells that all hold the digits a and b, with one odd and one even cell in
 * every house that it touches. Were they all a or b, swapping the two would give a second
 * solution. So one of the roof cells, those with extra digits, must take an extra. */
#include <limits.h>

#include "explain/techniques.h"

typedef struct {
    const sudoku_board *board;
    int start;
    uint32_t pair;
    int best_cost; /* of `best`: by rating, then by type */
    sudoku_step *best;
} loop_search;

typedef struct {
    cell_set cells, roofs;
    int length, roof_count;
    uint32_t extras;
    uint32_t houses[2]; /* touched by the even cells, and by the odd ones */
} path;

/* Keeps a step if it is the best so far. `surcharge` is what it costs above a plain loop. */
static void offer(loop_search *search, sudoku_step *step, int type, int surcharge)
{
    const int length = count_cells(step->pattern.cells);
    step->technique = length == 4 ? "unique rectangle" : "unique loop";
    step->rating = (length >= 10 ? 50 : 43 + length / 2) + surcharge;
    if (10 * step->rating + type < search->best_cost) {
        search->best_cost = 10 * step->rating + type;
        *search->best = *step;
    }
}

/* Type 3: the two roof cells act as one cell that holds the extras, in a naked subset. */
static void try_naked(loop_search *search, sudoku_pattern loop, int house, int size)
{
    const uint32_t roofs = sudoku_places_among(house, loop.others);
    uint16_t digits[9];
    sudoku_read_house(search->board, house, digits);
    uint32_t in_both_roofs = ALL_OPTIONS;
    for (uint32_t rest = roofs; rest != 0;) {
        const int roof = take_bit(&rest);
        in_both_roofs &= digits[roof];
        digits[roof] = 0;
    }
    sudoku_subset subsets[MOST_SUBSETS];
    const int count = sudoku_list_subsets(digits, size - 1, loop.extras, size, subsets);
    for (int i = 0; i < count; i++) {
        const uint32_t partners = subsets[i].chosen;
        loop.argument = LOOP_NAKED_SET;
        loop.partners = sudoku_cells_at(house, partners);
        loop.locked = subsets[i].covered;
        if ((loop.locked & ~in_both_roofs & ~union_of_others(digits, ~partners)) != 0)
            continue;
        const cell_set rest = sudoku_cells_at(house, ALL_OPTIONS & ~partners & ~roofs);
        sudoku_step step;
        if (remove_digits(start_step(&step, loop), search->board, rest, loop.locked))
            offer(search, &step, 3, size - 1);
    }
}

/* Type 3 again: they act as one place for a and b, in a hidden subset. */
static void try_hidden(loop_search *search, sudoku_pattern loop, int house, int size)
{
    const uint32_t roofs = sudoku_places_among(house, loop.others);
    uint16_t places[DIGITS] = {0};
    uint32_t of_pair = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        if ((loop.digits & bit(digit)) != 0)
            of_pair |= places_of(search->board, house, digit) & ~roofs;
        else if ((loop.extras & bit(digit)) == 0)
            places[digit] = (uint16_t)places_of(search->board, house, digit);
    }
    sudoku_subset subsets[MOST_SUBSETS];
    const int count = sudoku_list_subsets(places, size - 2, of_pair, size - 1, subsets);
    for (int i = 0; i < count; i++) {
        loop.argument = LOOP_HIDDEN_SET;
        loop.partners = sudoku_cells_at(house, subsets[i].covered);
        loop.locked = loop.digits | subsets[i].chosen;
        sudoku_step step;
        if (remove_digits(start_step(&step, loop), search->board, loop.partners, ~loop.locked))
            offer(search, &step, 3, size - 2);
    }
}

/* Type 4: one of the two roof cells must be a, so neither can be b. */
static void try_locked_digit(loop_search *search, sudoku_pattern loop, int house, int digit)
{
    if (places_of(search->board, house, digit) != sudoku_places_among(house, loop.others))
        return;
    loop.argument = LOOP_LOCKED_DIGIT;
    loop.locked = bit(digit);
    loop.houses = bit(house);
    sudoku_step step;
    remove_digits(start_step(&step, loop), search->board, loop.others, loop.digits & ~loop.locked);
    offer(search, &step, 4, 0);
}

static void try_two_roofs(loop_search *search, sudoku_pattern loop)
{
    cell_set roofs = loop.others;
    const int first = take_cell(&roofs), second = take_cell(&roofs);
    int shared[SEATS], count = 0;
    for (int seat = BOX_SEAT; seat < SEATS; seat++)
        if (house_of(first, seat) == house_of(second, seat))
            shared[count++] = house_of(first, seat);

    for (int size = count_options(loop.extras); several_bits(loop.extras) && size <= 4; size++) {
        for (int i = 0; i < count; i++) {
            loop.houses = bit(shared[i]);
            if (search->board->vacancies[shared[i]] >= 2 * size)
                try_naked(search, loop, shared[i], size);
            if (search->board->vacancies[shared[i]] > 2 * size)
                try_hidden(search, loop, shared[i], size);
        }
    }
    for (uint32_t rest = loop.digits; rest != 0;) {
        const int digit = take_bit(&rest);
        for (int i = 0; i < count; i++)
            try_locked_digit(search, loop, shared[i], digit);
    }
}

static void try_loop(loop_search *search, const path *closed)
{
    const sudoku_pattern loop = {.argument =
                                     closed->roof_count == 1 ? LOOP_ONE_ROOF : LOOP_ONE_EXTRA,
                                 .cells = closed->cells,
                                 .others = closed->roofs,
                                 .digits = search->pair,
                                 .extras = closed->extras};
    sudoku_step step;
    start_step(&step, loop);
    if (closed->roof_count == 1) {
        remove_digits(&step, search->board, loop.others, loop.digits);
        offer(search, &step, 1, 0);
    } else if (count_options(loop.extras) == 1 &&
               remove_digits(&step, search->board, sudoku_common_peers(loop.others), loop.extras)) {
        offer(search, &step, 2, 0);
    }
    if (closed->roof_count == 2)
        try_two_roofs(search, loop);
}

/* Adds a cell, reached through a house of the kind `came_by`, and tries every way on. */
static void extend(loop_search *search, path so_far, int cell, int came_by)
{
    const uint32_t houses = bit(house_of(cell, BOX_SEAT)) | bit(house_of(cell, ROW_SEAT)) |
                            bit(house_of(cell, COLUMN_SEAT));
    if ((so_far.houses[so_far.length % 2] & houses) != 0)
        return;
    so_far.houses[so_far.length++ % 2] |= houses;
    add_cell(&so_far.cells, cell);
    if (search->board->options[cell] != search->pair) {
        add_cell(&so_far.roofs, cell);
        so_far.extras |= search->board->options[cell] & ~search->pair;
        if (++so_far.roof_count > 2 && several_bits(so_far.extras))
            return;
    }
    for (int seat = BOX_SEAT; seat < SEATS; seat++) {
        const int house = house_of(cell, seat);
        uint32_t places = seat == came_by ? 0 : ALL_OPTIONS;
        for (uint32_t rest = search->pair; rest != 0;)
            places &= places_of(search->board, house, take_bit(&rest));
        while (places != 0) {
            const int next = sudoku_house_cells[house][take_bit(&places)];
            if (next == search->start && so_far.houses[0] == so_far.houses[1])
                try_loop(search, &so_far);
            else if (!has_cell(so_far.cells, next))
                extend(search, so_far, next, seat);
        }
    }
}

bool sudoku_unique_loop(const sudoku_board *board, int variant, sudoku_hunt *hunt)
{
    (void)variant;
    loop_search search = {.board = board, .best_cost = INT_MAX, .best = &hunt->step};
    for (cell_set starts = sudoku_cells_holding(board, 2, 2); any_cell(starts);) {
        search.start = take_cell(&starts);
        search.pair = board->options[search.start];
        extend(&search, (path){0}, search.start, NONE);
    }
    return search.best_cost != INT_MAX;
}
