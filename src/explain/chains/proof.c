/* Spells a chain out. Only the chain that becomes a step gets this far. */
#include <stdlib.h>

#include "explain/chains/search.h"

void sudoku_free_proof(sudoku_proof *proof)
{
    for (int i = 0; proof != NULL && i < proof->count; i++)
        sudoku_free_proof(proof->links[i].proof);
    free(proof);
}

/* Sets the board up as the branch had it when it found the lemma, and proves the lemma there. */
static sudoku_proof *prove_lemma(chain_search *search, const branch *from, const lemma *used)
{
    sudoku_board working = search->board;
    for (int i = 0; i < used->struck; i++)
        strike(&working, from->order[false][i]);
    chain_search *inner = sudoku_open_search(search->shared, search, &working);
    return inner == NULL ? NULL : sudoku_prove(inner, &used->inner);
}

static sudoku_link plain_link(const sudoku_board *board, int node, int cause)
{
    sudoku_link link = {.reason = is_true(node) ? LAST_OPTION : RIVAL, .node = node};
    if (!is_true(node)) {
        add_candidate(&link.parents, candidate_of(cause));
        return link;
    }
    link.choice = cause;
    for (uint32_t rest = board->options[cause]; rest != 0;) {
        const int parent = sudoku_members[cause][take_bit(&rest)];
        if (parent != candidate_of(node))
            add_candidate(&link.parents, parent);
    }
    return link;
}

static sudoku_link link_to(chain_search *search, const branch *from, int node)
{
    if (node == from->assumption)
        return (sudoku_link){.reason = ASSUMED, .node = node};
    const lemma *used = sudoku_lemma_of(search, from, node);
    if (used == NULL)
        return plain_link(&search->board, node, from->nodes[node].cause);

    sudoku_link link = {.reason = BY_PATTERN, .node = node, .pattern = used->pattern};
    for (int parent = NONE; (parent = next_parent(search, used, parent)) != NONE;)
        add_candidate(&link.parents, parent);
    if (used->pattern.argument == CHAIN) {
        link.reason = BY_PROOF;
        link.proof = prove_lemma(search, from, used);
    }
    return link;
}

sudoku_proof *sudoku_prove(chain_search *search, const chain *proved)
{
    /* The size counts every link but the one that closes a cycle. */
    sudoku_proof *proof = malloc(sizeof *proof + (size_t)(proved->size + 1) * sizeof(sudoku_link));
    leg legs[DIGITS];
    const int leg_count = sudoku_list_legs(search, proved, legs);
    for (int i = 0; i < leg_count; i++)
        sudoku_branch(search, proved->method, legs[i].assumption);
    if (proof == NULL || search->shared->failed) {
        search->shared->failed = true;
        free(proof);
        return NULL;
    }
    const int clash = proved->form == FORCING ? proved->start : legs[0].end;
    *proof = (sudoku_proof){proved->form, proved->start, clash, proved->conclusion, 0};

    candidate_set told[2] = {0};
    for (int i = 0; i < leg_count; i++) {
        /* The two legs of a contradiction are one branch, and what they share is told once. */
        if (proved->form != CONTRADICTION)
            told[false] = told[true] = (candidate_set){{0}};
        const branch *from = &search->branches[legs[i].assumption];
        uint16_t nodes[NODES];
        const int count = sudoku_trace(search, from, legs[i].end, nodes);
        for (int j = 0; j < count; j++) {
            if (!has_candidate(&told[is_true(nodes[j])], candidate_of(nodes[j])))
                proof->links[proof->count++] = link_to(search, from, nodes[j]);
            add_candidate(&told[is_true(nodes[j])], candidate_of(nodes[j]));
        }
    }
    if (proved->form == CYCLE) {
        const int exit = sudoku_cycle_exit(search, proved);
        proof->links[proof->count++] = plain_link(&search->board, exit, proved->last);
        proof->links[proof->count++] = plain_link(&search->board, proved->start, proved->exit);
    }
    return proof;
}
