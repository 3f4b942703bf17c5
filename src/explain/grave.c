/* The bivalue universal grave.
 *
 * If every open constraint had exactly two options, taking the other option everywhere would turn a
 * solution into a second one. So where only a few extra candidates keep the board from that
 * state, one of them is true. The cells that have them are the roof cells. */
#include "explain/finder.h"

/* Sets *bare to the board without its extras, and returns whether that is a grave. */
static bool find_grave(const sudoku_board *board, sudoku_board *bare)
{
    *bare = *board;
    for (int constraint = CELLS; constraint < CONSTRAINTS; constraint++) {
        if (count_options(board->options[constraint]) < 3)
            continue;
        int extra = NONE, count = 0;
        for (uint32_t rest = board->options[constraint]; rest != 0;) {
            const int candidate = sudoku_members[constraint][take_bit(&rest)];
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
    for (int constraint = 0; constraint < CONSTRAINTS; constraint++)
        if (board->options[constraint] != 0 && count_options(bare->options[constraint]) != 2)
            return false;
    return true;
}

typedef struct {
    const sudoku_board *board;
    sudoku_board bare;
    sudoku_part roof;
    sudoku_sink *sink;
} grave;

static sudoku_step *start_grave(const grave *found, sudoku_argument argument, int rating)
{
    sudoku_step *step = start_step(&found->sink->step, (sudoku_pattern){argument, {found->roof}});
    step->rating = rating;
    return step;
}

/* Type 4: a digit has no place in the house but the two roof cells, and one takes an extra. */
static bool try_locked_digit(const grave *found, int house)
{
    cell_mask roofs = found->roof.cells;
    const int first = take_cell(&roofs), second = take_cell(&roofs);
    const uint16_t *bare = found->bare.options;
    const uint32_t common = bare[first] & bare[second];
    if (count_options(common) != 1)
        return false;
    sudoku_step *step = start_grave(found, GRAVE_LOCKED_DIGIT, 57);
    set_part(&step->pattern, make_part(LOCKED, NO_CELLS, common, bit(house)));
    add_options(&step->removed, first, bare[first] & ~common);
    add_options(&step->removed, second, bare[second] & ~common);
    return report_step(found->board, found->sink);
}

/* Type 3: the roof cells act as one cell that holds the extras, in a naked subset. */
static bool try_naked(const grave *found, int house)
{
    const uint32_t roofs = sudoku_places_among(house, found->roof.cells);
    uint16_t digits[9];
    sudoku_read_house(found->board, house, digits);
    for (uint32_t rest = roofs; rest != 0;)
        digits[take_bit(&rest)] = 0;
    for (int size = 2; size <= 6; size++) {
        sudoku_subset subsets[MOST_SUBSETS];
        const int count = sudoku_list_subsets(digits, size - 1, found->roof.digits, size, subsets);
        for (int i = 0; i < count; i++) {
            const uint32_t partners = subsets[i].chosen, locked = subsets[i].covered;
            const cell_mask rest = sudoku_cells_at(house, ALL_OPTIONS & ~roofs & ~partners);
            sudoku_step *step = start_grave(found, GRAVE_NAKED_SET, 56 + size);
            set_part(&step->pattern,
                     make_part(LOCKED, sudoku_cells_at(house, partners), locked, bit(house)));
            if (remove_digits(step, found->board, rest, locked) &&
                report_step(found->board, found->sink))
                return true;
        }
    }
    return false;
}

bool sudoku_grave(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    grave found = {.board = board, .sink = sink};
    if (!find_grave(board, &found.bare))
        return false;
    const cell_mask roofs = sudoku_cells_holding(board, 3, DIGITS);
    const int roof_count = count_cells(roofs);
    uint32_t extras = 0;
    int roof = 0;
    for (cell_mask rest = roofs; any_cell(rest);) {
        roof = take_cell(&rest);
        extras |= board->options[roof] ^ found.bare.options[roof];
    }
    found.roof = make_part(ROOF, roofs, extras, 0);
    if (roof_count == 1)
        return remove_digits(start_grave(&found, GRAVE_EXTRAS, 56), board, roofs, ~extras) &&
               report_step(board, sink);

    if (count_options(extras) == 1 &&
        remove_digits(start_grave(&found, GRAVE_EXTRAS, 57), board, sudoku_common_peers(roofs),
                      extras) &&
        report_step(board, sink))
        return true;
    for (int kind = BOX_KIND; kind < KINDS; kind++) {
        const int house = house_of(roof, kind);
        if (count_options(sudoku_places_among(house, roofs)) != roof_count)
            continue;
        if ((roof_count == 2 && try_locked_digit(&found, house)) ||
            (several_bits(extras) && try_naked(&found, house)))
            return true;
    }
    return false;
}
