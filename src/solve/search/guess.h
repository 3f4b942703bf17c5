/* solve/search/guess.h: the quick choice of a guess, and the stack of boards that guesses make. */
#ifndef SUDOKU_SOLVE_SEARCH_GUESS_H
#define SUDOKU_SOLVE_SEARCH_GUESS_H

#include "solve/search/board.h"

/* A digit in a cell: the vector that it is in, and its bit there. */
typedef struct {
    int i;
    boxes bit;
} guess;

INLINE boxes only_box(int box)
{
    const boxes numbers =
        (boxes)(bands){of_stacks(0, 1, 2), of_stacks(3, 4, 5), of_stacks(6, 7, 8)};
    return if_zero(numbers ^ each((band_word)box)) & each(EVERY_DIGIT);
}

INLINE guess guess_at(int cell, int digit)
{
    return (guess){cell / 9 % 3 * 3 + cell % 3, only_box(box_of(cell)) & each(mark_of(digit))};
}

/* Each cell has a cost, and the guess is the lowest digit of the cell that costs least. */
enum { NEVER = 127 };

INLINE guess cheapest(const board *b, const boxes cost[9])
{
    const int found = find_least(cost), i = found % 16;
    return (guess){i, b->at[i] & ~but_lowest(b->at[i]) & only_box(found / 16)};
}

INLINE void cost_in_order(const board *b, boxes cost[9])
{
    const boxes corners =
        (boxes)(bands){of_stacks(0, 3, 6), of_stacks(27, 30, 33), of_stacks(54, 57, 60)};
    UNROLL
    for (int i = 0; i < 9; i++)
        cost[i] = (corners + each((band_word)box_cell(0, i))) |
                  (if_zero(but_lowest(b->at[i])) & each(NEVER));
}

/* Prefers a cell with two candidates, or failing that three. Among those, it asks how much a digit
 * placed in the cell (@) is likely to decide: the sum of these weights over the open cells around
 * it. Filling up a triad pays because its digits then lock the rest of the box and the line.
 * Against taking the first two-candidate cell, this saves over half of the guesses.
 *
 *      @ -1 -1   1 1 1   1 1 1
 *     -1  2  2
 *     -1  2  2
 *      1            (and so on down the column) */
INLINE void cost_by_impact(const board *b, boxes cost[9])
{
    boxes filled[9], of_box = each(4), of_line[2][3];
    UNROLL
    for (int i = 0; i < 9; i++) {
        filled[i] = if_zero(but_lowest(b->at[i])) & each(1);
        of_box += filled[i];
    }
    UNROLL
    for (int direction = ROWS; direction <= COLUMNS; direction++) {
        UNROLL
        for (int line = 0; line < 3; line++) {
            const boxes triad = filled[in_triad(direction, line, 0)] +
                                filled[in_triad(direction, line, 1)] +
                                filled[in_triad(direction, line, 2)];
            of_line[direction][line] = of_box + along(direction, triad, 1) +
                                       along(direction, triad, 2) - triad - triad - triad;
        }
    }
    UNROLL
    for (int i = 0; i < 9; i++) {
        const boxes second = but_lowest(b->at[i]), third = but_lowest(second);
        cost[i] = of_line[ROWS][i / 3] + of_line[COLUMNS][i % 3] + (~if_zero(third) & each(32)) +
                  (~if_zero(but_lowest(third)) & each(32));
        cost[i] = (cost[i] | if_zero(second)) & each(NEVER);
    }
}

/* These two change a board in memory by whole vectors, which the next load need not wait for. */
INLINE void assume(board *b, guess choice)
{
    b->at[choice.i] &= choice.bit | if_zero(choice.bit);
}

INLINE void deny(board *b, guess choice)
{
    b->at[choice.i] &= ~choice.bit;
}

/* Whether the digit is one of several that its cell may take. */
INLINE bool is_open(const board *b, guess choice)
{
    return !is_zero(but_lowest(b->at[choice.i]) & ~if_zero(b->at[choice.i] & choice.bit));
}

/* Leaves the board without the guess on the stack, and returns the one with it. */
INLINE board *push(board *top, guess choice)
{
    copy(top + 1, top);
    deny(top, choice);
    assume(top + 1, choice);
    return top + 1;
}

/* Guesses in up to three boxes that share no line, without settling in between. */
INLINE board *push_three(board *top, boxes cost[9])
{
    for (int n = 0; n < 3; n++) {
        const guess choice = cheapest(top, cost);
        if (!is_open(top, choice))
            break;
        top = push(top, choice);
        const boxes box = ~if_zero(choice.bit) & each(NEVER);
        const boxes near = box | along_band(box, 1) | along_band(box, 2) | along_stack(box, 1) |
                           along_stack(box, 2);
        UNROLL
        for (int i = 0; i < 9; i++)
            cost[i] |= near;
    }
    return top;
}

#endif
