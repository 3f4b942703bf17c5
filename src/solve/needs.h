/* solve/needs.h: a puzzle as 324 needs, and which of them to branch on.
 *
 * Each cell needs a digit, and each house needs each digit. A need has nine options, each of which
 * puts one digit in one cell. An option meets four needs, and a solution meets each need once. */
#ifndef SUDOKU_SOLVE_NEEDS_H
#define SUDOKU_SOLVE_NEEDS_H

#include "solve/bitboard.h"

/* Need 9 * house + digit is a digit in a house; the needs of the cells come after those. */
enum { FIRST_CELL_NEED = HOUSES * DIGITS, NEEDS = FIRST_CELL_NEED + CELLS };

typedef struct {
    int cell, digit; /* the digit counts from 0 */
} option;

static inline option option_for(int need, int i)
{
    return need < FIRST_CELL_NEED ? (option){sudoku_house_cells[need / 9][i], need % 9}
                                  : (option){need - FIRST_CELL_NEED, i};
}

static inline void needs_met_by(option choice, int needs[4])
{
    needs[0] = 9 * (FIRST_ROW + row_of(choice.cell)) + choice.digit;
    needs[1] = 9 * (FIRST_COLUMN + column_of(choice.cell)) + choice.digit;
    needs[2] = 9 * (FIRST_BOX + box_of(choice.cell)) + choice.digit;
    needs[3] = FIRST_CELL_NEED + choice.cell;
}

/* Of the needs with fewest options, the one that promises the least work. The board is settled and
 * has an open cell. This costs twice what settling does, which pays where marks leave few digits
 * placed and many candidates in every cell, as in Sukaku. */
int sudoku_best_need(const sudoku_bitboard *board);

#endif
