/* Wings: a pivot xy (XY-wing) or xyz (XYZ-wing) sees cells xz and yz. One of those that hold z
 * must take it, so a cell that sees them all cannot. */
#include "explain/finder.h"

static bool try_wings(const sudoku_board *board, int pivot, int first, int second,
                      sudoku_step *step)
{
    const uint32_t held = board->options[pivot];
    const uint32_t xy = board->options[first] ^ board->options[second];
    const uint32_t z = board->options[first] & board->options[second];
    if (count_options(z) != 1 || (held & ~z) != xy)
        return false;

    const cell_mask wings = cells_in_either(only_cell(first), only_cell(second));
    start_step(step, (sudoku_pattern){held == xy ? BIVALUE_PIVOT : TRIVALUE_PIVOT,
                                      {make_part(PIVOT, only_cell(pivot), xy, 0),
                                       make_part(PINCERS, wings, z, 0)}});
    const cell_mask holders = held == xy ? wings : cells_in_either(wings, only_cell(pivot));
    return remove_digits(step, board, sudoku_common_peers(holders), z);
}

bool sudoku_wing(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    const cell_mask bivalue = sudoku_cells_holding(board, 2, 2);
    for (cell_mask pivots = sudoku_cells_holding(board, variant, variant); any_cell(pivots);) {
        const int pivot = take_cell(&pivots);
        int wings[PEERS];
        const int count = sudoku_list_peers(pivot, bivalue, wings);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++)
                if (try_wings(board, pivot, wings[i], wings[j], &sink->step) && report(board, sink))
                    return true;
    }
    return false;
}
