/* Chains of several legs: an assumption that contradicts itself, or assumptions of which one must
 * hold and that all lead to the same node. */
#include "explain/chains/search.h"

/* The sizes of the chains nested in some legs, each counted once however often it is used. */
static int nested_size(chain_search *search, int method, const leg *legs, int leg_count)
{
    int size = 0, counted = 0;
    for (int i = 0; i < leg_count; i++) {
        const branch *from = sudoku_branch(search, method, legs[i].assumption);
        uint16_t nodes[NODES];
        const int count = sudoku_trace(search, from, legs[i].end, nodes);
        for (int j = 0; j < count; j++) {
            const lemma *used = sudoku_lemma_of(search, from, nodes[j]);
            if (used == NULL || used->pattern.argument != CHAIN)
                continue;
            int at = 0;
            while (at < counted && search->counted[at] != used->fingerprint)
                at++;
            if (at == counted) {
                search->counted[counted++] = used->fingerprint;
                size += used->inner.size;
            }
        }
    }
    return size;
}

static void measure_and_offer(chain_search *search, chain offered)
{
    const int limit = sudoku_size_to_beat(search, offered.conclusion);
    leg legs[DIGITS];
    const int count = sudoku_list_legs(search, &offered, legs);
    for (int i = 0; i < count && offered.size <= limit; i++)
        offered.size +=
            sudoku_trace_size(search, &search->branches[legs[i].assumption], legs[i].end);
    if (offered.size <= limit && offered.method >= NESTED_2)
        offered.size += nested_size(search, offered.method, legs, count);
    if (offered.size <= limit)
        sudoku_offer_chain(search, offered);
}

/* Offers a chain for each node that all the assumptions imply. */
static void find_common(chain_search *search, chain offered, const int *assumptions, int count)
{
    const branch *first = sudoku_branch(search, offered.method, assumptions[0]);
    candidate_set common[2] = {first->implied[false], first->implied[true]};
    for (int i = 1; i < count; i++) {
        const branch *other = sudoku_branch(search, offered.method, assumptions[i]);
        const bool any_false = keep_candidates(&common[false], &other->implied[false]);
        if (!keep_candidates(&common[true], &other->implied[true]) && !any_false)
            return;
    }
    for (int truth = 1; truth >= 0; truth--) {
        for (int i = 0; i < first->count[truth]; i++) {
            offered.conclusion = node_of(first->order[truth][i], truth);
            if (has_candidate(&common[truth], first->order[truth][i]))
                measure_and_offer(search, offered);
        }
    }
}

static void try_every_option(chain_search *search, int method, int choice)
{
    int assumptions[DIGITS], count = 0;
    for (uint32_t rest = search->board.options[choice]; rest != 0;)
        assumptions[count++] = node_of(sudoku_members[choice][take_bit(&rest)], true);
    if (count < 2)
        return;
    if (method == STATIC) {
        candidate_set common = search->reach[candidate_of(assumptions[0])];
        for (int i = 1; i < count; i++)
            if (!keep_candidates(&common, &search->reach[candidate_of(assumptions[i])]))
                return;
    }
    const chain offered = {.method = method, .form = EVERY_OPTION, .start = choice};
    find_common(search, offered, assumptions, count);
}

static void try_contradiction(chain_search *search, int method, int assumption)
{
    /* What agrees with the solution leads to no contradiction. */
    const int candidate = candidate_of(assumption);
    const bool right =
        search->shared->solution->cells[cell_of(candidate)] == digit_of(candidate) + 1;
    if (search->outer == NULL && right == is_true(assumption))
        return;
    if (sudoku_branch(search, method, assumption)->clash != NONE)
        measure_and_offer(search, (chain){.method = method,
                                          .form = CONTRADICTION,
                                          .start = assumption,
                                          .conclusion = opposite(assumption)});
}

/* Whether anything can follow from a false candidate. */
static bool is_worth_denying(const chain_search *search, int method, int candidate)
{
    for (int kind = 0; kind < KINDS; kind++)
        if (partner_of(&search->board, sudoku_memberships[candidate][kind]) != NONE)
            return true;
    return method >= PLUS;
}

static void try_candidate(chain_search *search, int method, int candidate)
{
    const int both[] = {node_of(candidate, true), node_of(candidate, false)};
    try_contradiction(search, method, both[0]);
    if (!is_worth_denying(search, method, candidate))
        return;
    try_contradiction(search, method, both[1]);
    if (method != NISHIO && count_options(search->board.options[cell_of(candidate)]) > 2)
        find_common(search, (chain){.method = method, .form = DOUBLE, .start = both[0]}, both, 2);
}

void sudoku_find_forms(chain_search *search, int method)
{
    const sudoku_board *board = &search->board;
    if (method == STATIC)
        sudoku_find_reach(search);
    for (int cell = 0; cell < CELLS; cell++) {
        if (count_options(board->options[cell]) < (method == STATIC ? 3 : 2))
            continue;
        for (uint32_t rest = board->options[cell]; rest != 0;) {
            const int candidate = candidate_at(cell, take_bit(&rest));
            if (method != STATIC)
                try_candidate(search, method, candidate);
            /* Each digit of a house is tried once, from its first place. */
            for (int kind = BOX_KIND; kind < KINDS && method != NISHIO; kind++) {
                const sudoku_membership at = sudoku_memberships[candidate][kind];
                if ((board->options[at.choice] & (at.option - 1)) == 0)
                    try_every_option(search, method, at.choice);
            }
        }
        if (method != NISHIO)
            try_every_option(search, method, cell);
    }
}
