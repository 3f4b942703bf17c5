/* Pointing and claiming: where a house keeps a digit within the three cells that it shares with
 * a second house, the rest of the second house cannot have it. */
#include <assert.h>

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
    const unsigned n = (unsigned)crossing % 9;
    if (house >= FIRST_BOX && crossing >= FIRST_COLUMN)
        return 0111U << n % 3;
    return 07U << 3 * (house >= FIRST_COLUMN && house < FIRST_BOX ? n / 3 : n % 3);
}

static sudoku_pattern describe(sudoku_argument argument, cell_mask cells, int first, int second,
                               int digit)
{
    return (sudoku_pattern){argument,
                            {make_part(BASE, cells, bit(digit), bit(first)),
                             make_part(COVER, NO_CELLS, 0, bit(second))}};
}

static bool report_removals(const sudoku_board *board, int first, int second, int digit,
                            sudoku_sink *sink)
{
    return report_pattern(board, describe(CONFINED, NO_CELLS, first, second, digit), sink);
}

/* Reports a placement wherever the removals would leave the digit a single place in a house of the
 * same kind as the first. */
static bool place_directly(const sudoku_board *board, int first, int second, int digit,
                           sudoku_sink *sink)
{
    sudoku_step *step = &sink->step;
    for (int i = 0; i < 3; i++) {
        const int third = crossing_house(second, first / 9 * 9, i);
        assert(third >= 0 && third < HOUSES);
        const uint32_t places = places_of(board, third, digit);
        const uint32_t left = places & ~shared_places(third, second);
        if (left == places || count_options(left) != 1)
            continue;
        const cell_mask cells = sudoku_cells_at(first, places_of(board, first, digit));
        start_step(step, describe(DIRECTLY_CONFINED, cells, first, second, digit));
        set_part(&step->pattern,
                 make_part(LEFTOVER, sudoku_cells_at(third, left), bit(digit), bit(third)));
        step->placed = sudoku_members[house_constraint(third, digit)][lowest_bit(left)];
        if (report_step(board, sink))
            return true;
    }
    return false;
}

/* A segment is the three cells that a line shares with a box. Three lines and the three boxes
 * that they cross have nine segments:
 *
 *               box 0   box 1   box 2
 *     line 0      S       L       L       A digit of S that no B has points from the box,
 *     line 1      B       .       .       if an L has it. One that no L has is claimed
 *     line 2      B       .       .       by the line, if a B has it.
 *
 * Finds those digits for the 27 segments of the rows or of the columns, as digits[3 * house + i]
 * for the ith segment of a box (IN_BOXES) or of a line. Returns the segments that have any. */
INLINE uint32_t find_confined(const sudoku_board *board, int lines, int variant,
                              uint32_t digits[27])
{
    const int along = lines == FIRST_ROW ? 1 : 9, across = lines == FIRST_ROW ? 9 : 1;
    uint32_t found = 0;
    UNROLL
    for (int chute = 0; chute < 3; chute++) {
        uint32_t held[3][3];
        UNROLL
        for (int i = 0; i < 9; i++) {
            const uint16_t *cells =
                &board->options[(3 * chute + i / 3) * across + i % 3 * 3 * along];
            held[i / 3][i % 3] = cells[0] | cells[along] | cells[along + along];
        }
        UNROLL
        for (int i = 0; i < 9; i++) {
            const int line = i / 3, box = i % 3;
            const uint32_t in_line = held[line][(box + 1) % 3] | held[line][(box + 2) % 3];
            const uint32_t in_box = held[(line + 1) % 3][box] | held[(line + 2) % 3][box];
            const int house = lines == FIRST_ROW ? 3 * chute + box : 3 * box + chute;
            const int segment = variant == IN_BOXES ? 3 * house + line : 9 * chute + i;
            digits[segment] =
                held[line][box] & (variant == IN_BOXES ? in_line & ~in_box : in_box & ~in_line);
            found |= (uint32_t)(digits[segment] != 0) << segment;
        }
    }
    return found;
}

INLINE bool scan_lines(const sudoku_board *board, int lines, int variant, bool direct,
                       sudoku_sink *sink)
{
    uint32_t digits[27];
    for (uint32_t segments = find_confined(board, lines, variant, digits); segments != 0;) {
        const int segment = take_bit(&segments);
        const int first = (variant == IN_BOXES ? FIRST_BOX : lines) + segment / 3;
        const int second =
            crossing_house(first, variant == IN_BOXES ? lines : FIRST_BOX, segment % 3);
        while (digits[segment] != 0) {
            const int digit = take_bit(&digits[segment]);
            if (several_bits(places_of(board, first, digit)) &&
                (direct ? place_directly : report_removals)(board, first, second, digit, sink))
                return true;
        }
    }
    return false;
}

/* Each scan is inlined, so that its indexes are constants. */
bool sudoku_intersection(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    const bool direct = is_direct(sink->technique);
    if (variant == IN_BOXES)
        return scan_lines(board, FIRST_COLUMN, IN_BOXES, direct, sink) ||
               scan_lines(board, FIRST_ROW, IN_BOXES, direct, sink);
    return scan_lines(board, FIRST_COLUMN, IN_LINES, direct, sink) ||
           scan_lines(board, FIRST_ROW, IN_LINES, direct, sink);
}
