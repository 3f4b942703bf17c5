/* Aligned exclusion: of the ways to fill two or three base cells, drop those that repeat a digit
 * in a house or use up an excluder, a small cell that sees them all. A candidate that is in no
 * remaining way can go.
 *
 * The search counts on the easier rungs of the rating ladder. It may leave out what is only a
 * subset within one house, or an aligned pair with a needless third cell. */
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

typedef struct {
    const sudoku_board *board;
    int size;
    cell_mask small; /* the cells that may be excluders */
    cell_mask peers[CELLS];
    cell_mask before[CELLS]; /* the earlier cells that have several candidates */
    uint32_t houses[CELLS];
    sudoku_sink *sink;
} alignment_search;

static uint32_t shared_houses(const alignment_search *search, int a, int b)
{
    return search->houses[a] & search->houses[b];
}

/* Whether enough of the base is tied to the excluders. A cell can lose a candidate only if every
 * digit of the others is in an excluder, or in a base cell that they see. */
static bool is_tight(const alignment *cells, int size, uint32_t in_excluders)
{
    int loose = 0;
    UNROLL
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3, k = (i + 2) % 3;
        const uint32_t seen =
            (cells->digits[j] & cells->sees[k]) | (cells->digits[k] & cells->sees[j]);
        loose += i < size && (cells->digits[i] & ~in_excluders & ~seen) != 0;
    }
    return loose <= 1;
}

/* Finds the candidates that the base cells lose, and returns whether there are any. */
static bool find_excluded(const alignment_search *search, const int base[3], cell_mask excluders,
                          uint32_t unused[3])
{
    const uint16_t *options = search->board->options;
    alignment cells;
    UNROLL
    for (int i = 0; i < 3; i++) {
        cells.digits[i] = i < search->size ? options[base[i]] : NO_DIGIT;
        cells.sees[i] =
            shared_houses(search, base[(i + 1) % 3], base[(i + 2) % 3]) != 0 ? UINT32_MAX : 0;
    }
    /* The base cannot use up an excluder that has a digit of its own. */
    const uint32_t in_base = cells.digits[0] | cells.digits[1] | cells.digits[2];
    uint32_t in_excluders = 0;
    int count = 0;
    UNROLL
    for (int band = 0; band < 3; band++) {
        while (excluders.band[band] != 0) {
            const uint32_t digits = options[27 * band + take_bit(&excluders.band[band])];
            const bool matters = (digits & ~in_base) == 0;
            cells.excluders[count] = digits;
            count += matters;
            in_excluders |= matters ? digits : 0;
        }
    }
    cells.excluder_count = count;
    return count > 0 && is_tight(&cells, search->size, in_excluders) && find_unused(&cells, unused);
}

static bool try_cells(const alignment_search *search, const int base[3], cell_mask excluders)
{
    sudoku_sink *sink = search->sink;
    uint32_t unused[3];
    if (!find_excluded(search, base, excluders, unused))
        return false;

    start_step(&sink->step, (sudoku_pattern){.argument = ALIGNED_EXCLUSION});
    cell_mask aligned = NO_CELLS;
    for (int i = 0; i < 3 && i < search->size; i++) {
        add_cell(&aligned, base[i]);
        add_options(&sink->step.removed, base[i], unused[i]);
    }
    set_part(&sink->step.pattern, make_part(BASE, aligned, ALL_OPTIONS, 0));
    set_part(&sink->step.pattern, make_part(EXCLUDERS, excluders, ALL_OPTIONS, 0));
    return report_step(search->board, sink);
}

/* The cells that see two or more of some cells. */
static cell_mask seeing_several(const alignment_search *search, cell_mask cells)
{
    cell_mask once = NO_CELLS, twice = NO_CELLS;
    UNROLL
    for (int band = 0; band < 3; band++) {
        while (cells.band[band] != 0) {
            const cell_mask peers = search->peers[27 * band + take_bit(&cells.band[band])];
            twice = cells_in_either(twice, cells_in_both(once, peers));
            once = cells_in_either(once, peers);
        }
    }
    return twice;
}

/* The third cells that lie in just one house with two others, so that all excluders do too. */
static cell_mask housemates(const alignment_search *search, int a, int b)
{
    const uint32_t shared = shared_houses(search, a, b);
    if (shared == 0)
        return NO_CELLS;
    const cell_mask common = cells_in_both(search->peers[a], search->peers[b]);
    if (!several_bits(shared))
        return common;
    /* They share a line and a box, and so does one more cell. */
    const int first = row_of(a) == row_of(b) ? a / 3 * 3 : a / 27 * 27 + column_of(a);
    const int middle = row_of(a) == row_of(b) ? first + 1 : first + 9;
    return cells_except(common, only_cell(3 * middle - a - b));
}

/* The third cells with which two have been tried already, as the third cell of an earlier pair. */
static cell_mask tried_before(const alignment_search *search, int first, int second)
{
    const bool see_each_other = shared_houses(search, first, second) != 0;
    const int pair[] = {first, second};
    cell_mask tried = NO_CELLS;
    for (int i = 0; i < 2; i++) {
        const cell_mask before = search->before[pair[i]];
        if (has_cell(search->small, pair[i]))
            tried = cells_in_either(
                tried, see_each_other ? before : cells_in_both(before, search->peers[pair[i]]));
    }
    return tried;
}

/* Tries as the third cell each small peer of the first cell, then each of the second. */
static bool try_triplets(const alignment_search *search, int base[3], cell_mask excluders)
{
    const cell_mask *peers = search->peers;
    cell_mask thirds =
        cells_in_both(search->small, cells_in_either(peers[base[0]], peers[base[1]]));
    thirds = cells_except(thirds, housemates(search, base[0], base[1]));
    thirds = cells_except(thirds, cells_in_either(only_cell(base[0]), only_cell(base[1])));
    thirds = cells_except(thirds, tried_before(search, base[0], base[1]));
    if (!any_cell(thirds))
        return false;
    thirds = cells_in_both(thirds, seeing_several(search, excluders));

    /* Nearly all fail, so only those that do not are put in order. */
    cell_mask useful = NO_CELLS;
    while (any_cell(thirds)) {
        uint32_t unused[3];
        base[2] = take_cell(&thirds);
        if (find_excluded(search, base, cells_in_both(excluders, peers[base[2]]), unused))
            add_cell(&useful, base[2]);
    }
    for (int side = 0; side < 2 && any_cell(useful); side++) {
        int in_order[PEERS];
        const int count = sudoku_list_peers(base[side], useful, in_order);
        useful = cells_except(useful, peers[base[side]]);
        for (int i = 0; i < count; i++) {
            base[2] = in_order[i];
            if (try_cells(search, base, cells_in_both(excluders, peers[base[2]])))
                return true;
        }
    }
    return false;
}

static bool try_pair(const alignment_search *search, int first, int second)
{
    int base[3] = {first, second, second};
    const cell_mask common = cells_in_both(search->peers[first], search->peers[second]);
    const cell_mask excluders = cells_in_both(search->small, common);
    if (search->size == 3)
        return try_triplets(search, base, excluders);
    /* In just one house, they have their excluders there too. */
    return count_bits(shared_houses(search, first, second)) != 1 &&
           try_cells(search, base, excluders);
}

bool sudoku_aligned_exclusion(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    alignment_search search = {board, variant, sudoku_cells_holding(board, 2, variant),
                               .sink = sink};
    for (int cell = 0; cell < CELLS; cell++) {
        search.peers[cell] = peers_of(cell);
        search.houses[cell] = houses_of(cell);
    }
    cell_mask earlier = NO_CELLS;
    for (int second = 0; second < CELLS; second++) {
        if (!several_bits(board->options[second]))
            continue;
        search.before[second] = earlier;
        const cell_mask near = cells_in_both(search.small, search.peers[second]);
        for (cell_mask firsts = cells_in_both(earlier, seeing_several(&search, near));
             any_cell(firsts);)
            if (try_pair(&search, take_cell(&firsts), second))
                return true;
        add_cell(&earlier, second);
    }
    return false;
}
