#include "explain/chains/search.h"

#include <stdlib.h>

#include "explain/chains/simple.h"

/* A search is large and most of it is never touched, so it is not cleared. */
static chain_search *allocate_search(search_context *context)
{
    chain_search *search = malloc(sizeof *search);
    if (search != NULL) {
        search->context = context;
        search->inner = NULL;
        search->outlines = NULL;
        search->lemmas = (lemma_list){0};
    }
    return search;
}

chain_search *sudoku_new_search(const sudoku_grid *solution, lemma_finder *find_lemmas)
{
    search_context *context = malloc(sizeof *context);
    chain_search *search = context != NULL ? allocate_search(context) : NULL;
    if (search == NULL) {
        free(context);
        return NULL;
    }
    context->solution = solution;
    context->real = &search->board;
    context->find_lemmas = find_lemmas;
    context->failed = false;
    context->rivals.known = (candidate_set){{0}};
    for (int i = 0; i < OUTLINED_METHODS; i++)
        context->outlines[i] = NULL;
    return search;
}

chain_search *sudoku_inner_search(chain_search *outer, const sudoku_board *board)
{
    if (outer->inner == NULL)
        outer->inner = allocate_search(outer->context);
    if (outer->inner != NULL)
        sudoku_move_search(outer->inner, board);
    else
        outer->context->failed = true;
    return outer->inner;
}

void sudoku_free_search(chain_search *search)
{
    if (search == NULL)
        return;
    for (int i = 0; i < OUTLINED_METHODS; i++)
        free(search->context->outlines[i]);
    free(search->context);
    for (chain_search *inner; search != NULL; search = inner) {
        inner = search->inner;
        free(search->lemmas.items);
        free(search);
    }
}

void sudoku_move_search(chain_search *search, const sudoku_board *board)
{
    search->board = *board;
    search->open = open_candidates(board);
    search->lemmas.count = search->branch_count = 0;
    search->has_graph = false;
    search->assumed = (node_set){0};
    sudoku_list_rivals(&search->context->rivals, &search->open);
}

link_graph *sudoku_graph(chain_search *search)
{
    if (!search->has_graph)
        sudoku_start_graph(&search->graph, &search->board, &search->context->rivals);
    search->has_graph = true;
    return &search->graph;
}

/* Whether a method does all that an earlier one does, in the same order, before it does more. */
static bool continues(int method, int earlier)
{
    const bool has_other_lemmas =
        method >= NESTED_4 && (earlier == NESTED_2 || earlier == NESTED_3);
    return earlier >= DYNAMIC && method > earlier && !has_other_lemmas;
}

branch *sudoku_branch(chain_search *search, int method, int assumption)
{
    const bool is_new = !has_node(&search->assumed, assumption);
    if (is_new) {
        add_node(&search->assumed, assumption);
        search->branch_index[assumption] = (uint16_t)search->branch_count++;
    }
    branch *grown = &search->branches[search->branch_index[assumption]];
    if (!is_new && grown->method == method)
        return grown;
    if (!is_new && continues(method, grown->method))
        grown->method = method;
    else
        sudoku_start_branch(grown, &search->board, &search->lemmas, method, assumption);
    do
        sudoku_propagate(grown);
    while (method >= PLUS && grown->clash == NONE && search->context->find_lemmas(search, grown));
    return grown;
}

int sudoku_list_legs(chain_search *search, const chain *of, leg_ends legs[DIGITS])
{
    int count = 0;
    if (of->form == EVERY_OPTION) {
        for (uint32_t rest = search->board.options[of->start]; rest != 0;) {
            const int option = sudoku_members[of->start][take_bit(&rest)];
            legs[count++] = (leg_ends){node_of(option, true), of->conclusion};
        }
    } else if (of->form == CONTRADICTION) {
        const int clash = sudoku_branch(search, of->method, of->start)->clash;
        legs[count++] = (leg_ends){of->start, opposite(clash)};
        legs[count++] = (leg_ends){of->start, clash};
    } else if (of->form == CYCLE) {
        legs[count++] = (leg_ends){of->start, node_of(of->last, true)};
    } else {
        legs[count++] = (leg_ends){of->start, of->conclusion};
        if (of->form == DOUBLE)
            legs[count++] = (leg_ends){opposite(of->start), of->conclusion};
    }
    return count;
}

void sudoku_trace_leg(chain_search *search, const chain *of, leg_ends ends, chain_leg *leg)
{
    leg->count = 0;
    if (of->method <= SIMPLE) {
        sudoku_trace_simple(sudoku_graph(search), of, leg);
        return;
    }
    const branch *from = sudoku_branch(search, of->method, ends.assumption);
    if (!search->context->failed)
        sudoku_trace_branch(from, ends.end, leg);
}

/* The sizes of the chains nested in some legs, each counted once however often it is used. */
static int nested_size(chain_search *search, const chain *outer, const leg_ends *legs, int count)
{
    int size = 0, counted = 0;
    for (int i = 0; i < count; i++) {
        chain_leg leg;
        sudoku_trace_leg(search, outer, legs[i], &leg);
        for (int j = 0; j < leg.count; j++) {
            const lemma *used = lemma_of(search, leg.nodes[j]);
            if (used == NULL || used->pattern.argument != CHAIN)
                continue;
            int at = 0;
            while (at < counted && search->fingerprints[at] != used->fingerprint)
                at++;
            if (at == counted) {
                search->fingerprints[counted++] = used->fingerprint;
                size += used->inner.size;
            }
        }
    }
    return size;
}

/* `branches` are those of the chain's legs. */
static void measure_and_offer(chain_search *search, chain offered, branch *const *branches,
                              const leg_ends *legs, int count)
{
    const int limit = sudoku_size_limit(&search->ranking, &offered);
    for (int i = 0; i < count && offered.size <= limit; i++)
        offered.size += sudoku_leg_size(branches[i], legs[i].end);
    if (offered.size <= limit && offered.method >= NESTED_2)
        offered.size += nested_size(search, &offered, legs, count);
    if (offered.size <= limit)
        sudoku_offer_chain(&search->ranking, offered);
}

/* At least the nodes that follow from a true candidate, or NULL if it may lead to a clash. */
static const node_set *bound_of(chain_search *search, int method, int candidate)
{
    if (search->outlines != NULL)
        return sudoku_outline(search->outlines, candidate);
    const branch *from = sudoku_branch(search, method, node_of(candidate, true));
    return from->clash == NONE ? &from->implied : NULL;
}

/* Offers a chain for each of the `common` nodes that all the assumptions imply. */
static void find_common(chain_search *search, chain offered, node_set *common,
                        const int *assumptions, int count)
{
    branch *branches[DIGITS];
    for (int i = 0; i < count; i++) {
        branches[i] = sudoku_branch(search, offered.method, assumptions[i]);
        if (!keep_nodes(common, &branches[i]->implied))
            return;
    }
    for (int truth = 1; truth >= 0; truth--) {
        for (int i = 0; i < branches[0]->count[truth]; i++) {
            if (!has_candidate(&common->of[truth], branches[0]->order[truth][i]))
                continue;
            offered.conclusion = node_of(branches[0]->order[truth][i], truth);
            leg_ends legs[DIGITS];
            for (int j = 0; j < count; j++)
                legs[j] = (leg_ends){assumptions[j], offered.conclusion};
            measure_and_offer(search, offered, branches, legs, count);
        }
    }
}

/* Keeps the nodes that may follow from each of some options of a constraint. Returns whether there
 * are any. */
static bool keep_bounds(chain_search *search, int method, int constraint, uint32_t options,
                        node_set *common)
{
    while (options != 0) {
        const node_set *bound =
            bound_of(search, method, sudoku_members[constraint][take_bit(&options)]);
        if (bound != NULL && !keep_nodes(common, bound))
            return false;
    }
    return true;
}

/* If a true candidate may clash, keeps only the nodes that it implies before it does. Its branch
 * has to be grown anyway, and often shows that those of the other options are not needed. */
static bool keep_before_clash(chain_search *search, int method, int candidate, node_set *common)
{
    return bound_of(search, method, candidate) != NULL ||
           keep_nodes(common, &sudoku_branch(search, method, node_of(candidate, true))->implied);
}

static void try_every_option(chain_search *search, int method, int constraint)
{
    const uint32_t options = search->board.options[constraint];
    if (!several_bits(options))
        return;
    node_set common = {{search->open, search->open}};
    if (method == STATIC
            ? !sudoku_keep_common_reach(sudoku_graph(search), constraint, &common.of[false])
            : !keep_bounds(search, method, constraint, options, &common))
        return;
    int assumptions[DIGITS], count = 0;
    for (uint32_t rest = options; rest != 0;) {
        const int option = sudoku_members[constraint][take_bit(&rest)];
        if (search->outlines != NULL && !keep_before_clash(search, method, option, &common))
            return;
        assumptions[count++] = node_of(option, true);
    }
    const chain offered = {.method = method, .form = EVERY_OPTION, .start = constraint};
    find_common(search, offered, &common, assumptions, count);
}

/* A true rival makes a candidate false, so it implies all that the false candidate does. That
 * spares nearly all the branches from false assumptions, here and in try_both_ways. */
static bool may_clash(chain_search *search, int method, int assumption)
{
    const int candidate = candidate_of(assumption);
    if (is_true(assumption))
        return bound_of(search, method, candidate) == NULL;
    for (int kind = method == NISHIO ? BOX_KIND : CELL_KIND; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        for (uint32_t rivals = search->board.options[at.constraint] ^ at.option; rivals != 0;)
            if (bound_of(search, method, sudoku_members[at.constraint][take_bit(&rivals)]) != NULL)
                return false;
    }
    return true;
}

static void try_contradiction(chain_search *search, int method, int assumption)
{
    /* What agrees with the solution leads to no contradiction. */
    const int candidate = candidate_of(assumption);
    const bool is_right =
        search->context->solution->cells[cell_of(candidate)] == digit_of(candidate) + 1;
    const bool is_outermost = search->context->real == &search->board;
    if (is_outermost && is_right == is_true(assumption))
        return;
    if (!may_clash(search, method, assumption))
        return;
    branch *from = sudoku_branch(search, method, assumption);
    if (from->clash == NONE)
        return;
    const chain offered = {.method = method,
                           .form = CONTRADICTION,
                           .start = assumption,
                           .conclusion = opposite(assumption)};
    leg_ends legs[DIGITS];
    sudoku_list_legs(search, &offered, legs);
    measure_and_offer(search, offered, (branch *[]){from, from}, legs, 2);
}

static void try_both_ways(chain_search *search, int method, int candidate)
{
    node_set common = {{search->open, search->open}};
    for (int kind = 0; kind < KINDS; kind++) {
        const int constraint = sudoku_memberships[candidate][kind].constraint;
        if (!keep_bounds(search, method, constraint, search->board.options[constraint], &common))
            return;
    }
    const int both[] = {node_of(candidate, true), node_of(candidate, false)};
    const chain offered = {.method = method, .form = DOUBLE, .start = both[0]};
    find_common(search, offered, &common, both, 2);
}

/* Whether anything can follow from a false candidate. */
static bool is_worth_denying(const chain_search *search, int method, int candidate)
{
    for (int kind = 0; kind < KINDS; kind++)
        if (count_options(search->board.options[sudoku_memberships[candidate][kind].constraint]) ==
            2)
            return true;
    return method >= PLUS;
}

static void try_candidate(chain_search *search, int method, int candidate)
{
    try_contradiction(search, method, node_of(candidate, true));
    if (!is_worth_denying(search, method, candidate))
        return;
    try_contradiction(search, method, node_of(candidate, false));
    if (method != NISHIO && count_options(search->board.options[cell_of(candidate)]) > 2)
        try_both_ways(search, method, candidate);
}

static void find_forms(chain_search *search, int method)
{
    const sudoku_board *board = &search->board;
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
                if ((board->options[at.constraint] & (at.option - 1)) == 0)
                    try_every_option(search, method, at.constraint);
            }
        }
        if (method != NISHIO)
            try_every_option(search, method, cell);
    }
}

void sudoku_run_search(chain_search *search, int method, chain_request request)
{
    sudoku_start_ranking(&search->ranking, request);
    if (method == SIMPLE)
        sudoku_find_simple(sudoku_graph(search), &search->open, &search->ranking);
    else
        find_forms(search, method);
    sudoku_sort_ranking(&search->ranking);
}
