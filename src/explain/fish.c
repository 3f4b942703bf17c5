/* Fish: where n parallel lines keep a digit within n crossing lines, the rest of the crossing
 * lines cannot have it. Sizes 2, 3 and 4 are the X-wing, the swordfish and the jellyfish. */
#include "explain/finder.h"

typedef struct {
    sudoku_subset lines;
    int digit;
} fish;

/* Lists the fish that remove something, by their lines and then by digit. Returns how many. */
static int list_fish(const sudoku_board *board, int base, int size, bool any_size, fish *found)
{
    int total = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        uint16_t places[9];
        int unplaced = 0;
        UNROLL
        for (int line = 0; line < 9; line++) {
            places[line] = board->options[house_constraint(base + line, digit)];
            unplaced += places[line] != 0;
        }
        if (unplaced < 2 * size && !any_size)
            continue;
        sudoku_subset subsets[MOST_SUBSETS];
        const int count = sudoku_list_subsets(places, size, 0, size, subsets);
        for (int i = 0; i < count; i++) {
            if ((union_of_others(places, subsets[i].chosen) & subsets[i].covered) == 0)
                continue;
            int at = total++;
            for (; at > 0 && found[at - 1].lines.chosen > subsets[i].chosen; at--)
                found[at] = found[at - 1];
            found[at] = (fish){subsets[i], digit};
        }
    }
    return total;
}

bool sudoku_fish(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    for (int base = FIRST_COLUMN; base >= FIRST_ROW; base -= 9) {
        fish found[DIGITS * MOST_SUBSETS];
        const int count = list_fish(board, base, variant, sink->any_size, found);
        for (int i = 0; i < count; i++) {
            const uint32_t lines = found[i].lines.chosen, crossing = found[i].lines.covered;
            const sudoku_pattern pattern = {
                CONFINED,
                {make_part(BASE, NO_CELLS, bit(found[i].digit), lines << base),
                 make_part(COVER, NO_CELLS, 0, crossing << (FIRST_COLUMN - base))}};
            if (report_pattern(board, pattern, sink))
                return true;
        }
    }
    return false;
}

/* Finned fish: n base lines keep a digit within n cover lines, but for some fins in one box. Either
 * a fin is true or the fish is, so the digit goes from the cover where it runs through that box.
 *
 * Lines and the places along them are numbered 0 to 8, and sets of them are masks. */

typedef struct {
    const sudoku_board *board;
    sudoku_sink *sink;
    int size, digit;
    int first;          /* FIRST_ROW or FIRST_COLUMN: the kind of the base lines */
    uint16_t places[9]; /* of the digit in each of them */
} fish_search;

static uint32_t places_in(const fish_search *search, uint32_t lines)
{
    return union_of_others(search->places, ~lines);
}

static bool try_cover(const fish_search *search, uint32_t base, uint32_t cover)
{
    cell_mask fins = NO_CELLS;
    for (uint32_t rest = base; rest != 0;) {
        const int line = take_bit(&rest), house = search->first + line;
        if ((search->places[line] & cover) == 0)
            return false;
        fins = cells_in_either(fins, sudoku_cells_at(house, search->places[line] & ~cover));
    }
    if (!any_cell(fins))
        return false;
    const uint32_t digit = bit(search->digit), box = bit(FIRST_BOX + box_of(first_cell(fins)));
    const sudoku_pattern pattern = {
        FINNED,
        {make_part(BASE, NO_CELLS, digit, base << search->first),
         make_part(COVER, NO_CELLS, 0, cover << (FIRST_COLUMN - search->first)),
         make_part(FINS, fins, digit, box)}};
    return report_pattern(search->board, pattern, search->sink);
}

/* Tries each box as that of the fins. The cover is then all that the base has outside the box,
 * and enough of the three lines through the box to make up the number. */
static bool try_base(const fish_search *search, uint32_t base)
{
    if (count_options(places_in(search, base)) > search->size + 2)
        return false;
    for (uint32_t band = 07; band <= ALL_OPTIONS; band <<= 3) {
        const uint32_t near = places_in(search, base & band), far = places_in(search, base & ~band);
        const uint32_t victims = places_in(search, band & ~base);
        for (int shift = 0; shift < 9; shift += 3) {
            const uint32_t stack = 07U << shift, outside = far | (near & ~stack);
            if ((near & stack) == 0 || (victims & stack) == 0 ||
                count_options(outside) > search->size)
                continue;
            for (uint32_t added = 0; added < 7; added++) {
                const uint32_t cover = outside | added << shift;
                if ((outside & added << shift) == 0 && count_options(cover) == search->size &&
                    (cover & stack & victims) != 0 && try_cover(search, base, cover))
                    return true;
            }
        }
    }
    return false;
}

bool sudoku_finned_fish(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    fish_search search = {.board = board, .sink = sink, .size = variant};
    for (search.digit = 0; search.digit < DIGITS; search.digit++) {
        for (search.first = FIRST_ROW; search.first < FIRST_BOX; search.first += 9) {
            uint32_t lines = 0;
            for (int line = 0; line < 9; line++) {
                search.places[line] = (uint16_t)places_of(board, search.first + line, search.digit);
                lines |= several_bits(search.places[line]) ? bit(line) : 0;
            }
            for (uint32_t base = lines; base != 0; base = (base - 1) & lines)
                if (count_options(base) == variant && try_base(&search, base))
                    return true;
        }
    }
    return false;
}
