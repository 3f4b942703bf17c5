#include "explain/chains/prove.h"

#include <stdlib.h>

#include "explain/chains/simple.h"

/* Sets the board up as the branch had it when it found the lemma, and proves the lemma there. */
static sudoku_proof *prove_lemma(chain_search *search, const branch *from, const lemma *used)
{
    sudoku_board working = search->board;
    for (int i = 0; i < used->struck; i++)
        strike(&working, from->order[false][i]);
    chain_search *inner = sudoku_inner_search(search, &working);
    return inner == NULL ? NULL : sudoku_prove(inner, &used->inner);
}

static sudoku_link link_by_lemma(chain_search *search, const branch *from, derivation derived)
{
    const lemma *used = lemma_of(search, derived);
    sudoku_link link = {.node = derived.node, .parents = used->parents};
    if (used->pattern.argument == CHAIN) {
        link.reason = BY_PROOF;
        link.proof = prove_lemma(search, from, used);
    } else {
        link.reason = BY_PATTERN;
        link.technique = used->technique;
        link.pattern = used->pattern;
    }
    return link;
}

static sudoku_link plain_link(const sudoku_board *board, derivation derived)
{
    sudoku_link link = {.reason = ASSUMED, .node = derived.node};
    if (derived.cause == NONE)
        return link;
    if (is_true(derived.node)) {
        link.reason = LAST_OPTION;
        link.constraint = derived.cause;
        add_options(&link.parents, link.constraint, board->options[link.constraint]);
        remove_candidate(&link.parents, candidate_of(derived.node));
    } else {
        link.reason = RIVAL;
        add_candidate(&link.parents, candidate_of(derived.cause));
    }
    return link;
}

/* Adds the links of a leg, less the nodes that are told already. */
static void add_leg(chain_search *search, const chain *proved, leg_ends ends, node_set *told,
                    sudoku_proof *proof)
{
    chain_leg leg;
    sudoku_trace_leg(search, proved, ends, &leg);
    for (const derivation *next = leg.nodes; next < leg.nodes + leg.count; next++) {
        if (has_node(told, next->node))
            continue;
        add_node(told, next->node);
        proof->links[proof->count++] =
            next->cause < FIRST_LEMMA
                ? plain_link(&search->board, *next)
                : link_by_lemma(search, sudoku_branch(search, proved->method, ends.assumption),
                                *next);
    }
}

sudoku_proof *sudoku_prove(chain_search *search, const chain *proved)
{
    /* The size counts every link but the one that closes a cycle. */
    sudoku_proof *proof = malloc(sizeof *proof + (size_t)(proved->size + 1) * sizeof(sudoku_link));
    if (proof == NULL) {
        search->context->failed = true;
        return NULL;
    }
    leg_ends legs[DIGITS];
    const int leg_count = sudoku_list_legs(search, proved, legs);
    const int clash = proved->form == FORCING ? proved->start : legs[0].end;
    *proof = (sudoku_proof){proved->form, proved->start, clash, proved->conclusion, 0};

    node_set told = {0};
    for (int i = 0; i < leg_count; i++) {
        /* The two legs of a contradiction are one branch, and what they share is told once. */
        if (proved->form != CONTRADICTION)
            told = (node_set){0};
        add_leg(search, proved, legs[i], &told, proof);
    }
    if (proved->form == CYCLE) {
        const sudoku_board *board = &search->board;
        const int exit = node_of(sudoku_cycle_exit(board, proved), false);
        proof->links[proof->count++] = plain_link(board, (derivation){exit, legs[0].end});
        proof->links[proof->count++] = plain_link(board, (derivation){proved->start, proved->exit});
    }
    return proof;
}
