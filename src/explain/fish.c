/* Fish: where n parallel lines keep a digit within n crossing lines, the rest of the crossing
 * lines cannot have it. Sizes 2, 3 and 4 are the X-wing, the swordfish and the jellyfish. */
#include "explain/techniques.h"

typedef struct {
    sudoku_subset lines;
    int digit;
} fish;

/* Lists the fish that remove something, by their lines and then by digit. Returns how many. */
static int list_fish(const sudoku_board *board, int kind, int size, fish *school)
{
    int total = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        uint16_t places[9];
        int unplaced = 0;
        for (int line = 0; line < 9; line++) {
            places[line] = board->options[house_choice(kind + line, digit)];
            unplaced += places[line] != 0;
        }
        if (unplaced < 2 * size)
            continue;
        sudoku_subset subsets[MOST_SUBSETS];
        const int count = sudoku_list_subsets(places, size, 0, size, subsets);
        for (int i = 0; i < count; i++) {
            if ((union_of_others(places, subsets[i].chosen) & subsets[i].covered) == 0)
                continue;
            int at = total++;
            for (; at > 0 && school[at - 1].lines.chosen > subsets[i].chosen; at--)
                school[at] = school[at - 1];
            school[at] = (fish){subsets[i], digit};
        }
    }
    return total;
}

static void describe(const sudoku_board *board, int kind, fish found, sudoku_step *step)
{
    const uint32_t lines = found.lines.chosen, crossing = found.lines.covered;
    start_step(step, (sudoku_pattern){.argument = CONFINED,
                                      .digits = bit(found.digit),
                                      .houses = lines << kind,
                                      .crossing = crossing << (FIRST_COLUMN - kind)});
    for (int line = 0; line < 9; line++) {
        const uint32_t places = places_of(board, kind + line, found.digit) & crossing;
        if ((lines & bit(line)) != 0)
            step->pattern.cells =
                cells_in_either(step->pattern.cells, sudoku_cells_at(kind + line, places));
        else
            add_options(&step->removed, house_choice(kind + line, found.digit), places);
    }
}

bool sudoku_fish(const sudoku_board *board, int variant, sudoku_hunt *hunt)
{
    for (int kind = FIRST_COLUMN; kind >= FIRST_ROW; kind -= 9) {
        fish school[DIGITS * MOST_SUBSETS];
        const int count = list_fish(board, kind, variant, school);
        for (int i = 0; i < count; i++) {
            describe(board, kind, school[i], &hunt->step);
            if (report(board, hunt))
                return true;
        }
    }
    return false;
}
