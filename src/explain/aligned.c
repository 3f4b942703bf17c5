/* Aligned exclusion: of the ways to fill two or three base cells, drop those that repeat a digit
 * in a house or use up an excluder, a small cell that sees them all. A candidate that is in no
 * remaining way can go. */
#include "explain/finder.h"

/* Stands in for the third cell of a pair: one way to fill it, which is no digit. */
enum { NO_DIGIT = ALL_OPTIONS + 1 };

typedef struct {
    uint32_t digits[3];
    uint32_t sees[3]; /* all ones if the two cells other than this one see each other */
    uint32_t excluders[PEERS];
    int excluder_count;
} alignment;

/* The digits left for the third cell once the first is `a` and the second `b`, both masks. */
static uint32_t third_digits(const alignment *cells, uint32_t a, uint32_t b)
{
    if ((a & b & cells->sees[2]) != 0)
        return 0;
    uint32_t left = cells->digits[2] & ~(a & cells->sees[1]) & ~(b & cells->sees[0]);
    for (int i = 0; i < cells->excluder_count; i++) {
        const uint32_t spared = cells->excluders[i] & ~(a | b);
        if (!several_bits(spared))
            left &= spared == 0 ? 0 : ~spared;
    }
    return left;
}

/* Finds the digits of each cell that are in no way to fill them all. Returns whether any is. */
static bool find_unused(const alignment *cells, uint32_t unused[3])
{
    for (int i = 0; i < 3; i++)
        unused[i] = cells->digits[i];
    for (uint32_t firsts = cells->digits[0]; firsts != 0;) {
        const uint32_t a = bit(take_bit(&firsts));
        for (uint32_t seconds = cells->digits[1]; seconds != 0;) {
            const uint32_t b = bit(take_bit(&seconds));
            if (((unused[0] & a) | (unused[1] & b) | unused[2]) == 0)
                continue;
            const uint32_t c = third_digits(cells, a, b);
            if (c != 0) {
                unused[0] &= ~a;
                unused[1] &= ~b;
                unused[2] &= ~c;
            }
        }
    }
    return (unused[0] | unused[1] | unused[2]) != 0;
}

static bool try_cells(const sudoku_board *board, const int base[3], int size,
                      const cell_mask peers[CELLS], cell_mask excluders, sudoku_sink *sink)
{
    alignment cells = {.digits[2] = NO_DIGIT};
    for (int i = 0; i < size; i++)
        cells.digits[i] = board->options[base[i]];
    for (int i = 0; i < 3; i++)
        cells.sees[i] = has_cell(peers[base[(i + 1) % 3]], base[(i + 2) % 3]) ? UINT32_MAX : 0;
    for (cell_mask rest = excluders; any_cell(rest);)
        cells.excluders[cells.excluder_count++] = board->options[take_cell(&rest)];
    uint32_t unused[3];
    if (!find_unused(&cells, unused))
        return false;

    start_step(&sink->step, (sudoku_pattern){.argument = ALIGNED_EXCLUSION});
    cell_mask aligned = NO_CELLS;
    for (int i = 0; i < size; i++) {
        add_cell(&aligned, base[i]);
        add_options(&sink->step.removed, base[i], unused[i]);
    }
    set_part(&sink->step.pattern, make_part(BASE, aligned, ALL_OPTIONS, 0));
    set_part(&sink->step.pattern, make_part(EXCLUDERS, excluders, ALL_OPTIONS, 0));
    return report(board, sink);
}

/* Tries as the third cell each small peer of the first cell, then each of the second. */
static bool try_triplets(const sudoku_board *board, int base[3], const cell_mask peers[CELLS],
                         cell_mask small, cell_mask excluders, sudoku_sink *sink)
{
    cell_mask untried =
        cells_except(small, cells_in_either(only_cell(base[0]), only_cell(base[1])));
    for (int side = 0; side < 2; side++) {
        int thirds[PEERS];
        const int count = sudoku_list_peers(base[side], untried, thirds);
        untried = cells_except(untried, peers[base[side]]);
        for (int i = 0; i < count; i++) {
            base[2] = thirds[i];
            const cell_mask common = cells_in_both(excluders, peers[base[2]]);
            if (several_cells(common) && try_cells(board, base, 3, peers, common, sink))
                return true;
        }
    }
    return false;
}

bool sudoku_aligned_exclusion(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    const cell_mask small = sudoku_cells_holding(board, 2, variant);
    cell_mask peers[CELLS];
    int open[CELLS], count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        peers[cell] = peers_of(cell);
        if (several_bits(board->options[cell]))
            open[count++] = cell;
    }
    for (int j = 1; j < count; j++) {
        const cell_mask near = cells_in_both(small, peers[open[j]]);
        for (int i = 0; i < j; i++) {
            int base[3] = {open[i], open[j], open[j]};
            const cell_mask excluders = cells_in_both(near, peers[open[i]]);
            if (several_cells(excluders) &&
                (variant == 2 ? try_cells(board, base, 2, peers, excluders, sink)
                              : try_triplets(board, base, peers, small, excluders, sink)))
                return true;
        }
    }
    return false;
}
