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
            places[line] = board->options[house_choice(base + line, digit)];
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
