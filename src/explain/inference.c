#include "explain/inference.h"

#include <string.h>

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
        remove_digits(step, board, sudoku_common_peers(roof.cells), roof.digits);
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

/* Adds the open candidates that are linked weakly to both nodes. */
static void add_victims(candidate_set *victims, const sudoku_board *board, const sudoku_node *a,
                        const sudoku_node *b)
{
    if (a->cell != NONE && a->cell == b->cell)
        add_options(victims, a->cell, board->options[a->cell] & ~bit(a->digit) & ~bit(b->digit));
    if (a->digit == b->digit) {
        add_open(victims, board, cells_in_both(a->peers, b->peers), bit(a->digit));
        return;
    }
    if (a->cell != NONE && has_cell(b->peers, a->cell))
        add_open(victims, board, a->cells, bit(b->digit));
    if (b->cell != NONE && has_cell(a->peers, b->cell))
        add_open(victims, board, b->cells, bit(a->digit));
}

static void infer_chain(const sudoku_board *board, sudoku_step *step)
{
    const sudoku_aic *aic = &step->aic;
    for (int i = aic->is_loop ? 0 : aic->length - 1; i < aic->length; i++) {
        const sudoku_strong_link *link = &aic->links[i], *next = &aic->links[(i + 1) % aic->length];
        const sudoku_node a = sudoku_node_at(link->constraint, link->to);
        const sudoku_node b = sudoku_node_at(next->constraint, next->from);
        add_victims(&step->removed, board, &a, &b);
        if (step->technique == REMOTE_PAIR)
            add_open(&step->removed, board, cells_in_both(a.peers, b.peers), link->from);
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
        infer_chain(board, step);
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

static bool hold_only(const sudoku_board *board, cell_mask cells, uint32_t digits)
{
    return (sudoku_digits_in(board, cells) & ~digits) == 0;
}

static bool is_closed(const sudoku_board *board, sudoku_part set)
{
    return hold_only(board, set.cells, set.digits);
}

static bool is_unchanged(const sudoku_board *board, const sudoku_board *found_on, cell_mask cells)
{
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        if (board->options[cell] != found_on->options[cell])
            return false;
    }
    return true;
}

static bool loop_holds(const sudoku_board *board, const sudoku_pattern *pattern)
{
    const sudoku_part base = part_of(pattern, BASE), roof = part_of(pattern, ROOF);
    const sudoku_part locked = part_of(pattern, LOCKED);
    const sudoku_argument argument = pattern->argument;
    const cell_mask floor = argument == LOOP_HIDDEN_CORNER ? part_of(pattern, PIVOT).cells
                                                           : cells_except(base.cells, roof.cells);
    if (!hold_only(board, floor, base.digits))
        return false;
    if (argument == LOOP_ONE_ROOF)
        return true;
    if (argument == LOOP_LOCKED_DIGIT || argument == LOOP_DIAGONAL_ROOF ||
        argument == LOOP_HIDDEN_CORNER)
        return sudoku_lies_within(board, locked.digits, locked.houses, base.cells);
    if (argument == LOOP_HIDDEN_SET)
        return sudoku_lies_within(board, locked.digits & ~(uint32_t)base.digits, locked.houses,
                                  locked.cells) &&
               sudoku_lies_within(board, base.digits, locked.houses,
                                  cells_in_either(locked.cells, roof.cells));
    return hold_only(board, roof.cells, base.digits | roof.digits) && is_closed(board, locked);
}

/* Whether two sets have a restricted digit only where its part says. */
static bool is_restricted(const sudoku_board *board, sudoku_part digit, sudoku_part a,
                          sudoku_part b)
{
    return hold_only(board, cells_except(cells_in_either(a.cells, b.cells), digit.cells),
                     ~(uint32_t)digit.digits);
}

static bool sets_hold(const sudoku_board *board, const sudoku_pattern *pattern)
{
    const sudoku_part a = part_of(pattern, FIRST_SET), b = part_of(pattern, SECOND_SET);
    const sudoku_part pivot = part_of(pattern, PIVOT);
    const bool has_pivot = pivot.role != NO_ROLE;
    return is_closed(board, a) && is_closed(board, b) && is_closed(board, pivot) &&
           is_closed(board, part_of(pattern, BASE)) &&
           is_restricted(board, part_of(pattern, FIRST_RESTRICTED), a, has_pivot ? pivot : b) &&
           is_restricted(board, part_of(pattern, SECOND_RESTRICTED), b, has_pivot ? pivot : a);
}

static bool pattern_holds(const sudoku_board *board, const sudoku_pattern *pattern,
                          const sudoku_board *found_on)
{
    const sudoku_part base = part_of(pattern, BASE);
    if (is_unique_loop(pattern->argument))
        return loop_holds(board, pattern);
    if (part_of(pattern, FIRST_SET).role != NO_ROLE)
        return sets_hold(board, pattern);
    switch (pattern->argument) {
    case NAKED_SET:
        return is_closed(board, base);
    case HIDDEN_SET:
    case COLOUR_TRAP:
    case COLOUR_WRAP:
        return sudoku_lies_within(board, base.digits, base.houses, cells_of_pattern(pattern));
    case CONFINED:
    case FINNED:
        return sudoku_lies_within(board, base.digits, base.houses,
                                  cells_in_either(sudoku_cells_of(part_of(pattern, COVER).houses),
                                                  part_of(pattern, FINS).cells));
    case BIVALUE_PIVOT:
    case TRIVALUE_PIVOT:
    case ALIGNED_EXCLUSION:
        return is_unchanged(board, found_on, cells_of_pattern(pattern));
    default:
        return memcmp(board->options, found_on->options, sizeof board->options) == 0;
    }
}

static bool is_same_constraint(const sudoku_board *board, const sudoku_board *found_on,
                               int constraint)
{
    return board->options[constraint] == found_on->options[constraint];
}

/* A pattern within a proof reads its cells if it is naked, and else its digits in its houses. */
static bool lemma_holds(const sudoku_board *board, const sudoku_pattern *pattern,
                        const sudoku_board *found_on)
{
    const sudoku_part base = part_of(pattern, BASE);
    if (pattern->argument == NAKED_SET)
        return is_unchanged(board, found_on, base.cells);
    for (uint32_t houses = base.houses; houses != 0;) {
        const int house = take_bit(&houses);
        for (uint32_t digits = base.digits; digits != 0;)
            if (!is_same_constraint(board, found_on, house_constraint(house, take_bit(&digits))))
                return false;
    }
    return true;
}

static bool proof_holds(const sudoku_board *board, const sudoku_proof *proof,
                        const sudoku_board *found_on)
{
    for (const sudoku_link *link = proof->links; link < proof->links + proof->count; link++)
        if ((link->reason == LAST_OPTION &&
             !is_same_constraint(board, found_on, link->constraint)) ||
            (link->reason == BY_PATTERN && !lemma_holds(board, &link->pattern, found_on)) ||
            (link->reason == BY_PROOF && !proof_holds(board, link->proof, found_on)))
            return false;
    return proof->form != EVERY_OPTION || is_same_constraint(board, found_on, proof->constraint);
}

bool sudoku_step_holds(const sudoku_board *board, const sudoku_step *step,
                       const sudoku_board *found_on)
{
    if (step->proof != NULL)
        return proof_holds(board, step->proof, found_on);
    if (step->pattern.argument != ALTERNATING)
        return pattern_holds(board, &step->pattern, found_on);
    for (int i = 0; i < step->aic.length; i++)
        if (!is_same_constraint(board, found_on, step->aic.links[i].constraint))
            return false;
    return true;
}
