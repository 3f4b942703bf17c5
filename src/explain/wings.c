/* Wings: a pivot xy (XY-wing) or xyz (XYZ-wing) sees cells xz and yz. One of those that hold z
 * must take it, so a cell that sees them all cannot. */
#include "explain/finder.h"

static bool try_wings(const sudoku_board *board, int pivot, int first, int second,
                      sudoku_sink *sink)
{
    const uint32_t held = board->options[pivot];
    const uint32_t xy = board->options[first] ^ board->options[second];
    const uint32_t z = board->options[first] & board->options[second];
    if (count_options(z) != 1 || (held & ~z) != xy)
        return false;
    /* Most wings have no z in sight, and are not worth describing. */
    if ((sudoku_digits_in(board, cells_in_both(peers_of(first), peers_of(second))) & z) == 0)
        return false;

    const cell_mask wings = cells_in_either(only_cell(first), only_cell(second));
    const sudoku_pattern pattern = {
        held == xy ? BIVALUE_PIVOT : TRIVALUE_PIVOT,
        {make_part(PIVOT, only_cell(pivot), xy, 0), make_part(PINCERS, wings, z, 0)}};
    return report_pattern(board, pattern, sink);
}

/* Those of some bivalue cells that have just one digit that a bivalue pivot lacks, or none that a
 * larger one lacks. */
static cell_mask fitting_wings(const sudoku_board *board, int pivot, cell_mask cells)
{
    const uint32_t held = board->options[pivot];
    cell_mask fitting = NO_CELLS;
    UNROLL
    for (int band = 0; band < 3; band++) {
        while (cells.band[band] != 0) {
            const int place = take_bit(&cells.band[band]);
            const int shared = count_options(board->options[27 * band + place] & held);
            fitting.band[band] |= (uint32_t)(shared == count_options(held) - 1) << place;
        }
    }
    return fitting;
}

bool sudoku_wing(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    const cell_mask bivalue = sudoku_cells_holding(board, 2, 2);
    cell_mask pivots = variant == 2 ? bivalue : sudoku_cells_holding(board, variant, variant);
    while (any_cell(pivots)) {
        const int pivot = take_cell(&pivots);
        const cell_mask fitting =
            fitting_wings(board, pivot, cells_in_both(bivalue, peers_of(pivot)));
        if (!several_cells(fitting))
            continue;
        int wings[PEERS];
        const int count = sudoku_list_peers(pivot, fitting, wings);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                if (try_wings(board, pivot, wings[i], wings[j], sink))
                    return true;
    }
    return false;
}
