/* Simple chains: one line of links that leads from an assumption to its opposite (a forcing
 * chain), or from a true candidate back to itself (a cycle). */
#include "explain/chains/search.h"

int sudoku_cycle_exit(const chain_search *search, const chain *cycle)
{
    uint32_t options = search->board.options[cycle->exit];
    const int first = sudoku_members[cycle->exit][take_bit(&options)];
    const int second = sudoku_members[cycle->exit][take_bit(&options)];
    return node_of(first == candidate_of(cycle->start) ? second : first, false);
}

/* The nodes of a cycle all hold or all fail, so of a true and a false node of one digit, one has
 * the digit. A cell outside the cycle that sees both cannot. */
candidate_set sudoku_cycle_victims(chain_search *search, const chain *cycle)
{
    uint16_t nodes[NODES + 1];
    int count = sudoku_trace(search, sudoku_branch(search, cycle->method, cycle->start),
                             cycle->last, nodes);
    candidate_set victims = {{0}};
    const int exit = sudoku_cycle_exit(search, cycle);
    for (int i = 0; i < count; i++)
        if (nodes[i] == exit)
            return victims; /* the line runs into itself before it closes */
    nodes[count++] = (uint16_t)exit;

    cell_mask inside = {{0}}, seen[DIGITS][2] = {0};
    for (int i = 0; i < count; i++) {
        const int candidate = candidate_of(nodes[i]);
        cell_mask *by_kind = &seen[digit_of(candidate)][is_true(nodes[i])];
        *by_kind = cells_in_either(*by_kind, peers_of(cell_of(candidate)));
        add_cell(&inside, cell_of(candidate));
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_mask cells =
            cells_except(cells_in_both(seen[digit][false], seen[digit][true]), inside);
        while (any_cell(cells)) {
            const int cell = take_cell(&cells);
            add_options(&victims, cell, search->board.options[cell] & bit(digit));
        }
    }
    return victims;
}

static void offer_cycle(chain_search *search, branch *from, int last, int exit)
{
    chain cycle = {.method = from->method,
                   .form = CYCLE,
                   .start = from->assumption,
                   .last = last,
                   .exit = exit,
                   .size = sudoku_trace_size(search, from, last) + 1};
    const candidate_set victims = sudoku_cycle_victims(search, &cycle);
    for (int victim = NONE; (victim = next_candidate(&victims, victim)) != NONE;) {
        cycle.conclusion = node_of(victim, false);
        sudoku_offer_chain(search, cycle);
    }
}

/* Closes the cycle wherever a true node has a rival that is the start's partner. */
static void find_cycles(chain_search *search, int method, int start)
{
    const int first_kind = method == X_LINKS ? BOX_KIND : CELL_KIND;
    const int end_kind = method == Y_LINKS ? BOX_KIND : KINDS;
    int partners[KINDS], exits[KINDS], count = 0;
    for (int kind = first_kind; kind < end_kind; kind++) {
        partners[count] = partner_of(&search->board, sudoku_memberships[start][kind]);
        exits[count] = sudoku_memberships[start][kind].choice;
        count += partners[count] != NONE;
    }
    if (count == 0)
        return;
    branch *from = sudoku_branch(search, method, node_of(start, true));
    for (int i = 1; i < from->count[true]; i++) {
        const int last = from->order[true][i];
        for (int kind = first_kind; kind < KINDS; kind++)
            for (int j = 0; j < count; j++)
                if (partners[j] != last && sudoku_memberships[partners[j]][kind].choice ==
                                               sudoku_memberships[last][kind].choice)
                    offer_cycle(search, from, node_of(last, true), exits[j]);
    }
}

static void find_forcing(chain_search *search, int method, int assumption)
{
    branch *from = sudoku_branch(search, method, assumption);
    const int goal = opposite(assumption);
    if (has_candidate(&from->implied[is_true(goal)], candidate_of(goal)))
        sudoku_offer_chain(search, (chain){.method = method,
                                           .form = FORCING,
                                           .start = assumption,
                                           .conclusion = goal,
                                           .size = sudoku_trace_size(search, from, goal)});
}

/* The assumptions that can start a chain, whatever the method. */
typedef struct {
    candidate_set cycles, from_true, from_false;
} starts;

/* Whatever a simple chain removes would make itself false, and what it places is the partner of
 * such a candidate. */
static starts find_starts(chain_search *search)
{
    const sudoku_board *board = &search->board;
    starts found = {0};
    sudoku_find_reach(search);
    for (int cell = 0; cell < CELLS; cell++) {
        for (uint32_t rest = board->options[cell]; rest != 0;) {
            const int candidate = candidate_at(cell, take_bit(&rest));
            if (!has_candidate(&search->reach[candidate], candidate))
                continue;
            add_candidate(&found.from_true, candidate);
            for (int kind = 0; kind < KINDS; kind++) {
                const int partner = partner_of(board, sudoku_memberships[candidate][kind]);
                if (partner != NONE)
                    add_candidate(&found.from_false, partner);
            }
        }
    }
    for (int start = NONE; (start = next_candidate(&search->cyclic, start)) != NONE;) {
        candidate_set victims = found.from_true;
        if (keep_candidates(&victims, &search->reach[start]))
            add_candidate(&found.cycles, start);
    }
    return found;
}

void sudoku_find_simple(chain_search *search)
{
    const starts worth = find_starts(search);
    candidate_set all = worth.cycles;
    add_candidates(&all, &worth.from_true);
    add_candidates(&all, &worth.from_false);
    for (int method = X_LINKS; method <= SIMPLE; method++) {
        if (method == SIMPLE && search->is_found[0] && search->outer == NULL &&
            search->best[0].rating < SIMPLE_RATING)
            return;
        for (int start = NONE; (start = next_candidate(&all, start)) != NONE;) {
            if (has_candidate(&worth.cycles, start))
                find_cycles(search, method, start);
            if (method != Y_LINKS && has_candidate(&worth.from_true, start))
                find_forcing(search, method, node_of(start, true));
            if (method != Y_LINKS && has_candidate(&worth.from_false, start))
                find_forcing(search, method, node_of(start, false));
        }
    }
}
