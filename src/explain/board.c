#include "explain/board.h"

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
#define SEAT(house, digit, place) {CELLS + 9 * (house) + (digit), 1 << (place)}
#define SEATS_AT(row, column, digit) {                              \
    {9 * (row) + (column), 1 << (digit)},                           \
    SEAT(FIRST_BOX + MAJOR(row, column), digit, MINOR(row, column)),\
    SEAT(FIRST_ROW + (row), digit, column),                         \
    SEAT(FIRST_COLUMN + (column), digit, row)}
#define SEATS_OF(n) SEATS_AT((n) / 81, (n) / 9 % 9, (n) % 9)

#define MEMBERS(f, n) {f(n, 0), f(n, 1), f(n, 2), f(n, 3), f(n, 4), f(n, 5), f(n, 6), f(n, 7), f(n, 8)}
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

const sudoku_seat sudoku_seats[CANDIDATES][SEATS] = {TIMES_729(SEATS_OF)};
const uint16_t sudoku_members[CHOICES][9] = {TIMES_81(OF_CELL, 0), TIMES_81(OF_ROW, 0),
                                             TIMES_81(OF_COLUMN, 0), TIMES_81(OF_BOX, 0)};
const uint8_t sudoku_option_counts[] = {COUNTS_128(0), COUNTS_128(1), COUNTS_128(1), COUNTS_128(2)};

void sudoku_pencil_in(sudoku_board *board, const sudoku_grid *puzzle)
{
    *board = (sudoku_board){.grid = *puzzle};
    uint32_t seen[CELLS] = {0};
    for (int house = 0; house < HOUSES; house++) {
        uint32_t givens = 0;
        for (int i = 0; i < 9; i++)
            givens |= bit(puzzle->cells[sudoku_house_cells[house][i]]) >> 1;
        for (int i = 0; i < 9; i++)
            seen[sudoku_house_cells[house][i]] |= givens;
        board->vacancies[house] = (uint8_t)(9 - count_options(givens));
    }
    for (int cell = 0; cell < CELLS; cell++) {
        for (uint32_t rest = puzzle->cells[cell] == 0 ? ALL_OPTIONS & ~seen[cell] : 0; rest != 0;) {
            const sudoku_seat *seats = sudoku_seats[candidate_at(cell, take_bit(&rest))];
            for (int seat = 0; seat < SEATS; seat++)
                board->options[seats[seat].choice] |= seats[seat].option;
        }
    }
}

void sudoku_place(sudoku_board *board, int candidate)
{
    board->grid.cells[cell_of(candidate)] = (uint8_t)(digit_of(candidate) + 1);
    for (int seat = 0; seat < SEATS; seat++) {
        const int choice = sudoku_seats[candidate][seat].choice;
        for (uint32_t rest = board->options[choice]; rest != 0;)
            strike(board, sudoku_members[choice][take_bit(&rest)]);
        if (seat != CELL_SEAT)
            board->vacancies[house_of_choice(choice)]--;
    }
}

cell_set sudoku_cells_at(int house, uint32_t places)
{
    cell_set cells = {{0}};
    while (places != 0)
        add_cell(&cells, sudoku_house_cells[house][take_bit(&places)]);
    return cells;
}

uint32_t sudoku_places_among(int house, cell_set cells)
{
    uint32_t places = 0;
    for (int i = 0; i < 9; i++)
        if (has_cell(cells, sudoku_house_cells[house][i]))
            places |= bit(i);
    return places;
}

void sudoku_read_house(const sudoku_board *board, int house, uint16_t digits[9])
{
    for (int i = 0; i < 9; i++)
        digits[i] = board->options[sudoku_house_cells[house][i]];
}

cell_set sudoku_cells_holding(const sudoku_board *board, int least, int most)
{
    cell_set cells = {{0}};
    for (int cell = 0; cell < CELLS; cell++) {
        const int count = count_options(board->options[cell]);
        if (count >= least && count <= most)
            add_cell(&cells, cell);
    }
    return cells;
}

cell_set sudoku_common_peers(cell_set cells)
{
    cell_set common = peers_of(take_cell(&cells));
    while (any_cell(cells))
        common = cells_in_both(common, peers_of(take_cell(&cells)));
    return common;
}

int sudoku_list_peers(int cell, cell_set among, int peers[PEERS])
{
    /* The order within each house is the reading order, in which a set gives up its cells. */
    int count = 0;
    for (int seat = BOX_SEAT; seat < SEATS; seat++) {
        for (cell_set rest = cells_in_both(among, peers_of(cell)); any_cell(rest);) {
            const int peer = take_cell(&rest);
            if (house_of(peer, seat) == house_of(cell, seat)) {
                peers[count++] = peer;
                among = cells_except(among, only_cell(peer));
            }
        }
    }
    return count;
}
