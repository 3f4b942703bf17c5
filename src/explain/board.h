/* explain/board.h: a grid with its pencil marks.
 *
 * A solution meets 324 constraints, each by one of nine options:
 *
 *     constraint                  asks                              option i is
 *     cell                        which digit goes in the cell?     digit i
 *     81 + 9 * house + digit      where in the house is the digit?  the house's cell i
 *
 * A candidate is an option of four constraints, one of each kind: those of its cell, box, row and
 * column. The board keeps a mask of the options left in every constraint, so a naked pair, a hidden
 * pair and an X-wing all look alike: two masks with two bits between them. A constraint that is
 * met has none.
 */
#ifndef SUDOKU_EXPLAIN_BOARD_H
#define SUDOKU_EXPLAIN_BOARD_H

#include "explain/sets.h"

enum { CONSTRAINTS = CELLS + HOUSES * DIGITS, ALL_OPTIONS = 0x1ff, PEERS = 20 };
enum { CELL_KIND, BOX_KIND, ROW_KIND, COLUMN_KIND, KINDS };

typedef struct sudoku_board {
    uint16_t options[CONSTRAINTS];
    uint8_t vacancies[HOUSES]; /* how many cells are empty */
    sudoku_grid grid;
} sudoku_board;

/* A candidate as an option of one of its constraints. */
typedef struct {
    uint16_t constraint, option; /* the option as a mask */
} sudoku_membership;

extern const sudoku_membership sudoku_memberships[CANDIDATES][KINDS];
extern const uint16_t sudoku_members[CONSTRAINTS][9];  /* the candidate behind each option */
extern const uint8_t sudoku_cell_houses[CELLS][KINDS]; /* nothing for CELL_KIND */
extern const uint8_t sudoku_option_counts[ALL_OPTIONS + 1];

static inline int count_options(uint32_t options)
{
    return sudoku_option_counts[options];
}

static inline int house_constraint(int house, int digit)
{
    return CELLS + house * DIGITS + digit;
}

/* The house of a constraint that is not a cell's. */
static inline int house_of_constraint(int constraint)
{
    return (constraint - CELLS) / DIGITS;
}

/* A cell's box, row or column, by its kind. */
static inline int house_of(int cell, int kind)
{
    return sudoku_cell_houses[cell][kind];
}

/* All three, as a mask. */
static inline uint32_t houses_of(int cell)
{
    return bit(house_of(cell, BOX_KIND)) | bit(house_of(cell, ROW_KIND)) |
           bit(house_of(cell, COLUMN_KIND));
}

/* Techniques look at the boxes first, then the columns, then the rows. */
static inline int house_in_turn(int turn)
{
    return turn < 9 ? turn + FIRST_BOX : turn < 18 ? turn : turn - FIRST_BOX;
}

static inline uint32_t places_of(const sudoku_board *board, int house, int digit)
{
    return board->options[house_constraint(house, digit)];
}

static inline bool is_open(const sudoku_board *board, int candidate)
{
    const sudoku_membership at = sudoku_memberships[candidate][CELL_KIND];
    return (board->options[at.constraint] & at.option) != 0;
}

static inline void strike(sudoku_board *board, int candidate)
{
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        board->options[at.constraint] &= (uint16_t)~at.option;
    }
}

/* Adds the candidates behind some options of a constraint. */
static inline void add_options(candidate_set *set, int constraint, uint32_t options)
{
    while (options != 0)
        add_candidate(set, sudoku_members[constraint][take_bit(&options)]);
}

static inline candidate_set open_candidates(const sudoku_board *board)
{
    candidate_set open = {{0}};
    _Pragma("GCC unroll 81") for (int cell = 0; cell < CELLS; cell++)
    {
        const int first = candidate_at(cell, 0);
        const uint64_t digits = board->options[cell];
        open.words[first / 64] |= digits << first % 64;
        if (first % 64 + DIGITS > 64)
            open.words[first / 64 + 1] |= digits >> (64 - first % 64);
    }
    return open;
}

/* Adds the candidates that some cells have among some digits. Returns whether there are any. */
static inline bool add_open(candidate_set *set, const sudoku_board *board, cell_mask cells,
                            uint32_t digits)
{
    uint32_t found = 0;
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        add_options(set, cell, board->options[cell] & digits);
        found |= board->options[cell] & digits;
    }
    return found != 0;
}

static inline int count_empty(const sudoku_board *board)
{
    int count = 0;
    for (int row = FIRST_ROW; row < FIRST_COLUMN; row++)
        count += board->vacancies[row];
    return count;
}

static inline int count_candidates(const sudoku_board *board)
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += count_options(board->options[cell]);
    return count;
}

/* The cells that share a house with a cell. */
static inline cell_mask peers_of(int cell)
{
    const uint32_t first_column = 01001001, first_row = 0777, first_box = 07007007;
    const int place = cell % 27, column = cell % 9;
    cell_mask peers = {{first_column << column, first_column << column, first_column << column}};
    peers.band[cell / 27] =
        (first_row << (place - column) | first_box << column / 3 * 3) ^ bit(place);
    return peers;
}

/* Gives each empty cell those of its marks that none of its peers holds. */
void sudoku_pencil_in(sudoku_board *board, const sudoku_grid *placed, const sudoku_marks *marks);

/* Writes a candidate into the grid, and strikes it and its rivals. */
void sudoku_place(sudoku_board *board, int candidate);

enum { ALL_SINGLES = 0 };

/* Places singles until no constraint from number `first` on has just one option. */
void sudoku_fill_singles(sudoku_board *board, int first);

/* A node of an alternating chain: a candidate, or a group of them where a line crosses a box. */
typedef struct {
    cell_mask cells;
    cell_mask peers; /* the cells that see all of those */
    int digit;
    int cell; /* NONE for a group */
} sudoku_node;

/* The node that some options of a constraint make. */
sudoku_node sudoku_node_at(int constraint, uint32_t options);

/* Some of a house's cells, named by a mask of places; and the way back. */
cell_mask sudoku_cells_at(int house, uint32_t places);
uint32_t sudoku_places_among(int house, cell_mask cells);

/* All the cells of some houses. */
cell_mask sudoku_cells_of(uint32_t houses);

/* The digits that some cells have between them. */
uint32_t sudoku_digits_in(const sudoku_board *board, cell_mask cells);

/* Whether all the places of some digits in some houses are among the cells. */
bool sudoku_lies_within(const sudoku_board *board, uint32_t digits, uint32_t houses,
                        cell_mask cells);

/* Gives the cells in which each digit is a candidate. */
void sudoku_map_digits(const sudoku_board *board, cell_mask places[DIGITS]);

/* Copies the candidates of each cell of a house. */
void sudoku_read_house(const sudoku_board *board, int house, uint16_t digits[9]);

/* The cells that have from `least` to `most` candidates. */
cell_mask sudoku_cells_holding(const sudoku_board *board, int least, int most);

/* The cells that see all of `cells`, which must not be empty. */
cell_mask sudoku_common_peers(cell_mask cells);

/* Lists a cell's peers that are in `among`: its box, then row, then column. Returns how many. */
int sudoku_list_peers(int cell, cell_mask among, int peers[PEERS]);

#endif
