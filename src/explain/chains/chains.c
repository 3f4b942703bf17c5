#include "explain/chains/chains.h"

#include <stdlib.h>
#include <string.h>

#include "explain/chains/lemmas.h"
#include "explain/chains/prove.h"
#include "explain/chains/simple.h"

/* Readies the outermost search. It keeps what it knows while the board stays the same. */
static chain_search *search_on(sudoku_chains *chains, const sudoku_board *board)
{
    if (chains->search == NULL)
        chains->search = sudoku_new_search(chains->solution, sudoku_find_lemmas);
    else if (memcmp(board->options, chains->search->board.options, sizeof board->options) == 0)
        return chains->search;
    if (chains->search != NULL)
        sudoku_move_search(chains->search, board);
    return chains->search;
}

/* Returns false on failure. */
static bool provide_outlines(chain_search *search, int method)
{
    search->outlines = NULL;
    if (method < PLUS || method > NESTED_3)
        return true;
    outline_table **table = &search->context->outlines[method - PLUS];
    if (*table == NULL) {
        *table = malloc(sizeof **table);
        if (*table == NULL)
            return false;
        sudoku_start_outlines(*table, method, &search->context->rivals);
    }
    sudoku_move_outlines(*table, &search->board);
    search->outlines = *table;
    return true;
}

/* Returns the search with its ranking filled in, or NULL on failure. */
static chain_search *run(sudoku_chains *chains, const sudoku_board *board, int method,
                         chain_request request)
{
    chain_search *search = chains->failed ? NULL : search_on(chains, board);
    chains->failed = search == NULL || !provide_outlines(search, method);
    if (chains->failed)
        return NULL;
    sudoku_run_search(search, method, request);
    chains->failed = search->context->failed;
    return chains->failed ? NULL : search;
}

static void make_step(chain_search *search, const chain *found, sudoku_step *step)
{
    start_step(step, (sudoku_pattern){.argument = CHAIN});
    step->technique = sudoku_chain_technique(found);
    step->rating = found->rating;
    if (found->form == CYCLE)
        step->removed = sudoku_cycle_victims(sudoku_graph(search), &search->open, found);
    else if (is_true(found->conclusion))
        step->placed = candidate_of(found->conclusion);
    else
        add_candidate(&step->removed, candidate_of(found->conclusion));
}

/* Returns false on failure. */
static bool add_proof(sudoku_chains *chains, const chain *found, sudoku_step *step)
{
    if (!chains->wants_proofs)
        return true;
    sudoku_free_proof(chains->proof);
    chains->proof = sudoku_prove(chains->search, found);
    step->proof = chains->proof;
    chains->failed = chains->search->context->failed;
    return !chains->failed;
}

bool sudoku_find_chain(sudoku_chains *chains, const sudoku_board *board, int method,
                       sudoku_step *step)
{
    chain_search *search = run(chains, board, method, (chain_request){.per_conclusion = false});
    if (search == NULL || search->ranking.count == 0)
        return false;
    make_step(search, &search->ranking.chains[0], step);
    return add_proof(chains, &search->ranking.chains[0], step);
}

bool sudoku_visit_chains(sudoku_chains *chains, const sudoku_board *board, int method,
                         sudoku_technique technique, sudoku_sink *sink)
{
    chain_search *search = run(chains, board, method, (chain_request){true, technique});
    candidate_set removed = {{0}};
    for (int i = 0; search != NULL && i < search->ranking.count; i++) {
        const chain *found = &search->ranking.chains[i];
        make_step(search, found, &sink->step);
        /* A cycle is ranked once for each of its victims. */
        if (sink->step.placed == NONE && !add_candidates(&removed, &sink->step.removed))
            continue;
        if (!add_proof(chains, found, &sink->step))
            return false;
        if (report_step(board, sink))
            return true;
    }
    return false;
}

void sudoku_free_proof(sudoku_proof *proof)
{
    for (int i = 0; proof != NULL && i < proof->count; i++)
        sudoku_free_proof(proof->links[i].proof);
    free(proof);
}

void sudoku_free_chains(sudoku_chains *chains)
{
    sudoku_free_search(chains->search);
    sudoku_free_proof(chains->proof);
    chains->search = NULL;
    chains->proof = NULL;
}

/* Where a method always has a contradiction, no step is rated above the largest that there can be:
 * two legs, each with all the candidates. A chain of an easier method may have nine such legs, but
 * they add no more than the half point by which that method is cheaper. */
bool sudoku_is_surely_within(const sudoku_board *board, const sudoku_grid *solution, int rating)
{
    const int candidates = count_candidates(board);
    for (int method = PLUS; method >= DYNAMIC; method--)
        if (sudoku_chain_rating(method, CONTRADICTION, 2 * (candidates + 1)) <= rating)
            return sudoku_contradictions_suffice(board, solution, method);
    return false;
}
