#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "explain/chains/search.h"

chain_search *sudoku_open_search(sudoku_chains *shared, chain_search *outer,
                                 const sudoku_board *board)
{
    chain_search **home = outer != NULL ? &outer->inner : &shared->search;
    if (*home == NULL) {
        *home = malloc(sizeof **home);
        if (*home == NULL) {
            shared->failed = true;
            return NULL;
        }
        (*home)->inner = NULL;
        (*home)->lemmas = NULL;
        (*home)->lemma_capacity = 0;
    }
    chain_search *search = *home;
    search->shared = shared;
    search->outer = outer;
    search->board = *board;
    search->found_count = search->serial = search->lemma_count = 0;
    search->knows_reach = false;
    memset(search->is_found, 0, sizeof search->is_found);
    memset(search->is_grown, 0, sizeof search->is_grown);
    return search;
}

void sudoku_free_chains(sudoku_chains *chains)
{
    while (chains->search != NULL) {
        chain_search *search = chains->search;
        chains->search = search->inner;
        free(search->lemmas);
        free(search);
    }
    sudoku_free_proof(chains->proof);
}

/* The method's base, and a tenth for each of 4, 6, 8, 12, 16, 24... that the inner nodes exceed. */
static int rating_of(const chain *rated)
{
    int rating = rated->method >= SIMPLE ? SIMPLE_RATING + 5 * (rated->method - SIMPLE)
                 : rated->form == CYCLE  ? 65
                                         : 66;
    for (int limit = 4; rated->size - 2 > limit; rating++)
        limit += limit % 3 == 0 ? limit / 3 : limit / 2;
    return rating;
}

/* Breaks ties between chains of one rating and size. */
static int rank_of(const chain *ranked)
{
    switch (ranked->form) {
    case DOUBLE:
        return 0;
    case EVERY_OPTION:
        return ranked->start < CELLS ? 1 : 2;
    case CONTRADICTION:
        return 3;
    default:
        return ranked->method;
    }
}

static bool is_better(const chain *a, const chain *b)
{
    if (a->rating != b->rating)
        return a->rating < b->rating;
    if (a->size != b->size)
        return a->size < b->size;
    return rank_of(a) != rank_of(b) ? rank_of(a) < rank_of(b) : a->serial < b->serial;
}

int sudoku_size_to_beat(const chain_search *search, int conclusion)
{
    const int entry = search->outer != NULL ? conclusion : 0;
    return search->is_found[entry] ? search->best[entry].size : INT_MAX;
}

void sudoku_offer_chain(chain_search *search, chain offered)
{
    const int entry = search->outer != NULL ? offered.conclusion : 0;
    offered.rating = rating_of(&offered);
    offered.serial = search->serial++;
    if (!search->is_found[entry])
        search->found[search->found_count++] = (uint16_t)entry;
    else if (!is_better(&offered, &search->best[entry]))
        return;
    search->is_found[entry] = true;
    search->best[entry] = offered;
}

void sudoku_run_search(chain_search *search, int method)
{
    if (method == SIMPLE)
        sudoku_find_simple(search);
    else
        sudoku_find_forms(search, method);

    uint16_t *found = search->found;
    for (int i = 1; i < search->found_count; i++) {
        const uint16_t entry = found[i];
        int at = i;
        for (; at > 0 && is_better(&search->best[entry], &search->best[found[at - 1]]); at--)
            found[at] = found[at - 1];
        found[at] = entry;
    }
}

/* NO_TECHNIQUE where the rung's own will do. */
static sudoku_technique name_of(const chain *named)
{
    if (named->form == CYCLE)
        return named->method == X_LINKS   ? X_CYCLE
               : named->method == Y_LINKS ? Y_CYCLE
                                          : MIXED_CYCLE;
    if (named->method == X_LINKS)
        return X_CHAIN;
    if (named->method == SIMPLE)
        return FORCING_CHAIN;
    return named->method == STATIC && named->start >= CELLS ? REGION_CHAIN : NO_TECHNIQUE;
}

bool sudoku_find_chain(sudoku_chains *chains, const sudoku_board *board, int method,
                       sudoku_step *step)
{
    chain_search *search = sudoku_open_search(chains, NULL, board);
    if (search == NULL)
        return false;
    sudoku_run_search(search, method);
    if (search->found_count == 0 || chains->failed)
        return false;

    const chain *best = &search->best[0];
    start_step(step, (sudoku_pattern){.argument = CHAIN});
    step->technique = name_of(best);
    step->rating = best->rating;
    if (best->form == CYCLE)
        step->removed = sudoku_cycle_victims(search, best);
    else if (is_true(best->conclusion))
        step->placed = candidate_of(best->conclusion);
    else
        add_candidate(&step->removed, candidate_of(best->conclusion));
    if (chains->wants_proofs) {
        sudoku_free_proof(chains->proof);
        step->proof = chains->proof = sudoku_prove(search, best);
    }
    return !chains->failed;
}
