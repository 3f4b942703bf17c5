/* Simple colouring: the houses in which a digit has just two places join those places into nets.
 * Along a net they are true and false in turn, so one of two colours is true throughout. */
#include "explain/finder.h"

typedef struct {
    int digit;
    cell_mask colours[2];
    uint32_t houses; /* that join it */
} net;

static void spread(const sudoku_board *board, net *grown, int cell, int colour)
{
    add_cell(&grown->colours[colour], cell);
    for (int kind = BOX_KIND; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate_at(cell, grown->digit)][kind];
        const uint32_t others = board->options[at.constraint] ^ at.option;
        if (count_options(others) != 1)
            continue;
        const int next = cell_of(sudoku_members[at.constraint][lowest_bit(others)]);
        if (has_cell(cells_in_either(grown->colours[0], grown->colours[1]), next))
            continue;
        grown->houses |= bit(house_of_constraint(at.constraint));
        spread(board, grown, next, 1 - colour);
    }
}

/* A house that has two of the cells, or NONE. */
static int house_with_two(cell_mask cells)
{
    uint32_t houses = 0;
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        for (int kind = BOX_KIND; kind < KINDS; kind++) {
            if ((houses & bit(house_of(cell, kind))) != 0)
                return house_of(cell, kind);
            houses |= bit(house_of(cell, kind));
        }
    }
    return NONE;
}

static sudoku_pattern describe(const net *found, sudoku_argument argument, int first)
{
    const uint32_t digit = bit(found->digit);
    return (sudoku_pattern){argument,
                            {make_part(BASE, NO_CELLS, digit, found->houses),
                             make_part(FIRST_COLOUR, found->colours[first], digit, 0),
                             make_part(SECOND_COLOUR, found->colours[1 - first], digit, 0)}};
}

static bool try_net(const sudoku_board *board, const net *found, sudoku_sink *sink)
{
    for (int colour = 0; colour < 2; colour++) {
        const int house = house_with_two(found->colours[colour]);
        if (house == NONE)
            continue;
        sudoku_pattern wrap = describe(found, COLOUR_WRAP, colour);
        set_part(&wrap, make_part(COVER, NO_CELLS, 0, bit(house)));
        if (report_pattern(board, wrap, sink))
            return true;
    }
    return report_pattern(board, describe(found, COLOUR_TRAP, 0), sink);
}

bool sudoku_simple_colouring(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    cell_mask places[DIGITS];
    sudoku_map_digits(board, places);
    for (int digit = 0; digit < DIGITS; digit++) {
        for (cell_mask rest = places[digit]; any_cell(rest);) {
            net found = {.digit = digit};
            spread(board, &found, first_cell(rest), 0);
            rest = cells_except(rest, cells_in_either(found.colours[0], found.colours[1]));
            if (several_bits(found.houses) && try_net(board, &found, sink))
                return true;
        }
    }
    return false;
}
