/* Sue de Coq: two or three cells where a line crosses a box, and a side of further cells in each.
 * The sides share no digit of the crossing, so no digit can be used twice, except one that both
 * sides have and the crossing lacks. With as many digits as cells, every one is used. */
#include "explain/finder.h"

typedef struct {
    uint16_t places, digits;
    int surplus; /* of its cells over those of its digits that the crossing lacks */
} side;

/* A side is some of the seven cells that a house has beside a crossing of two. */
typedef struct {
    int house, count;
    side sides[1 << 7];
} side_list;

/* Lists the sides with a surplus. Without one, the rest would be a naked subset. */
static void list_sides(const sudoku_board *board, int house, const sudoku_part *crossing,
                       side_list *list)
{
    uint16_t digits[9];
    sudoku_read_house(board, house, digits);
    const uint32_t taken = sudoku_places_among(house, crossing->cells);
    side all[1 << 7] = {{0}};
    int count = 1;
    list->house = house;
    list->count = 0;
    for (int place = 0; place < 9; place++) {
        if ((taken & bit(place)) != 0 || !several_bits(digits[place]))
            continue;
        for (int i = 0, before = count; i < before; i++) {
            side *wider = &all[count++];
            wider->places = (uint16_t)(all[i].places | bit(place));
            wider->digits = all[i].digits | digits[place];
            wider->surplus = count_options(wider->places) -
                             count_options(wider->digits & ~(uint32_t)crossing->digits);
            /* The other side needs two digits of the crossing. */
            if (wider->surplus > 0 && several_bits(crossing->digits & ~(uint32_t)wider->digits))
                list->sides[list->count++] = *wider;
        }
    }
}

static sudoku_part describe(sudoku_role role, const side_list *list, const side *chosen)
{
    return make_part(role, sudoku_cells_at(list->house, chosen->places), chosen->digits,
                     bit(list->house));
}

static bool try_crossing(const sudoku_board *board, int line, int box, cell_mask cells,
                         sudoku_sink *sink)
{
    const sudoku_part crossing = make_part(BASE, cells, sudoku_digits_in(board, cells), 0);
    const int spare = count_options(crossing.digits) - count_cells(cells);
    if (spare < 2)
        return false;
    side_list in_line, in_box;
    list_sides(board, line, &crossing, &in_line);
    if (in_line.count == 0)
        return false;
    list_sides(board, box, &crossing, &in_box);
    for (const side *a = in_line.sides; a < in_line.sides + in_line.count; a++) {
        for (const side *b = in_box.sides; b < in_box.sides + in_box.count; b++) {
            if ((a->digits & b->digits & crossing.digits) != 0 || a->surplus + b->surplus != spare)
                continue;
            const sudoku_part first = describe(FIRST_SET, &in_line, a),
                              second = describe(SECOND_SET, &in_box, b);
            if (!any_cell(cells_in_both(first.cells, second.cells)) &&
                report_pattern(board, (sudoku_pattern){DISJOINT_SETS, {crossing, first, second}},
                               sink))
                return true;
        }
    }
    return false;
}

bool sudoku_sue_de_coq(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    const cell_mask open = sudoku_cells_holding(board, 2, DIGITS);
    for (int line = FIRST_ROW; line < FIRST_BOX; line++) {
        const uint32_t open_places = sudoku_places_among(line, open);
        for (int start = 0; start < 9; start += 3) {
            const int box = house_of(sudoku_house_cells[line][start], BOX_KIND);
            const uint32_t shared = open_places & 07U << start;
            for (uint32_t places = shared; places != 0; places = (places - 1) & shared)
                if (several_bits(places) &&
                    try_crossing(board, line, box, sudoku_cells_at(line, places), sink))
                    return true;
        }
    }
    return false;
}
