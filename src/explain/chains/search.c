#include "explain/chains/search.h"

#include <stdlib.h>

#include "explain/chains/simple.h"

void sudoku_start_context(search_context *context, const sudoku_grid *solution,
                          lemma_finder *find_lemmas)
{
    context->solution = solution;
    context->real = NULL;
    context->find_lemmas = find_lemmas;
    context->failed = false;
    context->rivals.known = (candidate_set){{0}};
}

chain_search *sudoku_new_search(search_context *context)
{
    chain_search *search = malloc(sizeof *search);
    if (search == NULL) {
        context->failed = true;
        return NULL;
    }
    search->context = context;
    search->inner = NULL;
    search->outlines = NULL;
    search->is_outermost = context->real == NULL;
    if (search->is_outermost)
        context->real = &search->board;
    search->lemmas = (lemma_list){0};
    return search;
}

chain_search *sudoku_inner_search(chain_search *outer, const sudoku_board *board)
{
    if (outer->inner == NULL)
        outer->inner = sudoku_new_search(outer->context);
    if (outer->inner != NULL)
        sudoku_move_search(outer->inner, board);
    return outer->inner;
}

void sudoku_free_search(chain_search *search)
{
    if (search == NULL)
        return;
    sudoku_free_search(search->inner);
    free(search->lemmas.items);
    free(search);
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
