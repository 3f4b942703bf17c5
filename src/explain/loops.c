/* Unique rectangles and loops.
 *
 * Take a closed path of cells that all hold the digits a and b, with one odd and one even cell in
 * every house that it touches. Were they all a or b, swapping the two would give a second
 * solution. So one of the roof cells, those with extra digits, must take an extra. */
#include <limits.h>

#include "explain/finder.h"

typedef struct {
    const sudoku_board *board;
    int start;
    uint32_t pair;
    const uint16_t *places; /* in each house, of the cells that may be in a loop of that pair */
    int longest;
    sudoku_sink *sink;
    int best_cost; /* of the sink's step, if it has no visitor: by rating, then by type */
    bool stopped;  /* by the visitor */
} loop_search;

typedef struct {
    cell_mask cells, roofs;
    int length, roof_count;
    uint32_t extras;
    uint32_t houses[2]; /* touched by the even cells, and by the odd ones */
} path;

/* Hands a step that removes anything to the visitor, or else keeps it if it is the best so far.
 * `locked` may be an empty part. `surcharge` is what the step costs above a plain loop. */
static void offer(loop_search *search, const path *loop, sudoku_argument argument,
                  sudoku_part locked, int type, int surcharge)
{
    sudoku_sink *sink = search->sink;
    const int rating = (loop->length >= 10 ? 50 : 43 + loop->length / 2) + surcharge;
    if (search->stopped || 10 * rating + type >= search->best_cost)
        return;
    sudoku_step step;
    start_step(&step, (sudoku_pattern){argument,
                                       {make_part(BASE, loop->cells, search->pair, 0),
                                        make_part(ROOF, loop->roofs, loop->extras, 0), locked}});
    if (!sudoku_infer(search->board, &step))
        return;
    step.technique = loop->length == 4 ? UNIQUE_RECTANGLE : UNIQUE_LOOP;
    step.rating = rating;
    if (sink->visit != NULL) {
        search->stopped = !sink->visit(search->board, &step, sink->context);
    } else {
        search->best_cost = 10 * rating + type;
        sink->step = step;
    }
}

/* Type 3: the two roof cells act as one cell that holds the extras, in a naked subset. */
static void try_naked(loop_search *search, const path *loop, int house, int size)
{
    const uint32_t roofs = sudoku_places_among(house, loop->roofs);
    uint16_t digits[9];
    sudoku_read_house(search->board, house, digits);
    uint32_t in_both_roofs = ALL_OPTIONS;
    for (uint32_t rest = roofs; rest != 0;) {
        const int roof = take_bit(&rest);
        in_both_roofs &= digits[roof];
        digits[roof] = 0;
    }
    sudoku_subset subsets[MOST_SUBSETS];
    const int count = sudoku_list_subsets(digits, size - 1, loop->extras, size, subsets);
    for (int i = 0; i < count; i++) {
        const uint32_t partners = subsets[i].chosen, locked = subsets[i].covered;
        if ((locked & ~in_both_roofs & ~union_of_others(digits, ~partners)) != 0)
            continue;
        const cell_mask cells = sudoku_cells_at(house, partners);
        offer(search, loop, LOOP_NAKED_SET, make_part(LOCKED, cells, locked, bit(house)), 3,
              size - 1);
    }
}

/* Type 3 again: they act as one place for a and b, in a hidden subset. */
static void try_hidden(loop_search *search, const path *loop, int house, int size)
{
    const uint32_t roofs = sudoku_places_among(house, loop->roofs);
    uint16_t places[DIGITS] = {0};
    uint32_t of_pair = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        if ((search->pair & bit(digit)) != 0)
            of_pair |= places_of(search->board, house, digit) & ~roofs;
        else if ((loop->extras & bit(digit)) == 0)
            places[digit] = (uint16_t)places_of(search->board, house, digit);
    }
    sudoku_subset subsets[MOST_SUBSETS];
    const int count = sudoku_list_subsets(places, size - 2, of_pair, size - 1, subsets);
    for (int i = 0; i < count; i++) {
        const cell_mask partners = sudoku_cells_at(house, subsets[i].covered);
        const uint32_t locked = search->pair | subsets[i].chosen;
        offer(search, loop, LOOP_HIDDEN_SET, make_part(LOCKED, partners, locked, bit(house)), 3,
              size - 2);
    }
}

/* Type 4: one of the two roof cells must be a, so neither can be b. */
static void try_locked_digit(loop_search *search, const path *loop, int house, int digit)
{
    if (places_of(search->board, house, digit) == sudoku_places_among(house, loop->roofs))
        offer(search, loop, LOOP_LOCKED_DIGIT, make_part(LOCKED, NO_CELLS, bit(digit), bit(house)),
              4, 0);
}

static void try_two_roofs(loop_search *search, const path *loop)
{
    cell_mask roofs = loop->roofs;
    const int first = take_cell(&roofs), second = take_cell(&roofs);
    int shared[KINDS], count = 0;
    for (int kind = BOX_KIND; kind < KINDS; kind++)
        if (house_of(first, kind) == house_of(second, kind))
            shared[count++] = house_of(first, kind);
    if (count == 0)
        return;

    const bool any_size = search->sink->any_size;
    const int largest = any_size ? 5 : 4;
    for (int size = count_options(loop->extras); several_bits(loop->extras) && size <= largest;
         size++) {
        for (int i = 0; i < count; i++) {
            if (any_size || search->board->vacancies[shared[i]] >= 2 * size)
                try_naked(search, loop, shared[i], size);
            if (search->board->vacancies[shared[i]] > 2 * size)
                try_hidden(search, loop, shared[i], size);
        }
    }
    for (uint32_t rest = search->pair; rest != 0;) {
        const int digit = take_bit(&rest);
        for (int i = 0; i < count; i++)
            try_locked_digit(search, loop, shared[i], digit);
    }
}

/* Players call it type 5, not 2, if the roof cells of a rectangle are not in one line. */
static sudoku_argument one_extra_argument(const path *loop)
{
    cell_mask roofs = loop->roofs;
    const int first = take_cell(&roofs), second = take_cell(&roofs);
    const bool in_line = row_of(first) == row_of(second) || column_of(first) == column_of(second);
    return loop->length > 4 || (in_line && !any_cell(roofs)) ? LOOP_ONE_EXTRA : LOOP_SPREAD_EXTRA;
}

static void try_loop(loop_search *search, const path *loop)
{
    if (loop->roof_count == 1)
        offer(search, loop, LOOP_ONE_ROOF, (sudoku_part){0}, 1, 0);
    else if (count_options(loop->extras) == 1)
        offer(search, loop, one_extra_argument(loop), (sudoku_part){0}, 2, 0);
    if (loop->roof_count == 2)
        try_two_roofs(search, loop);
}

/* Adds a cell, reached through a house of the kind `came_by`, and tries every way on. */
static void extend(loop_search *search, path so_far, int cell, int came_by)
{
    so_far.houses[so_far.length++ % 2] |= houses_of(cell);
    add_cell(&so_far.cells, cell);
    if (search->board->options[cell] != search->pair) {
        add_cell(&so_far.roofs, cell);
        so_far.extras |= search->board->options[cell] & ~search->pair;
        if (++so_far.roof_count > 2 && several_bits(so_far.extras))
            return;
    }
    /* The next cell cannot be in a house that a cell of its own parity has touched. */
    const uint32_t barred = so_far.houses[so_far.length % 2];
    for (int kind = BOX_KIND; kind < KINDS; kind++) {
        const int house = house_of(cell, kind);
        const uint32_t own = sudoku_memberships[candidate_at(cell, 0)][kind].option;
        for (uint32_t places = kind == came_by ? 0 : search->places[house] & ~own; places != 0;) {
            const int next = sudoku_house_cells[house][take_bit(&places)];
            if (next == search->start && so_far.houses[0] == so_far.houses[1])
                try_loop(search, &so_far);
            else if ((houses_of(next) & barred) == 0 && !has_cell(so_far.cells, next) &&
                     so_far.length < search->longest)
                extend(search, so_far, next, kind);
        }
    }
}

/* Takes a cell out of those that may be in a loop, and any that this leaves alone in a house. */
static void drop_cell(uint16_t places[HOUSES], int cell)
{
    const sudoku_membership *at = sudoku_memberships[candidate_at(cell, 0)];
    UNROLL
    for (int kind = BOX_KIND; kind < KINDS; kind++)
        places[house_of(cell, kind)] &= (uint16_t)~at[kind].option;
    for (int kind = BOX_KIND; kind < KINDS; kind++) {
        const int house = house_of(cell, kind);
        if (count_options(places[house]) == 1)
            drop_cell(places, sudoku_house_cells[house][lowest_bit(places[house])]);
    }
}

/* A cell of a loop holds the pair, and so does another in each of its houses. */
static void find_loop_cells(const sudoku_board *board, uint32_t pair, uint16_t places[HOUSES])
{
    const int a = take_bit(&pair), b = take_bit(&pair);
    for (int house = 0; house < HOUSES; house++)
        places[house] = (uint16_t)(places_of(board, house, a) & places_of(board, house, b));
    for (int house = 0; house < HOUSES; house++)
        if (count_options(places[house]) == 1)
            drop_cell(places, sudoku_house_cells[house][lowest_bit(places[house])]);
}

bool sudoku_unique_loop(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    loop_search search = {.board = board, .longest = variant, .sink = sink, .best_cost = INT_MAX};
    uint16_t places[DIGITS][DIGITS][HOUSES]; /* by the lower digit of a pair, and the higher */
    uint32_t known[DIGITS] = {0};
    for (cell_mask starts = sudoku_cells_holding(board, 2, 2); any_cell(starts);) {
        search.start = take_cell(&starts);
        search.pair = board->options[search.start];
        const int lower = lowest_bit(search.pair), higher = lowest_bit(search.pair ^ bit(lower));
        if ((known[lower] & bit(higher)) == 0)
            find_loop_cells(board, search.pair, places[lower][higher]);
        known[lower] |= bit(higher);
        search.places = places[lower][higher];
        if ((search.places[FIRST_ROW + row_of(search.start)] & bit(column_of(search.start))) == 0)
            continue;
        extend(&search, (path){0}, search.start, NONE);
        /* That was every loop through this cell. */
        drop_cell(places[lower][higher], search.start);
    }
    return search.stopped || search.best_cost != INT_MAX;
}

/* Players know two more rectangles than the rating scale: type 6, and the hidden rectangle. In
 * both, one of the two digits has no place outside the rectangle in some of its lines. */

/* Four cells in two boxes that all hold a pair of digits, and `corner` nothing else. */
typedef struct {
    int corner, opposite;
    int beside[2];
    sudoku_part base;
} rectangle;

typedef bool rectangle_test(const sudoku_board *board, const rectangle *found, uint32_t digit,
                            sudoku_sink *sink);

static uint32_t lines_of(int cell)
{
    return bit(house_of(cell, ROW_KIND)) | bit(house_of(cell, COLUMN_KIND));
}

static bool try_diagonal(const sudoku_board *board, const rectangle *found, uint32_t digit,
                         sudoku_sink *sink)
{
    const uint32_t pair = found->base.digits;
    const uint32_t lines = lines_of(found->corner) | lines_of(found->opposite);
    if (board->options[found->opposite] != pair || board->options[found->beside[0]] == pair ||
        board->options[found->beside[1]] == pair ||
        !sudoku_lies_within(board, digit, lines, found->base.cells))
        return false;
    const cell_mask roof =
        cells_in_either(only_cell(found->beside[0]), only_cell(found->beside[1]));
    const sudoku_pattern pattern = {
        LOOP_DIAGONAL_ROOF,
        {found->base, make_part(ROOF, roof, 0, 0), make_part(LOCKED, NO_CELLS, digit, lines)}};
    return report_pattern(board, pattern, sink);
}

static bool try_hidden_corner(const sudoku_board *board, const rectangle *found, uint32_t digit,
                              sudoku_sink *sink)
{
    const uint32_t lines = lines_of(found->opposite);
    if (!sudoku_lies_within(board, digit, lines, found->base.cells))
        return false;
    const sudoku_pattern pattern = {
        LOOP_HIDDEN_CORNER,
        {found->base, make_part(PIVOT, only_cell(found->corner), found->base.digits, 0),
         make_part(LOCKED, only_cell(found->opposite), digit, lines)}};
    return report_pattern(board, pattern, sink);
}

static bool find_rectangle(const sudoku_board *board, int corner, int opposite, rectangle *found)
{
    const int in_row = 9 * row_of(corner) + column_of(opposite);
    const int in_column = 9 * row_of(opposite) + column_of(corner);
    const uint32_t pair = board->options[corner];
    if ((board->options[opposite] & board->options[in_row] & board->options[in_column] & pair) !=
            pair ||
        in_row == corner || in_column == corner ||
        (box_of(in_row) == box_of(corner)) == (box_of(in_column) == box_of(corner)))
        return false;
    *found = (rectangle){
        corner, opposite, {in_row, in_column}, make_part(BASE, only_cell(corner), pair, 0)};
    add_cell(&found->base.cells, opposite);
    add_cell(&found->base.cells, in_row);
    add_cell(&found->base.cells, in_column);
    return true;
}

bool sudoku_rectangle(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    if (variant == UNIQUE_RECTANGLE && sudoku_unique_loop(board, 4, sink))
        return true;
    rectangle_test *test = variant == UNIQUE_RECTANGLE ? try_diagonal : try_hidden_corner;
    for (cell_mask corners = sudoku_cells_holding(board, 2, 2); any_cell(corners);) {
        const int corner = take_cell(&corners);
        const uint32_t pair = board->options[corner], lower = bit(lowest_bit(pair));
        for (int opposite = 0; opposite < CELLS; opposite++) {
            rectangle found;
            if ((board->options[opposite] & pair) == pair &&
                find_rectangle(board, corner, opposite, &found) &&
                (test(board, &found, lower, sink) || test(board, &found, pair ^ lower, sink)))
                return true;
        }
    }
    return false;
}
