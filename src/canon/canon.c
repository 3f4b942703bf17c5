#include "canon/canon.h"

#include <string.h>

#include "core/bits.h"
#include "core/grid.h"

enum { OPEN = 9, ALL_LINES = 0777, MAX_DRAFTS = 64 };

typedef struct {
    uint8_t cells[9][9];
    uint16_t givens[9];
    uint16_t twins[9];
} view;

typedef struct {
    uint8_t column[9];
    uint8_t stack[3];
    uint8_t label[DIGITS + 1];
    uint8_t labels;
    uint8_t transposed;
    uint16_t rows_left, columns_left;
    uint32_t pad;
} draft;

typedef struct {
    uint64_t least;
    int count;
    draft drafts[MAX_DRAFTS];
} level;

typedef struct {
    view views[2];
    level levels[10];
} search;

typedef struct {
    search *search;
    level *level;
    const uint8_t *cells;
    unsigned givens;
    const uint16_t *column_twins;
} attempt;

static void extend_drafts(search *s, level *from);

static inline int count_three(unsigned bits)
{
    return (int)(0x32212110U >> 4 * (bits & 7) & 3);
}

static inline void keep(search *s, level *to, const draft *d, uint64_t text)
{
    if (text < to->least) {
        to->least = text;
        to->count = 0;
        to[1].least = UINT64_MAX;
    } else if (to->count == MAX_DRAFTS) {
        extend_drafts(s, to);
    }
    to->drafts[to->count++] = *d;
}

static void write_row(const attempt *a, draft *d, int place, uint64_t text)
{
    for (; place < 9; place++) {
        if (d->column[place] == OPEN) {
            const int slot = place / 3;
            const unsigned waiting = a->givens & d->columns_left;
            if (d->stack[slot] == OPEN) {
                unsigned stacks = (waiting | waiting >> 1 | waiting >> 2) & 0111;
                const unsigned left = d->columns_left;
                stacks &= left & left >> 1 & left >> 2;
                int n = count_three(stacks | stacks >> 2 | stacks >> 4);
                if (slot + n < 3 && d->stack[slot + n] == OPEN) {
                    place += 2;
                    continue;
                }
                for (; several_bits(stacks); stacks &= stacks - 1) {
                    draft other = *d;
                    other.stack[slot] = (uint8_t)lowest_bit(stacks);
                    write_row(a, &other, place, text);
                }
                d->stack[slot] = (uint8_t)lowest_bit(stacks);
            }
            const int first = d->stack[slot];
            const int blanks = count_three((d->columns_left & ~a->givens) >> first);
            if (place < 3 * slot + blanks) {
                place = 3 * slot + blanks - 1;
                continue;
            }
            unsigned choices = waiting & 7U << first;
            for (; several_bits(choices); choices &= choices - 1) {
                const int column = lowest_bit(choices);
                if (a->column_twins[column] & d->columns_left)
                    continue;
                draft other = *d;
                other.column[place] = (uint8_t)column;
                other.columns_left ^= (uint16_t)(1U << column);
                write_row(a, &other, place, text);
            }
            d->column[place] = (uint8_t)lowest_bit(choices);
            d->columns_left ^= (uint16_t)choices;
        }
        const int digit = a->cells[d->column[place]];
        if (digit == 0)
            continue;
        if (d->label[digit] == 0)
            d->label[digit] = ++d->labels;
        text |= (uint64_t)d->label[digit] << 4 * (8 - place);
        if (text > a->level->least)
            return;
    }
    keep(a->search, a->level, d, text);
}

static inline void try_rows(search *s, level *to, const draft *d, unsigned rows)
{
    const view *v = &s->views[d->transposed];
    for (; rows != 0; rows &= rows - 1) {
        const int row = lowest_bit(rows);
        if (v->twins[row] & d->rows_left)
            continue;
        const attempt a = {s, to, v->cells[row], v->givens[row], s->views[!d->transposed].twins};
        draft next = *d;
        next.rows_left ^= (uint16_t)(1U << row);
        write_row(&a, &next, 0, 0);
    }
}

static void extend_drafts(search *s, level *from)
{
    if (from < &s->levels[8]) {
        for (int i = 0; i < from->count; i++) {
            const draft *d = &from->drafts[i];
            const unsigned left = d->rows_left, whole = (left & left >> 1 & left >> 2 & 0111) * 7;
            try_rows(s, from + 1, d, left == whole ? left : left & ~whole);
        }
        extend_drafts(s, from + 1);
    }
    from->count = 0;
}

static int leading_blanks(unsigned givens)
{
    int empty = 0, fewest = 3;
    for (int i = 0; i < 9; i += 3) {
        const int n = count_three(givens >> i);
        empty += n == 0;
        if (n != 0 && n < fewest)
            fewest = n;
    }
    return 3 * empty + 3 - fewest;
}

void sudoku_canonical_form(const sudoku_grid *puzzle, sudoku_grid *out)
{
    search s;
    memset(s.views, 0, sizeof s.views);
    memcpy(s.views[0].cells, puzzle->cells, CELLS);
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++) {
            const uint8_t digit = puzzle->cells[9 * row + column];
            s.views[1].cells[column][row] = digit;
            s.views[0].givens[row] |= (uint16_t)((digit != 0) << column);
            s.views[1].givens[column] |= (uint16_t)((digit != 0) << row);
        }
    int most = 0;
    unsigned tops = 0;
    for (int t = 0; t < 2; t++)
        for (int row = 0; row < 9; row++) {
            view *v = &s.views[t];
            for (int other = row + 1; other % 3; other++)
                if (memcmp(v->cells[row], v->cells[other], 9) == 0)
                    v->twins[row] |= (uint16_t)(1U << other);
            const int n = leading_blanks(v->givens[row]);
            if (n > most)
                most = n, tops = 0;
            if (n == most)
                tops |= 1U << (9 * t + row);
        }
    for (int i = 0; i < 9; i++)
        s.levels[i].count = 0;
    s.levels[0].least = UINT64_MAX;
    draft d = {{9, 9, 9, 9, 9, 9, 9, 9, 9}, {9, 9, 9}, {0}, 0, 0, ALL_LINES, ALL_LINES, 0};
    try_rows(&s, s.levels, &d, tops & ALL_LINES);
    d.transposed = 1;
    try_rows(&s, s.levels, &d, tops >> 9);
    extend_drafts(&s, s.levels);
    for (int row = 0; row < 9; row++)
        for (int column = 0; column < 9; column++)
            out->cells[9 * row + column] = (uint8_t)(s.levels[row].least >> 4 * (8 - column) & 15);
}
