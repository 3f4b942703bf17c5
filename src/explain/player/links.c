#include "explain/player/links.h"

/* Three options in a row, and every third one: a line's boxes or a box's rows, and its columns. */
enum { RUN = 07, STRIDE = 0111 };

static void add_link(sudoku_links *links, int constraint, uint32_t from, uint32_t to, uint32_t kind)
{
    const sudoku_strong_link forth = {(uint16_t)constraint, (uint16_t)from, (uint16_t)to};
    const sudoku_strong_link back = {forth.constraint, forth.to, forth.from};
    links->ends[links->count++] =
        (sudoku_end){sudoku_node_at(constraint, from), forth, (uint16_t)kind};
    links->ends[links->count++] =
        (sudoku_end){sudoku_node_at(constraint, to), back, (uint16_t)kind};
}

/* A mask with a bit for each of the three runs, or strides, that hold some of the options. */
static uint32_t thirds_used(uint32_t options, uint32_t third)
{
    const int step = third == RUN ? 3 : 1;
    return (uint32_t)((options & third) != 0) | (uint32_t)((options & third << step) != 0) << 1 |
           (uint32_t)((options & third << 2 * step) != 0) << 2;
}

/* Adds a link if the options, three or more, lie in just two runs or just two strides. */
static void add_split(sudoku_links *links, int constraint, uint32_t options, uint32_t third,
                      uint32_t kinds)
{
    const uint32_t used = thirds_used(options, third);
    if (count_options(used) != 2)
        return;
    const uint32_t from = options & third << lowest_bit(used) * (third == RUN ? 3 : 1);
    const uint32_t to = options & ~from;
    const bool in_box = house_of_constraint(constraint) >= FIRST_BOX;
    const uint32_t kind =
        in_box && !(several_bits(from) && several_bits(to)) ? CROSS_LINK : GROUP_LINK;
    if ((kinds & kind) != 0)
        add_link(links, constraint, from, to, kind);
}

/* Adds a link if a box's places reach into all its rows and columns, yet lie in one of each. */
static void add_cross(sudoku_links *links, int constraint, uint32_t places)
{
    if (thirds_used(places, RUN) != 7 || thirds_used(places, STRIDE) != 7)
        return;
    for (int centre = 0; centre < 9; centre++) {
        const uint32_t row = places & (uint32_t)RUN << centre / 3 * 3;
        const uint32_t column = places & (uint32_t)STRIDE << centre % 3;
        if ((row | column) == places)
            add_link(links, constraint, row, column, CROSS_LINK);
    }
}

/* Whether a box's two places are also all that one of its lines has. */
static bool is_line_link(const sudoku_board *board, int constraint)
{
    uint32_t options = board->options[constraint];
    const sudoku_membership *first =
        sudoku_memberships[sudoku_members[constraint][take_bit(&options)]];
    const sudoku_membership *second =
        sudoku_memberships[sudoku_members[constraint][take_bit(&options)]];
    for (int kind = ROW_KIND; kind < KINDS; kind++)
        if (first[kind].constraint == second[kind].constraint &&
            count_options(board->options[first[kind].constraint]) == 2)
            return true;
    return false;
}

/* Adds the links of the 81 constraints from `first` on, whose pairs of candidates are of one kind.
 */
static void add_links(sudoku_links *links, const sudoku_board *board, int first, uint32_t kind,
                      uint32_t kinds)
{
    const uint32_t grouped = kind == CELL_LINK  ? 0
                             : kind == BOX_LINK ? CROSS_LINK | GROUP_LINK
                                                : GROUP_LINK;
    if ((kinds & (kind | grouped)) == 0)
        return;
    for (int constraint = first; constraint < first + 81; constraint++) {
        const uint32_t options = board->options[constraint],
                       lowest = bit(lowest_bit(options | bit(9)));
        if (count_options(options) == 2) {
            if ((kinds & kind) != 0 && !(kind == BOX_LINK && is_line_link(board, constraint)))
                add_link(links, constraint, lowest, options ^ lowest, kind);
        } else if (count_options(options) > 2 && (kinds & grouped) != 0) {
            add_split(links, constraint, options, RUN, kinds);
            if (kind == BOX_LINK)
                add_split(links, constraint, options, STRIDE, kinds);
            if (kind == BOX_LINK && (kinds & CROSS_LINK) != 0)
                add_cross(links, constraint, options);
        }
    }
}

static void link_weakly(sudoku_links *links, int a, int b)
{
    if (b == other_end(a))
        return;
    add_end(&links->weak[a], b);
    add_end(&links->weak[b], a);
}

/* Compares each end with the earlier ones of its digit and of its cell, kept as linked lists. */
static void find_weak_links(sudoku_links *links, bool in_cells)
{
    int last_of_digit[DIGITS], last_of_cell[CELLS];
    int before_in_digit[MOST_ENDS], before_in_cell[MOST_ENDS];
    for (int i = 0; i < CELLS; i++)
        last_of_cell[i] = last_of_digit[i % DIGITS] = NONE;
    for (int end = 0; end < links->count; end++) {
        const sudoku_node *node = &links->ends[end].node;
        links->weak[end] = (end_set){{0}};
        before_in_digit[end] = last_of_digit[node->digit];
        last_of_digit[node->digit] = end;
        for (int other = before_in_digit[end]; other != NONE; other = before_in_digit[other])
            if (!any_cell(cells_except(links->ends[other].node.cells, node->peers)))
                link_weakly(links, end, other);
        if (!in_cells || node->cell == NONE)
            continue;
        before_in_cell[end] = last_of_cell[node->cell];
        last_of_cell[node->cell] = end;
        for (int other = before_in_cell[end]; other != NONE; other = before_in_cell[other])
            if (links->ends[other].node.digit != node->digit)
                link_weakly(links, end, other);
    }
}

void sudoku_find_links(sudoku_links *links, const sudoku_board *board, uint32_t kinds,
                       bool in_cells)
{
    links->count = 0;
    add_links(links, board, 0, CELL_LINK, kinds);
    add_links(links, board, house_constraint(FIRST_ROW, 0), ROW_LINK, kinds);
    add_links(links, board, house_constraint(FIRST_COLUMN, 0), COLUMN_LINK, kinds);
    add_links(links, board, house_constraint(FIRST_BOX, 0), BOX_LINK, kinds);
    links->words = (links->count + 63) / 64;
    find_weak_links(links, in_cells);
}
