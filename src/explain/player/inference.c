#include "explain/player/inference.h"

#include "explain/player/links.h"

static cell_mask holders(const sudoku_board *board, cell_mask cells, uint32_t digits)
{
    cell_mask found = NO_CELLS;
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        if ((board->options[cell] & digits) != 0)
            add_cell(&found, cell);
    }
    return found;
}

/* Each of the digits is in one of the cells, so it goes from what sees all its places there. */
static void remove_seen(sudoku_step *step, const sudoku_board *board, cell_mask cells,
                        uint32_t digits)
{
    while (digits != 0) {
        const uint32_t digit = bit(take_bit(&digits));
        remove_digits(step, board, sudoku_common_peers(holders(board, cells, digit)), digit);
    }
}

/* The digits are used up by some cells of the houses, so they go from the others. */
static void remove_beside(sudoku_step *step, const sudoku_board *board, uint32_t houses,
                          cell_mask cells, uint32_t digits)
{
    remove_digits(step, board, cells_except(sudoku_cells_of(houses), cells), digits);
}

static cell_mask peers_of_any(cell_mask cells)
{
    cell_mask peers = NO_CELLS;
    while (any_cell(cells))
        peers = cells_in_either(peers, peers_of(take_cell(&cells)));
    return peers;
}

static void infer_fish(const sudoku_board *board, sudoku_step *step)
{
    sudoku_part base = part_of(&step->pattern, BASE);
    const cell_mask inside = sudoku_cells_of(base.houses),
                    fins = part_of(&step->pattern, FINS).cells;
    const cell_mask cover = sudoku_cells_of(part_of(&step->pattern, COVER).houses);
    base.cells = holders(board, cells_in_both(inside, cover), base.digits);
    set_part(&step->pattern, base);
    const cell_mask outside = cells_except(cover, inside);
    remove_digits(step, board,
                  any_cell(fins) ? cells_in_both(outside, sudoku_common_peers(fins)) : outside,
                  base.digits);
}

static void infer_loop(const sudoku_board *board, sudoku_step *step)
{
    const uint32_t pair = part_of(&step->pattern, BASE).digits;
    const sudoku_part roof = part_of(&step->pattern, ROOF),
                      locked = part_of(&step->pattern, LOCKED);
    switch (step->pattern.argument) {
    case LOOP_ONE_ROOF:
    case LOOP_LOCKED_DIGIT:
        remove_digits(step, board, roof.cells, pair & ~(uint32_t)locked.digits);
        break;
    case LOOP_NAKED_SET:
        remove_beside(step, board, locked.houses, cells_in_either(roof.cells, locked.cells),
                      locked.digits);
        break;
    case LOOP_HIDDEN_SET:
        remove_digits(step, board, locked.cells, ~(uint32_t)locked.digits);
        break;
    case LOOP_DIAGONAL_ROOF:
        remove_digits(step, board, roof.cells, locked.digits);
        break;
    case LOOP_HIDDEN_CORNER:
        remove_digits(step, board, locked.cells, pair & ~(uint32_t)locked.digits);
        break;
    default:
        remove_seen(step, board, roof.cells, roof.digits);
    }
}

static void infer_sets(const sudoku_board *board, sudoku_step *step)
{
    const sudoku_pattern *pattern = &step->pattern;
    const sudoku_part a = part_of(pattern, FIRST_SET), b = part_of(pattern, SECOND_SET);
    const sudoku_part crossing = part_of(pattern, BASE);
    const uint32_t restricted =
        part_of(pattern, FIRST_RESTRICTED).digits | part_of(pattern, SECOND_RESTRICTED).digits;
    const cell_mask both = cells_in_either(a.cells, b.cells);
    if (pattern->argument == DISJOINT_SETS) {
        remove_beside(step, board, a.houses, cells_in_either(a.cells, crossing.cells),
                      a.digits | (crossing.digits & ~(uint32_t)b.digits));
        remove_beside(step, board, b.houses, cells_in_either(b.cells, crossing.cells),
                      b.digits | (crossing.digits & ~(uint32_t)a.digits));
    } else if (pattern->argument == DOUBLY_LINKED_SETS) {
        remove_seen(step, board, both, restricted);
        remove_seen(step, board, a.cells, a.digits & ~restricted);
        remove_seen(step, board, b.cells, b.digits & ~restricted);
    } else {
        remove_seen(step, board, both, a.digits & b.digits & ~restricted);
    }
}

static void infer_others(const sudoku_board *board, sudoku_step *step)
{
    const sudoku_pattern *pattern = &step->pattern;
    const sudoku_part base = part_of(pattern, BASE), pincers = part_of(pattern, PINCERS);
    const cell_mask first = part_of(pattern, FIRST_COLOUR).cells;
    const cell_mask second = part_of(pattern, SECOND_COLOUR).cells;
    switch (pattern->argument) {
    case NAKED_SET:
        remove_digits(step, board, sudoku_common_peers(base.cells), base.digits);
        break;
    case HIDDEN_SET:
        remove_digits(step, board, base.cells, ~(uint32_t)base.digits);
        break;
    case BIVALUE_PIVOT:
    case TRIVALUE_PIVOT:
        remove_seen(step, board, cells_in_either(pincers.cells, part_of(pattern, PIVOT).cells),
                    pincers.digits);
        break;
    case COLOUR_TRAP:
        remove_digits(step, board,
                      cells_except(cells_in_both(peers_of_any(first), peers_of_any(second)),
                                   cells_in_either(first, second)),
                      base.digits);
        break;
    case COLOUR_WRAP:
        remove_digits(step, board, first, base.digits);
        break;
    default:
        break;
    }
}

bool sudoku_infer(const sudoku_board *board, sudoku_step *step)
{
    const sudoku_argument argument = step->pattern.argument;
    if (step->placed != NONE)
        return true;
    /* A grave, an exclusion or a proof speaks of certain candidates, and removes no others. */
    if (is_grave(argument) || argument == ALIGNED_EXCLUSION || argument == CHAIN)
        return true;
    step->removed = (candidate_set){{0}};
    if (argument == ALTERNATING)
        step->removed = sudoku_aic_victims(board, &step->aic, step->technique == REMOTE_PAIR);
    else if (argument == CONFINED || argument == FINNED)
        infer_fish(board, step);
    else if (is_unique_loop(argument))
        infer_loop(board, step);
    else if (part_of(&step->pattern, FIRST_SET).role != NO_ROLE)
        infer_sets(board, step);
    else
        infer_others(board, step);
    return any_candidate(&step->removed);
}
