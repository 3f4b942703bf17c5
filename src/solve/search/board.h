/* solve/search/board.h: the candidates of one puzzle, and the rules that thin them without a guess.
 *
 * The board is nine vectors, one for each place in a box. A vector has a set of digits for each
 * box:
 *
 *      0 1 2 | 0 1 2 | 0 1 2                 box 0   box 1   box 2   box 3  ...  box 8
 *      3 4 5 | 3 4 5 | 3 4 5       at[0]     r1c1    r1c4    r1c7    r4c1        r7c7
 *      6 7 8 | 6 7 8 | 6 7 8       at[1]     r1c2    r1c5    r1c8    r4c2        r7c8
 *      ------+-------+------        ...
 *      0 1 2 |  ...                at[8]     r3c3    r3c6    r3c9    r6c3        r9c9
 *
 * So a rule works on all boxes and all digits at once, and only what looks from one box into
 * another needs a shuffle. */
#ifndef SUDOKU_SOLVE_SEARCH_BOARD_H
#define SUDOKU_SOLVE_SEARCH_BOARD_H

#include "solve/search/boxes.h"

typedef struct {
    boxes at[9]; /* in reading order within the box */
} board;

INLINE void copy(board *to, const board *from)
{
    UNROLL
    for (int i = 0; i < 9; i++)
        to->at[i] = from->at[i];
}

INLINE void load(board *b, const sudoku_grid *placed)
{
    UNROLL
    for (int row = 0; row < 3; row++)
        read_row(placed, row, b->at + 3 * row);
}

static inline void load_candidates(board *b, const sudoku_marks *candidates)
{
    for (int i = 0; i < 9; i++) {
        bands in = {0};
        for (int box = 0; box < 9; box++)
            in[box / 3] |= (band_word)candidates->cells[box_cell(box, i)] << box % 3 * BOX_STRIDE;
        b->at[i] = (boxes)in;
    }
}

static inline void write_candidates(const board *b, sudoku_marks *candidates)
{
    UNROLL
    for (int i = 0; i < 9; i++) {
        UNROLL
        for (int box = 0; box < 9; box++)
            candidates->cells[box_cell(box, i)] = in_box(b->at[i], box);
    }
}

/* For a solved board. */
static inline void write_digits(const board *b, sudoku_grid *grid)
{
    UNROLL
    for (int i = 0; i < 9; i++) {
        UNROLL
        for (int box = 0; box < 9; box++)
            grid->cells[box_cell(box, i)] = (uint8_t)(lowest_bit(in_box(b->at[i], box)) + 1);
    }
}

/* Takes one away from each set; the spare bit then tells whether it had any digit. */
INLINE boxes less_one(boxes digits)
{
    return digits + each(EVERY_DIGIT);
}

INLINE boxes but_lowest(boxes digits)
{
    return digits & less_one(digits);
}

/* A triad is the three cells that a box shares with a row, or with a column. */
enum { ROWS, COLUMNS };

INLINE int in_triad(int direction, int line, int i)
{
    return direction == ROWS ? 3 * line + i : 3 * i + line;
}

INLINE boxes along(int direction, boxes v, int steps)
{
    return direction == ROWS ? along_band(v, steps) : along_stack(v, steps);
}

/* In a band or stack, a digit takes three of the nine triads, no two in one line or box. So a triad
 * is of use only if the four triads outside its line and box have the digit on one of their
 * diagonals. This finds locked candidates, and clears the lines of a digit that is placed. */
INLINE void keep_usable(board *b, int direction)
{
    boxes next[3], last[3];
    UNROLL
    for (int line = 0; line < 3; line++) {
        const boxes triad = b->at[in_triad(direction, line, 0)] |
                            b->at[in_triad(direction, line, 1)] |
                            b->at[in_triad(direction, line, 2)];
        next[line] = along(direction, triad, 1);
        last[line] = along(direction, triad, 2);
    }
    UNROLL
    for (int line = 0; line < 3; line++) {
        const int one = (line + 1) % 3, other = (line + 2) % 3;
        const boxes usable = (next[one] & last[other]) | (last[one] & next[other]);
        UNROLL
        for (int i = 0; i < 3; i++)
            b->at[in_triad(direction, line, i)] &= usable;
    }
}

typedef enum { DEAD_END, OPEN, SOLVED } board_state;

INLINE boxes in_two_or_more(boxes a, boxes b, boxes c)
{
    return (a & b) | ((a | b) & c);
}

/* Removes candidates until a pass places no digit. Each pass waits for the one before, so it finds
 * the naked and the hidden singles side by side, and sums up by rows of three. */
INLINE board_state settle(board *b)
{
    const boxes all = each(EVERY_DIGIT), spare = each(EVERY_DIGIT + 1);
    for (boxes before = spare;;) {
        boxes filled[9], naked[3], some[3], twice = {0}, not_empty = spare;
        UNROLL
        for (int row = 0; row < 3; row++) {
            const boxes *const at = b->at + 3 * row;
            naked[row] = (boxes){0};
            UNROLL
            for (int i = 0; i < 3; i++) {
                filled[3 * row + i] = if_zero(but_lowest(at[i]));
                naked[row] |= at[i] & filled[3 * row + i];
                not_empty &= less_one(at[i]);
            }
            some[row] = at[0] | at[1] | at[2];
            twice |= in_two_or_more(at[0], at[1], at[2]);
        }
        twice |= in_two_or_more(some[0], some[1], some[2]);
        const boxes once = some[0] | some[1] | some[2], singles = naked[0] | naked[1] | naked[2];
        const boxes hidden = once & ~twice, placed = singles | hidden;

        /* An empty cell; a digit without a place; one that was placed twice, or shares its cell. */
        if (!is_zero((not_empty ^ spare) | (once ^ all) | (before & (twice | (singles ^ all)))))
            return DEAD_END;
        if (is_zero(placed ^ before))
            return is_zero(placed ^ all) ? SOLVED : OPEN;
        before = placed;

        UNROLL
        for (int i = 0; i < 9; i++)
            b->at[i] &= filled[i] | hidden | (if_zero(b->at[i] & hidden) & ~placed);
        keep_usable(b, ROWS);
        keep_usable(b, COLUMNS);
    }
}

/* The same for a board in memory, whose vectors stay in registers meanwhile. */
INLINE board_state settle_stored(board *stored)
{
    board b;
    copy(&b, stored);
    const board_state found = settle(&b);
    copy(stored, &b);
    return found;
}

#endif
