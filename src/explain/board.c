#include "explain/board.h"

#include "core/marks.h"

/* The compiler works the tables out: TIMES_81(f, 0) is f(0), f(1), ... f(80). */
#define TIMES_3(f, n) f(n), f((n) + 1), f((n) + 2)
#define TIMES_9(f, n) TIMES_3(f, n), TIMES_3(f, (n) + 3), TIMES_3(f, (n) + 6)
#define TIMES_27(f, n) TIMES_9(f, n), TIMES_9(f, (n) + 9), TIMES_9(f, (n) + 18)
#define TIMES_81(f, n) TIMES_27(f, n), TIMES_27(f, (n) + 27), TIMES_27(f, (n) + 54)
#define TIMES_243(f, n) TIMES_81(f, n), TIMES_81(f, (n) + 81), TIMES_81(f, (n) + 162)
#define TIMES_729(f) TIMES_243(f, 0), TIMES_243(f, 243), TIMES_243(f, 486)

/* Box and place in the box from row and column, and also row and column from box and place. */
#define MAJOR(a, b) ((a) / 3 * 3 + (b) / 3)
#define MINOR(a, b) ((a) % 3 * 3 + (b) % 3)

/* clang-format off */
#define IN_HOUSE(house, digit, place) {CELLS + 9 * (house) + (digit), 1 << (place)}
#define MEMBERSHIPS_AT(row, column, digit) {                              \
    {9 * (row) + (column), 1 << (digit)},                           \
    IN_HOUSE(FIRST_BOX + MAJOR(row, column), digit, MINOR(row, column)),\
    IN_HOUSE(FIRST_ROW + (row), digit, column),                         \
    IN_HOUSE(FIRST_COLUMN + (column), digit, row)}
#define MEMBERSHIPS_OF(n) MEMBERSHIPS_AT((n) / 81, (n) / 9 % 9, (n) % 9)

#define MEMBERS(f, n) {f(n, 0), f(n, 1), f(n, 2), f(n, 3), f(n, 4), f(n, 5), f(n, 6), f(n, 7), f(n, 8)}
#define HOUSES_OF(n) {0, FIRST_BOX + MAJOR((n) / 9, (n) % 9), FIRST_ROW + (n) / 9, FIRST_COLUMN + (n) % 9}
/* clang-format on */
#define IN_CELL(n, i) (9 * (n) + (i))
#define IN_ROW(n, i) ((n) / 9 * 81 + 9 * (i) + (n) % 9)
#define IN_COLUMN(n, i) (81 * (i) + (n))
#define IN_BOX(n, i) (81 * MAJOR((n) / 9, i) + 9 * MINOR((n) / 9, i) + (n) % 9)
#define OF_CELL(n) MEMBERS(IN_CELL, n)
#define OF_ROW(n) MEMBERS(IN_ROW, n)
#define OF_COLUMN(n) MEMBERS(IN_COLUMN, n)
#define OF_BOX(n) MEMBERS(IN_BOX, n)

#define COUNTS_8(n) (n), (n) + 1, (n) + 1, (n) + 2, (n) + 1, (n) + 2, (n) + 2, (n) + 3
#define COUNTS_32(n) COUNTS_8(n), COUNTS_8((n) + 1), COUNTS_8((n) + 1), COUNTS_8((n) + 2)
#define COUNTS_128(n) COUNTS_32(n), COUNTS_32((n) + 1), COUNTS_32((n) + 1), COUNTS_32((n) + 2)

const sudoku_membership sudoku_memberships[CANDIDATES][KINDS] = {TIMES_729(MEMBERSHIPS_OF)};
const uint16_t sudoku_members[CONSTRAINTS][9] = {TIMES_81(OF_CELL, 0), TIMES_81(OF_ROW, 0),
                                                 TIMES_81(OF_COLUMN, 0), TIMES_81(OF_BOX, 0)};
const uint8_t sudoku_cell_houses[CELLS][KINDS] = {TIMES_81(HOUSES_OF, 0)};
const uint8_t sudoku_option_counts[] = {COUNTS_128(0), COUNTS_128(1), COUNTS_128(1), COUNTS_128(2)};

void sudoku_pencil_in(sudoku_board *board, const sudoku_grid *placed, const sudoku_marks *marks)
{
    *board = (sudoku_board){.grid = *placed};
    const sudoku_marks candidates = sudoku_candidates(placed, marks);
    for (int cell = 0; cell < CELLS; cell++) {
        if (placed->cells[cell] != 0)
            continue;
        UNROLL
        for (int kind = BOX_KIND; kind < KINDS; kind++)
            board->vacancies[house_of(cell, kind)]++;
        const uint16_t digits = candidates.cells[cell] & ALL_OPTIONS;
        board->options[cell] = digits;
        const eight_masks held =
            (eight_masks)(((eight_masks){1, 2, 4, 8, 16, 32, 64, 128} & digits) != 0);
        UNROLL
        for (int kind = BOX_KIND; kind < KINDS; kind++) {
            /* The house's constraints lie side by side, from that of the first digit on. */
            const sudoku_membership at = sudoku_memberships[candidate_at(cell, 0)][kind];
            uint16_t *places = &board->options[at.constraint];
            store16(places, (bytes16)(load_masks(places) | (held & at.option)));
            places[8] |= (uint16_t)((digits >> 8) * at.option);
        }
    }
}

void sudoku_place(sudoku_board *board, int candidate)
{
    board->grid.cells[cell_of(candidate)] = (uint8_t)(digit_of(candidate) + 1);
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        const int constraint = sudoku_memberships[candidate][kind].constraint;
        for (uint32_t rest = board->options[constraint]; rest != 0;)
            strike(board, sudoku_members[constraint][take_bit(&rest)]);
        if (kind != CELL_KIND)
            board->vacancies[house_of_constraint(constraint)]--;
    }
}

/* Places the singles among eight constraints, and returns whether there were any. */
INLINE bool place_singles(sudoku_board *board, int start)
{
    const eight_masks found = have_bits(load_masks(&board->options[start]), 1, 1);
    if (!any_set((bytes16)found))
        return false;
    for (uint32_t singles = which_masks(found); singles != 0;) {
        const int constraint = start + take_bit(&singles);
        if (board->options[constraint] != 0)
            sudoku_place(board, sudoku_members[constraint][lowest_bit(board->options[constraint])]);
    }
    return true;
}

void sudoku_fill_singles(sudoku_board *board, int first)
{
    for (bool placed_any = first < CONSTRAINTS; placed_any;) {
        placed_any = false;
        for (int start = CONSTRAINTS - 8; start > first; start -= 8)
            placed_any |= place_singles(board, start);
        placed_any |= place_singles(board, first);
    }
}

sudoku_node sudoku_node_at(int constraint, uint32_t options)
{
    const int first = sudoku_members[constraint][take_bit(&options)];
    sudoku_node node = {only_cell(cell_of(first)), peers_of(cell_of(first)), digit_of(first),
                        options == 0 ? cell_of(first) : NONE};
    while (options != 0) {
        const int cell = cell_of(sudoku_members[constraint][take_bit(&options)]);
        add_cell(&node.cells, cell);
        node.peers = cells_in_both(node.peers, peers_of(cell));
    }
    return node;
}

cell_mask sudoku_cells_at(int house, uint32_t places)
{
    cell_mask cells = {{0}};
    while (places != 0)
        add_cell(&cells, sudoku_house_cells[house][take_bit(&places)]);
    return cells;
}

uint32_t sudoku_places_among(int house, cell_mask cells)
{
    uint32_t places = 0;
    for (int i = 0; i < 9; i++)
        if (has_cell(cells, sudoku_house_cells[house][i]))
            places |= bit(i);
    return places;
}

cell_mask sudoku_cells_of(uint32_t houses)
{
    cell_mask cells = NO_CELLS;
    while (houses != 0)
        cells = cells_in_either(cells, sudoku_cells_at(take_bit(&houses), ALL_OPTIONS));
    return cells;
}

uint32_t sudoku_digits_in(const sudoku_board *board, cell_mask cells)
{
    uint32_t digits = 0;
    while (any_cell(cells))
        digits |= board->options[take_cell(&cells)];
    return digits;
}

bool sudoku_lies_within(const sudoku_board *board, uint32_t digits, uint32_t houses,
                        cell_mask cells)
{
    return (sudoku_digits_in(board, cells_except(sudoku_cells_of(houses), cells)) & digits) == 0;
}

void sudoku_map_digits(const sudoku_board *board, cell_mask places[DIGITS])
{
    for (int digit = 0; digit < DIGITS; digit++) {
        places[digit] = NO_CELLS;
        for (int row = 0; row < 9; row++)
            places[digit].band[row / 3] |= places_of(board, FIRST_ROW + row, digit) << row % 3 * 9;
    }
}

void sudoku_read_house(const sudoku_board *board, int house, uint16_t digits[9])
{
    UNROLL
    for (int i = 0; i < 9; i++)
        digits[i] = board->options[sudoku_house_cells[house][i]];
}

cell_mask sudoku_cells_holding(const sudoku_board *board, int least, int most)
{
    cell_mask cells = {{0}};
    for (int cell = 0; cell < CELLS; cell++) {
        const int count = count_options(board->options[cell]);
        if (count >= least && count <= most)
            add_cell(&cells, cell);
    }
    return cells;
}

cell_mask sudoku_common_peers(cell_mask cells)
{
    cell_mask common = peers_of(take_cell(&cells));
    while (any_cell(cells))
        common = cells_in_both(common, peers_of(take_cell(&cells)));
    return common;
}

int sudoku_list_peers(int cell, cell_mask among, int peers[PEERS])
{
    /* The order within each house is the reading order, in which a set gives up its cells. */
    const cell_mask all = cells_in_both(among, peers_of(cell));
    const int band = cell / 27;
    const uint32_t in_box = all.band[band] & 07007007U << column_of(cell) / 3 * 3;
    int count = 0;
    for (uint32_t rest = in_box; rest != 0;)
        peers[count++] = 27 * band + take_bit(&rest);
    for (uint32_t rest = all.band[band] ^ in_box; rest != 0;)
        peers[count++] = 27 * band + take_bit(&rest);
    for (int other = 0; other < 3; other++)
        for (uint32_t rest = other != band ? all.band[other] : 0; rest != 0;)
            peers[count++] = 27 * other + take_bit(&rest);
    return count;
}
