#include "explain/chains/graph.h"

#include <string.h>

enum { FINISHED = UINT16_MAX };

void sudoku_list_rivals(rival_table *table, const candidate_set *candidates)
{
    candidate_set unknown = *candidates;
    remove_candidates(&unknown, &table->known);
    include_candidates(&table->known, &unknown);
    FOR_EACH_CANDIDATE (candidate, &unknown) {
        table->of[candidate] = (candidate_set){{0}};
        for (int kind = 0; kind < KINDS; kind++) {
            const uint16_t *members =
                sudoku_members[sudoku_memberships[candidate][kind].constraint];
            UNROLL
            for (int i = 0; i < 9; i++)
                add_candidate(&table->of[candidate], members[i]);
        }
        remove_candidate(&table->of[candidate], candidate);
    }
}

static void list_two_way_constraints(link_graph *graph)
{
    static const int first_of_kind[KINDS] = {
        0, CELLS + DIGITS * FIRST_BOX, CELLS + DIGITS * FIRST_ROW, CELLS + DIGITS * FIRST_COLUMN};
    const uint16_t *options = graph->board->options;
    size_t count = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        const int first = first_of_kind[kind];
        UNROLL
        for (int i = 0; i < CELLS; i++) {
            graph->two_way[count] = (uint16_t)(first + i);
            count += count_options(options[first + i]) == 2;
        }
    }
    graph->two_way_count = (int)count;
}

static inline void add_partner(link_graph *graph, int candidate, int partner, int constraint)
{
    const int count = graph->partner_count[candidate];
    /* A box and a line often give the same partner, and the first is the one that counts. */
    if (count > 0 && graph->partners[candidate][count - 1].to == partner)
        return;
    const uint32_t methods = bit(SIMPLE) | bit(constraint < CELLS ? Y_LINKS : X_LINKS);
    graph->partners[candidate][count] =
        (hop){(uint16_t)partner, (uint16_t)candidate, (uint16_t)constraint, (uint16_t)methods};
    graph->partner_count[candidate]++;
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        graph->partnered[at.constraint] |= at.option;
    }
}

void sudoku_start_graph(link_graph *graph, const sudoku_board *board, const rival_table *rivals)
{
    graph->board = board;
    graph->rivals = rivals;
    graph->cyclic = (candidate_set){{0}};
    graph->unfinished_count = graph->hop_count = 0;
    memset(graph->partnered, 0, sizeof graph->partnered);
    memset(graph->partner_count, 0, sizeof graph->partner_count);
    memset(graph->visit_number, 0, sizeof graph->visit_number);
    list_two_way_constraints(graph);
    for (int i = 0; i < graph->two_way_count; i++) {
        const int constraint = graph->two_way[i];
        uint32_t options = board->options[constraint];
        const int first = sudoku_members[constraint][take_bit(&options)];
        const int second = sudoku_members[constraint][take_bit(&options)];
        add_partner(graph, first, second, constraint);
        add_partner(graph, second, first, constraint);
    }
}

/* The three places of a line that share a box with this one. */
static uint32_t places_in_box(uint32_t place)
{
    return place < 010 ? 07 : place < 0100 ? 070 : 0700;
}

static hop_range list_hops(link_graph *graph, int from)
{
    hop *const first = &graph->hop_list[graph->hop_count];
    hop *end = first;
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[from][kind];
        const uint32_t skipped = kind > BOX_KIND ? places_in_box(at.option) : at.option;
        for (uint32_t rivals = graph->partnered[at.constraint] & ~skipped; rivals != 0;) {
            const int rival = sudoku_members[at.constraint][take_bit(&rivals)];
            const hop_range links = partners_of(graph, rival);
            const hop *link = links.first;
            do {
                *end = *link;
                if (kind == CELL_KIND)
                    end->methods &= (uint16_t)~bit(X_LINKS);
                end += link->to != from;
            } while (++link < links.end);
        }
    }
    graph->hop_count += (int)(end - first);
    return (hop_range){first, end};
}

/* The vertices of a component lead to each other, so all get the reach of the first. The others
 * are on the stack from position `others` up. */
static void finish_component(link_graph *graph, int first, int others)
{
    graph->component_rivals[first] = (candidate_set){{0}};
    for (int i = others - 1; i < graph->unfinished_count; i++) {
        const int member = graph->unfinished[i];
        include_candidates(&graph->component_rivals[first], &graph->rivals->of[member]);
        add_candidate(&graph->cyclic, member);
        graph->component[member] = (uint16_t)first;
        graph->reach[member] = graph->reach[first];
        graph->visit_number[member] = FINISHED;
    }
    graph->unfinished_count = others;
}

/* Tarjan's search for strongly connected components. Returns the lowest visit number
 * among the unfinished vertices that `from` leads to. */
static int visit(link_graph *graph, int from)
{
    graph->unfinished[graph->unfinished_count++] = (uint16_t)from;
    const int number = graph->unfinished_count;
    graph->visit_number[from] = (uint16_t)number;
    const hop_range hops = list_hops(graph, from);
    graph->hops[from] = hops;

    int lowest = number;
    graph->reach[from] = graph->rivals->of[from];
    for (const hop *next = hops.first; next < hops.end; next++) {
        const int known = graph->visit_number[next->to];
        const int found = known != 0 ? known : visit(graph, next->to);
        lowest = found < lowest ? found : lowest;
        include_candidates(&graph->reach[from], &graph->reach[next->to]);
    }
    if (lowest < number)
        return lowest;
    if (graph->unfinished_count > number)
        finish_component(graph, from, number);
    graph->unfinished_count--;
    graph->visit_number[from] = FINISHED;
    return FINISHED;
}

const candidate_set *sudoku_reach(link_graph *graph, int candidate)
{
    if (graph->visit_number[candidate] == 0)
        visit(graph, candidate);
    return &graph->reach[candidate];
}

bool sudoku_keep_common_reach(link_graph *graph, int constraint, candidate_set *candidates)
{
    for (uint32_t rest = graph->board->options[constraint]; rest != 0;) {
        const int option = sudoku_members[constraint][take_bit(&rest)];
        if (!keep_candidates(candidates, sudoku_reach(graph, option)))
            return false;
    }
    return true;
}
