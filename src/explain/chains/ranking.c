#include "explain/chains/ranking.h"

#include <limits.h>

sudoku_technique sudoku_chain_technique(const chain *named)
{
    switch (named->method) {
    case X_LINKS:
        return named->form == CYCLE ? X_CYCLE : X_CHAIN;
    case Y_LINKS:
        return Y_CYCLE;
    case SIMPLE:
        return named->form == CYCLE ? MIXED_CYCLE : FORCING_CHAIN;
    case NISHIO:
        return NISHIO_CHAIN;
    case STATIC:
        return named->start < CELLS ? CELL_CHAIN : REGION_CHAIN;
    case DYNAMIC:
        return DYNAMIC_CHAIN;
    case PLUS:
        return DYNAMIC_PLUS_CHAIN;
    default:
        return NESTED_CHAIN;
    }
}

static int base_rating(int method, sudoku_form form)
{
    if (method >= SIMPLE)
        return 70 + 5 * (method - SIMPLE);
    return form == CYCLE ? 65 : 66;
}

/* The largest size that adds no more than `tenths` to the base rating. */
static int largest_size(int tenths)
{
    if (tenths < 0)
        return 0;
    return tenths > 50 ? INT_MAX : 2 + ((tenths % 2 == 0 ? 4 : 6) << tenths / 2);
}

int sudoku_chain_rating(int method, sudoku_form form, int size)
{
    int tenths = 0;
    while (size > largest_size(tenths))
        tenths++;
    return base_rating(method, form) + tenths;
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

void sudoku_start_ranking(chain_ranking *ranking, chain_request request)
{
    ranking->request = request;
    ranking->count = ranking->offers = 0;
    ranking->concluded = (node_set){0};
}

/* The index of the chain that a new one with this conclusion has to beat, or NONE. */
static int index_to_beat(const chain_ranking *ranking, int conclusion)
{
    if (!ranking->request.per_conclusion)
        return ranking->count > 0 ? 0 : NONE;
    if (conclusion == NONE || !has_node(&ranking->concluded, conclusion))
        return NONE;
    return ranking->index_of[conclusion];
}

int sudoku_size_limit(const chain_ranking *ranking, const chain *planned)
{
    const int index = index_to_beat(ranking, planned->conclusion);
    if (index == NONE)
        return INT_MAX;
    const chain *best = &ranking->chains[index];
    const int tenths = best->rating - base_rating(planned->method, planned->form);
    const int rated_lower = largest_size(tenths - 1), rated_alike = largest_size(tenths);
    const int smaller = rank_of(planned) < rank_of(best) ? best->size : best->size - 1;
    if (smaller > rated_alike)
        return rated_alike;
    return smaller > rated_lower ? smaller : rated_lower;
}

void sudoku_offer_chain(chain_ranking *ranking, chain offered)
{
    const sudoku_technique wanted = ranking->request.technique;
    if (wanted != NO_TECHNIQUE && wanted != sudoku_chain_technique(&offered))
        return;
    offered.rating = sudoku_chain_rating(offered.method, offered.form, offered.size);
    offered.serial = ranking->offers++;
    const int index = index_to_beat(ranking, offered.conclusion);
    if (index == NONE) {
        add_node(&ranking->concluded, offered.conclusion);
        ranking->index_of[offered.conclusion] = (uint16_t)ranking->count;
        ranking->chains[ranking->count++] = offered;
    } else if (is_better(&offered, &ranking->chains[index])) {
        ranking->chains[index] = offered;
    }
}

void sudoku_sort_ranking(chain_ranking *ranking)
{
    chain *chains = ranking->chains;
    for (int i = 1; i < ranking->count; i++) {
        const chain moved = chains[i];
        int at = i;
        for (; at > 0 && is_better(&moved, &chains[at - 1]); at--)
            chains[at] = chains[at - 1];
        chains[at] = moved;
    }
}
