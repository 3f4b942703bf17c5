/* Pointing and claiming: where a house keeps a digit within the three cells that it shares with
 * a second house, the rest of the second house cannot have it. */
#include "explain/finder.h"

/* The i-th of the three houses that cross a box or a line, among the nine from `first` on. */
static int crossing_house(int house, int first, int i)
{
    const int n = house % 9;
    if (first == FIRST_BOX)
        return FIRST_BOX + (house < FIRST_COLUMN ? n / 3 * 3 + i : n / 3 + 3 * i);
    return first + 3 * (first == FIRST_ROW ? n / 3 : n % 3) + i;
}

/* The places of a house that a crossing house shares. */
static uint32_t shared_places(int house, int crossing)
{
    const int n = crossing % 9;
    if (house >= FIRST_BOX && crossing >= FIRST_COLUMN)
        return 0111U << n % 3;
    return 07U << 3 * (house >= FIRST_COLUMN && house < FIRST_BOX ? n / 3 : n % 3);
}

/* Reports the step as a placement, wherever its removals would leave the digit a single place in a
 * house of the same kind as the first. */
static bool place_directly(const sudoku_board *board, int first, int second, int digit,
                           sudoku_sink *sink)
{
    sudoku_step *step = &sink->step;
    for (int i = 0; i < 3; i++) {
        const int third = crossing_house(second, first / 9 * 9, i);
        const uint32_t places = places_of(board, third, digit);
        const uint32_t left = places & ~shared_places(third, second);
        if (left == places || count_options(left) != 1)
            continue;
        step->pattern.argument = DIRECTLY_CONFINED;
        set_part(&step->pattern,
                 make_part(LEFTOVER, sudoku_cells_at(third, left), bit(digit), bit(third)));
        step->placed = sudoku_members[house_choice(third, digit)][lowest_bit(left)];
        if (report(board, sink))
            return true;
    }
    return false;
}

static bool cross(const sudoku_board *board, int first, int second, bool direct, sudoku_sink *sink)
{
    const uint32_t rest_of_first = ~shared_places(first, second);
    const uint32_t rest_of_second = ~shared_places(second, first);
    for (int digit = 0; digit < DIGITS; digit++) {
        const uint32_t places = places_of(board, first, digit);
        if ((places & rest_of_first) != 0 || !several_bits(places))
            continue;
        const uint32_t victims = places_of(board, second, digit) & rest_of_second;
        if (victims == 0)
            continue;
        const sudoku_part base =
            make_part(BASE, sudoku_cells_at(first, places), bit(digit), bit(first));
        const sudoku_part cover = make_part(COVER, NO_CELLS, 0, bit(second));
        start_step(&sink->step, (sudoku_pattern){CONFINED, {base, cover}});
        if (!direct)
            add_options(&sink->step.removed, house_choice(second, digit), victims);
        if (direct ? place_directly(board, first, second, digit, sink) : report(board, sink))
            return true;
    }
    return false;
}

static bool scan(const sudoku_board *board, int variant, bool direct, sudoku_sink *sink)
{
    for (int lines = FIRST_COLUMN; lines >= FIRST_ROW; lines -= 9) {
        const int firsts = variant == IN_BOXES ? FIRST_BOX : lines;
        const int seconds = variant == IN_BOXES ? lines : FIRST_BOX;
        for (int first = firsts; first < firsts + 9; first++)
            for (int i = 0; i < 3; i++)
                if (cross(board, first, crossing_house(first, seconds, i), direct, sink))
                    return true;
    }
    return false;
}

bool sudoku_intersection(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    return scan(board, variant, false, sink);
}

bool sudoku_direct_intersection(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    return scan(board, variant, true, sink);
}
