/* The canonical form is the least arrangement of a grid, and is written one row at a time.
 *
 * A draft is an arrangement decided only as far as the rows written so far demand. Each stage
 * tries every row that may come next in every draft, and keeps the drafts that tie for the least.
 *
 * Digits take their labels in order of appearance. Blanks are lowest, so the columns that have
 * been blank so far stand first in their stack, and such stacks first in the grid. Their order can
 * wait until a given shows, and then it takes the last open place:
 *
 *     place      0 1 2   3 4 5   6 7 8
 *     row 1      . . .   . . .   . 1 2
 *     row 2      . . .   . . 1   . . 3
 *     column     ? ? ?   ? ? 0   ? 5 3       ? is NO_COLUMN, which reads as a blank
 *     stack        0     0007    0070        one for each slot of three places
 *
 * Only when several show at once does a draft fork. Of twin lines just one order is tried, which
 * keeps the most repetitive grids from visiting all 3,359,232 arrangements. */
#include "canon/canon.h"

#include <string.h>

#include "canon/lines.h"
#include "core/bits.h"
#include "core/marks.h"

enum { UNLABELLED = 255, MAX_DRAFTS = 64 };

typedef struct {
    uint8_t column[9];         /* of the source, at each place */
    uint8_t label[DIGITS + 1]; /* of each source digit */
    uint8_t last_label;
    uint16_t stack[3]; /* the source columns of each slot; none while the slot is open */
    uint16_t rows_left, columns_left;
    uint16_t transposed;
} draft;

/* One row of the result, and the drafts that have written it but not yet the next. */
typedef struct {
    uint64_t least; /* four bits a cell, the first cell highest */
    int count;
    draft drafts[MAX_DRAFTS];
} stage;

typedef struct {
    grid_lines lines;
    stage stages[9];
} search;

static void finish_drafts(search *all, stage *from);
static void write_row(search *all, stage *to, const grid_line *row, draft *d);

/* The first line of each band or stack that is wholly in the set. */
static inline unsigned whole_threes(unsigned lines)
{
    return lines & lines >> 1 & lines >> 2 & 0111;
}

static inline unsigned columns_of_open_stacks(const draft *d)
{
    return ALL_LINES ^ d->stack[0] ^ d->stack[1] ^ d->stack[2];
}

static inline void place_column(draft *d, int place, int column)
{
    d->column[place] = (uint8_t)column;
    d->columns_left ^= (uint16_t)(1U << column);
}

/* Enters a draft whose row is no greater than the least. A full stage is played out to make room;
 * what that finds stands until a lesser row turns up here or above. */
static inline void keep(search *all, stage *to, const draft *d, uint64_t text)
{
    if (text < to->least) {
        to->least = text;
        to->count = 0;
        if (to != &all->stages[8])
            to[1].least = UINT64_MAX;
    } else if (to->count == MAX_DRAFTS) {
        finish_drafts(all, to);
    }
    to->drafts[to->count++] = *d;
}

/* Gives an open slot a stack, and forks for the other choices. Returns false instead if enough
 * open stacks are blank in this row for the slot to stay open. */
static inline bool choose_stack(search *all, stage *to, const grid_line *row, draft *d, int slot)
{
    const unsigned open = columns_of_open_stacks(d), blank = whole_threes(open & ~row->givens);
    const int blank_stacks = (int)(blank * 0111 >> 6 & 7); /* the sum of its octal digits */
    if (blank_stacks > slot)
        return false;
    unsigned choices = open & ~blank & 0111;
    for (; several_bits(choices); choices &= choices - 1) {
        draft fork = *d;
        fork.stack[slot] = (uint16_t)(7 * (choices & -choices));
        write_row(all, to, row, &fork);
    }
    d->stack[slot] = (uint16_t)(7 * choices);
    return true;
}

/* Places the columns of a slot that show their first given, and forks for their other orders. */
static inline void choose_columns(search *all, stage *to, const grid_line *row, draft *d, int slot)
{
    unsigned shown = row->givens & d->columns_left & d->stack[slot];
    if (shown == 0)
        return;
    int place = 3 * slot + 2;
    while (d->column[place] != NO_COLUMN)
        place--;
    for (; shown != 0; shown &= shown - 1, place--) {
        for (unsigned rivals = shown & (shown - 1); rivals != 0; rivals &= rivals - 1) {
            const int rival = lowest_bit(rivals);
            if (all->lines.rows[!d->transposed][rival].twins & d->columns_left)
                continue;
            draft fork = *d;
            place_column(&fork, place, rival);
            write_row(all, to, row, &fork);
        }
        place_column(d, place, lowest_bit(shown));
    }
}

static inline unsigned label_of(draft *d, int digit)
{
    if (d->label[digit] == UNLABELLED)
        d->label[digit] = ++d->last_label;
    return d->label[digit];
}

/* Adds `row` to the draft in every way that might be least. A fork starts the row over. */
static void write_row(search *all, stage *to, const grid_line *row, draft *d)
{
    uint64_t text = 0;
    UNROLL
    for (int slot = 0; slot < 3; slot++) {
        if (d->stack[slot] == 0 && !choose_stack(all, to, row, d, slot))
            continue; /* open slots come first, so the text is still all zeros */
        choose_columns(all, to, row, d, slot);
        UNROLL
        for (int i = 0; i < 3; i++)
            text = text << 4 | label_of(d, row->cells[d->column[3 * slot + i]]);
        if (text > to->least >> 12 * (2 - slot))
            return;
    }
    keep(all, to, d, text);
}

static inline void try_rows(search *all, stage *to, const draft *d, unsigned rows)
{
    const grid_line *source = all->lines.rows[d->transposed];
    for (; rows != 0; rows &= rows - 1) {
        const grid_line *row = &source[lowest_bit(rows)];
        if (row->twins & d->rows_left)
            continue;
        draft next = *d;
        next.rows_left ^= (uint16_t)(rows & -rows);
        write_row(all, to, row, &next);
    }
}

/* The rest of the band in hand, or else any row left. */
static inline unsigned next_rows(const draft *d)
{
    const unsigned in_band = d->rows_left ^ 7 * whole_threes(d->rows_left);
    return in_band != 0 ? in_band : d->rows_left;
}

/* Carries the drafts of a stage to the last row, and leaves every stage from there on empty. */
static void finish_drafts(search *all, stage *from)
{
    for (; from != &all->stages[8]; from++) {
        for (int i = 0; i < from->count; i++)
            try_rows(all, from + 1, &from->drafts[i], next_rows(&from->drafts[i]));
        from->count = 0;
    }
    from->count = 0;
}

/* A solved grid starts 123456789 in all 23,328 ways to write a first row, so its first two rows
 * are written together. A digit's label is then the place of its column in the top row:
 *
 *     top       1 2 3   4 . .   . . .      Whichever column is put first, the digit below it is
 *     second    4                          least if its own column takes the first place it can. */
typedef struct {
    const grid_line *top, *second;
    uint8_t top_column[DIGITS + 1]; /* where the top row has each digit */
} row_pair;

static void place_early(const row_pair *pair, draft *d, int column)
{
    const uint16_t stack = (uint16_t)(7U << (column - column % 3));
    int slot = 0;
    while (d->stack[slot] != 0 && d->stack[slot] != stack)
        slot++;
    d->stack[slot] = stack;
    int place = 3 * slot;
    while (d->column[place] != NO_COLUMN)
        place++;
    place_column(d, place, column);
    d->label[pair->top->cells[column]] = (uint8_t)(place + 1);
}

static void write_pair(search *all, const row_pair *pair, draft *d, int place, uint64_t text)
{
    for (; place < 9; place++) {
        if (d->column[place] == NO_COLUMN) {
            const unsigned stack = d->stack[place / 3];
            unsigned choices = stack != 0 ? stack & d->columns_left : columns_of_open_stacks(d);
            for (; several_bits(choices); choices &= choices - 1) {
                draft fork = *d;
                place_early(pair, &fork, lowest_bit(choices));
                write_pair(all, pair, &fork, place, text);
            }
            place_early(pair, d, lowest_bit(choices));
        }
        const int digit = pair->second->cells[d->column[place]];
        if (d->label[digit] == UNLABELLED)
            place_early(pair, d, pair->top_column[digit]);
        text = text << 4 | d->label[digit];
        if (text > all->stages[1].least >> 4 * (8 - place))
            return;
    }
    keep(all, &all->stages[1], d, text);
}

static void start_solved_grid(search *all, const draft *blank)
{
    const grid_line *rows = all->lines.rows[blank->transposed];
    all->stages[0].least = 0x123456789;
    for (int top = 0; top < 9; top++) {
        row_pair pair = {.top = &rows[top]};
        for (uint8_t column = 0; column < 9; column++)
            pair.top_column[rows[top].cells[column]] = column;
        for (int step = 1; step < 3; step++) {
            const int second = top - top % 3 + (top + step) % 3;
            pair.second = &rows[second];
            draft d = *blank;
            d.rows_left ^= (uint16_t)(1U << top | 1U << second);
            write_pair(all, &pair, &d, 0, 0);
        }
    }
}

/* Returns a draft that gives the least. */
static draft find_least(const sudoku_grid *puzzle, sudoku_grid *out)
{
    search all;
    sudoku_split_lines(puzzle, &all.lines);
    for (int row = 0; row < 9; row++) {
        all.stages[row].least = UINT64_MAX;
        all.stages[row].count = 0;
    }

    draft blank = {.rows_left = ALL_LINES, .columns_left = ALL_LINES};
    memset(blank.column, NO_COLUMN, sizeof blank.column);
    memset(&blank.label[1], UNLABELLED, DIGITS);
    const bool solved = memchr(puzzle->cells, 0, CELLS) == NULL && sudoku_solves(puzzle, puzzle);
    for (; blank.transposed < 2; blank.transposed++)
        if (solved)
            start_solved_grid(&all, &blank);
        else
            try_rows(&all, &all.stages[0], &blank, all.lines.emptiest[blank.transposed]);
    finish_drafts(&all, &all.stages[0]);

    for (int row = 0; row < 9; row++) {
        const uint64_t text = all.stages[row].least;
        UNROLL
        for (int place = 0; place < 9; place++)
            out->cells[9 * row + place] = (uint8_t)(text >> 4 * (8 - place) & 15);
    }
    return all.stages[8].drafts[0];
}

void sudoku_canonical_form(const sudoku_grid *puzzle, sudoku_grid *out)
{
    find_least(puzzle, out);
}

/* ---- Disguises ---- */

static sudoku_disguise disguise_of(const uint8_t rows[9], const uint8_t columns[9], bool transposes,
                                   const uint8_t label[DIGITS + 1])
{
    sudoku_disguise disguise;
    const int down = transposes ? 1 : 9, across = transposes ? 9 : 1;
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            disguise.source[9 * row + column] =
                (uint8_t)(rows[row] * down + columns[column] * across);
    memcpy(disguise.label, label, sizeof disguise.label);
    return disguise;
}

void sudoku_disguise_grid(const sudoku_disguise *disguise, const sudoku_grid *puzzle,
                          sudoku_grid *out)
{
    const sudoku_grid source = *puzzle;
    for (int cell = 0; cell < CELLS; cell++)
        out->cells[cell] = disguise->label[source.cells[disguise->source[cell]]];
}

sudoku_marks sudoku_disguise_marks(const sudoku_disguise *disguise, const sudoku_marks *marks)
{
    sudoku_marks moved = {{0}};
    for (int cell = 0; cell < CELLS; cell++)
        for (unsigned rest = marks->cells[disguise->source[cell]]; rest != 0; rest &= rest - 1)
            moved.cells[cell] |= mark_of(disguise->label[lowest_bit(rest) + 1]);
    return moved;
}

/* Gives the stacks, columns and digits that had no given the places and labels that are left. */
static void complete_draft(draft *d)
{
    for (int place = 0; place < 9; place++) {
        if (d->stack[place / 3] == 0)
            d->stack[place / 3] = (uint16_t)(7U << lowest_bit(columns_of_open_stacks(d)));
        if (d->column[place] == NO_COLUMN)
            place_column(d, place, lowest_bit(d->stack[place / 3] & d->columns_left));
    }
    for (int digit = 1; digit <= DIGITS; digit++)
        label_of(d, digit);
}

/* Finds the order of rows, from `place` on, that turns one grid into the other. */
static bool match_rows(const sudoku_grid *from, const sudoku_grid *to, int place, unsigned left,
                       uint8_t rows[9])
{
    unsigned choices = place % 3 == 0 ? left : left & 7U << rows[place - 1] / 3 * 3;
    for (; choices != 0; choices &= choices - 1) {
        rows[place] = (uint8_t)lowest_bit(choices);
        if (memcmp(from->cells + 9 * rows[place], to->cells + 9 * place, 9) == 0 &&
            match_rows(from, to, place + 1, left ^ 1U << rows[place], rows))
            return true;
    }
    return left == 0;
}

sudoku_disguise sudoku_canonical_disguise(const sudoku_grid *puzzle)
{
    sudoku_grid least, unsorted;
    uint8_t rows[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    draft best = find_least(puzzle, &least);
    complete_draft(&best);
    const sudoku_disguise but_for_rows =
        disguise_of(rows, best.column, best.transposed != 0, best.label);
    sudoku_disguise_grid(&but_for_rows, puzzle, &unsorted);
    match_rows(&unsorted, &least, 0, ALL_LINES, rows);
    return disguise_of(rows, best.column, best.transposed != 0, best.label);
}

/* A random order of the nine rows, or columns, that keeps each three together. */
static void order_lines(sudoku_random *random, uint8_t lines[9])
{
    uint8_t bands[3], within[3];
    sudoku_random_order(random, bands, 3);
    for (int band = 0; band < 3; band++) {
        sudoku_random_order(random, within, 3);
        for (int i = 0; i < 3; i++)
            lines[3 * band + i] = (uint8_t)(3 * bands[band] + within[i]);
    }
}

sudoku_disguise sudoku_random_disguise(sudoku_random *random)
{
    uint8_t rows[9], columns[9], label[DIGITS + 1] = {0};
    order_lines(random, rows);
    order_lines(random, columns);
    sudoku_random_order(random, label + 1, DIGITS);
    for (int digit = 1; digit <= DIGITS; digit++)
        label[digit]++;
    return disguise_of(rows, columns, sudoku_random_below(random, 2) != 0, label);
}

void sudoku_shuffle(const sudoku_grid *puzzle, sudoku_random *random, sudoku_grid *out)
{
    const sudoku_disguise disguise = sudoku_random_disguise(random);
    sudoku_disguise_grid(&disguise, puzzle, out);
}
