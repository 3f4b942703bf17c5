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

    cell_set inside = {{0}}, seen[DIGITS][2] = {0};
    for (int i = 0; i < count; i++) {
        const int candidate = candidate_of(nodes[i]);
        cell_set *by_kind = &seen[digit_of(candidate)][is_true(nodes[i])];
        *by_kind = cells_in_either(*by_kind, peers_of(cell_of(candidate)));
        add_cell(&inside, cell_of(candidate));
    }
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set cells = cells_except(cells_in_both(seen[digit][false], seen[digit][true]), inside);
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
    const int first_seat = method == X_LINKS ? BOX_SEAT : CELL_SEAT;
    const int end_seat = method == Y_LINKS ? BOX_SEAT : SEATS;
    int partners[SEATS], exits[SEATS], count = 0;
    for (int seat = first_seat; seat < end_seat; seat++) {
        partners[count] = partner_of(&search->board, sudoku_seats[start][seat]);
        exits[count] = sudoku_seats[start][seat].choice;
        count += partners[count] != NONE;
    }
    if (count == 0)
        return;
    branch *from = sudoku_branch(search, method, node_of(start, true));
    for (int i = 1; i < from->count[true]; i++) {
        const int last = from->order[true][i];
        for (int seat = first_seat; seat < SEATS; seat++)
            for (int j = 0; j < count; j++)
                if (partners[j] != last &&
                    sudoku_seats[partners[j]][seat].choice == sudoku_seats[last][seat].choice)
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

/* Whether a false candidate makes one of the doomed true at once. */
static bool has_doomed_partner(const sudoku_board *board, int candidate,
                               const candidate_set *doomed)
{
    for (int seat = 0; seat < SEATS; seat++) {
        const int partner = partner_of(board, sudoku_seats[candidate][seat]);
        if (partner != NONE && has_candidate(doomed, partner))
            return true;
    }
    return false;
}

void sudoku_find_simple(chain_search *search)
{
    /* Whatever a simple chain removes is doomed: it would make itself false. */
    candidate_set cyclic, doomed = {{0}};
    sudoku_find_reach(search, &cyclic);
    for (int candidate = 0; candidate < CANDIDATES; candidate++)
        if (is_open(&search->board, candidate) &&
            has_candidate(&search->reach[candidate], candidate))
            add_candidate(&doomed, candidate);
    if (!any_candidate(&doomed))
        return;

    for (int method = X_LINKS; method <= SIMPLE; method++) {
        for (int candidate = 0; candidate < CANDIDATES; candidate++) {
            if (!is_open(&search->board, candidate))
                continue;
            candidate_set in_reach = doomed;
            if (has_candidate(&cyclic, candidate) &&
                keep_candidates(&in_reach, &search->reach[candidate]))
                find_cycles(search, method, candidate);
            if (method != Y_LINKS && has_candidate(&doomed, candidate))
                find_forcing(search, method, node_of(candidate, true));
            if (method != Y_LINKS && has_doomed_partner(&search->board, candidate, &doomed))
                find_forcing(search, method, node_of(candidate, false));
        }
    }
}
