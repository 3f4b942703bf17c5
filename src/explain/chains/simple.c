#include "explain/chains/simple.h"

#include <limits.h>

/* A true candidate that a walk has come to. */
typedef struct {
    const hop *by;      /* NULL for the assumption */
    int previous, size; /* the index of the stop before; the nodes from the assumption to here */
} stop;

/* A breadth-first search for lines that come back to the assumption. Each candidate is visited
 * once, by the first line that gets there. */
typedef struct {
    const link_graph *graph;
    int assumption;
    uint32_t method;        /* as a mask */
    candidate_set to_visit; /* only those from which a line leads back */
    int count;
    stop stops[CANDIDATES + 1];
} walk;

static void start_walk(walk *lines, link_graph *graph, const chain *wanted)
{
    const int start = candidate_of(wanted->start);
    const hop_range links = partners_of(graph, start);
    lines->graph = graph;
    lines->assumption = wanted->start;
    lines->method = bit(wanted->method);
    lines->stops[0] = (stop){NULL, NONE, 1};
    lines->count = 1;
    /* A line back makes the start false, or else its partners. The candidates that reach one of
     * these are the same as those that it reaches. */
    const bool ends_false = wanted->form == FORCING && is_true(wanted->start);
    lines->to_visit = *sudoku_reach(graph, ends_false ? start : links.first->to);
    if (is_true(wanted->start)) {
        sudoku_reach(graph, start);
        remove_candidate(&lines->to_visit, start);
    } else {
        for (const hop *link = links.first; link < links.end; link++)
            sudoku_reach(graph, link->to);
    }
}

static inline hop_range hops_from(const walk *lines, int index)
{
    if (index > 0)
        return lines->graph->hops[lines->stops[index].by->to];
    const int start = candidate_of(lines->assumption);
    return is_true(lines->assumption) ? lines->graph->hops[start]
                                      : partners_of(lines->graph, start);
}

/* Walks on until it comes to a member of `goals`, and returns that stop. Returns NONE if there is
 * no such line of at most `limit` nodes. */
static int walk_to(walk *lines, const candidate_set *goals, int limit)
{
    const uint32_t method = lines->method;
    for (int index = 0; index < lines->count; index++) {
        /* From a false assumption the first hop is only its strong link. */
        const int size =
            index == 0 && !is_true(lines->assumption) ? 2 : lines->stops[index].size + 2;
        if (size > limit)
            break;
        const hop_range hops = hops_from(lines, index);
        for (const hop *next = hops.first; next < hops.end; next++) {
            if ((next->methods & method) == 0 || !has_candidate(&lines->to_visit, next->to))
                continue;
            remove_candidate(&lines->to_visit, next->to);
            lines->stops[lines->count++] = (stop){next, index, size};
            if (has_candidate(goals, next->to))
                return lines->count - 1;
        }
    }
    return NONE;
}

/* Walks to the last true node of a chain. */
static int walk_chain(walk *lines, link_graph *graph, const chain *wanted, int limit)
{
    const int start = candidate_of(wanted->start);
    start_walk(lines, graph, wanted);
    if (wanted->form == FORCING && is_true(wanted->start))
        return walk_to(lines, &graph->rivals->of[start], limit - 1);
    candidate_set goal = {{0}};
    add_candidate(&goal, wanted->form == CYCLE ? wanted->last : start);
    return walk_to(lines, &goal, limit);
}

void sudoku_trace_simple(link_graph *graph, const chain *traced, chain_leg *leg)
{
    walk lines;
    const stop *at = &lines.stops[walk_chain(&lines, graph, traced, INT_MAX)];
    leg->count = at->size;
    if (traced->form == FORCING && is_true(traced->start))
        leg->nodes[leg->count++] = (derivation){traced->conclusion, node_of(at->by->to, true)};
    for (; at->by != NULL; at = &lines.stops[at->previous]) {
        const hop *before = lines.stops[at->previous].by;
        const int parent = before != NULL ? node_of(before->to, true) : traced->start;
        leg->nodes[at->size - 1] = (derivation){node_of(at->by->to, true), at->by->constraint};
        leg->nodes[at->size - 2] = (derivation){node_of(at->by->rival, false), parent};
    }
    leg->nodes[0] = (derivation){traced->start, NONE};
}

int sudoku_cycle_exit(const sudoku_board *board, const chain *cycle)
{
    uint32_t options = board->options[cycle->exit];
    const int first = sudoku_members[cycle->exit][take_bit(&options)];
    const int second = sudoku_members[cycle->exit][take_bit(&options)];
    return first == candidate_of(cycle->start) ? second : first;
}

/* The nodes of a cycle all hold or all fail, so of a true and a false node of one digit, one has
 * the digit. A cell outside the cycle that sees both cannot. */
static candidate_set victims_of(const walk *lines, int last, int exit, const candidate_set *open)
{
    const candidate_set *rivals = lines->graph->rivals->of;
    const int start = candidate_of(lines->assumption);
    candidate_set seeing_true = rivals[start], seeing_false = rivals[exit], victims = {{0}};
    cell_mask inside = cells_in_either(only_cell(cell_of(start)), only_cell(cell_of(exit)));
    for (const stop *at = &lines->stops[last]; at->by != NULL; at = &lines->stops[at->previous]) {
        if (at->by->rival == exit)
            return victims; /* the line runs into itself before it closes */
        include_candidates(&seeing_true, &rivals[at->by->to]);
        include_candidates(&seeing_false, &rivals[at->by->rival]);
        add_cell(&inside, cell_of(at->by->to));
        add_cell(&inside, cell_of(at->by->rival));
    }
    if (!keep_candidates(&seeing_true, &seeing_false) || !keep_candidates(&seeing_true, open))
        return victims;
    FOR_EACH_CANDIDATE (victim, &seeing_true)
        if (!has_cell(inside, cell_of(victim)))
            add_candidate(&victims, victim);
    return victims;
}

candidate_set sudoku_cycle_victims(link_graph *graph, const candidate_set *open, const chain *cycle)
{
    walk lines;
    const int last = walk_chain(&lines, graph, cycle, INT_MAX);
    return victims_of(&lines, last, sudoku_cycle_exit(graph->board, cycle), open);
}

typedef struct {
    link_graph *graph;
    const candidate_set *open;
    chain_ranking *ranking;
} simple_search;

/* Closes a cycle through each partner of the start that is a rival of its last true node. */
static void close_cycles(const simple_search *search, const walk *lines, int last, chain cycle)
{
    const hop_range exits = partners_of(search->graph, candidate_of(cycle.start));
    cycle.last = lines->stops[last].by->to;
    cycle.size = lines->stops[last].size + 1;
    candidate_set tried = {{0}};
    for (int kind = 0; kind < KINDS; kind++) {
        const int constraint = sudoku_memberships[cycle.last][kind].constraint;
        for (const hop *exit = exits.first; exit < exits.end; exit++) {
            if (sudoku_memberships[exit->to][kind].constraint != constraint ||
                exit->to == cycle.last || (exit->methods & lines->method) == 0 ||
                has_candidate(&tried, exit->to))
                continue;
            add_candidate(&tried, exit->to);
            cycle.exit = exit->constraint;
            const candidate_set victims = victims_of(lines, last, exit->to, search->open);
            FOR_EACH_CANDIDATE (victim, &victims) {
                cycle.conclusion = node_of(victim, false);
                sudoku_offer_chain(search->ranking, cycle);
            }
        }
    }
}

static void find_cycles(const simple_search *search, int method, int start)
{
    candidate_set closers = {{0}};
    const hop_range exits = partners_of(search->graph, start);
    for (const hop *exit = exits.first; exit < exits.end; exit++)
        if ((exit->methods & bit(method)) != 0)
            include_candidates(&closers, &search->graph->rivals->of[exit->to]);
    if (!any_candidate(&closers))
        return;
    const chain cycle = {
        .method = method, .form = CYCLE, .start = node_of(start, true), .conclusion = NONE};
    walk lines;
    start_walk(&lines, search->graph, &cycle);
    walk_to(&lines, &(candidate_set){{0}}, sudoku_size_limit(search->ranking, &cycle) - 1);
    for (int last = 1; last < lines.count; last++)
        if (has_candidate(&closers, lines.stops[last].by->to))
            close_cycles(search, &lines, last, cycle);
}

static void find_forcing(const simple_search *search, int method, int assumption)
{
    chain forcing = {
        .method = method, .form = FORCING, .start = assumption, .conclusion = opposite(assumption)};
    walk lines;
    const int limit = sudoku_size_limit(search->ranking, &forcing);
    const int last = walk_chain(&lines, search->graph, &forcing, limit);
    if (last == NONE)
        return;
    forcing.size = lines.stops[last].size + is_true(assumption);
    sudoku_offer_chain(search->ranking, forcing);
}

/* The assumptions that can start a chain, whatever the method. */
typedef struct {
    candidate_set cycles, from_true, from_false;
} starts;

/* The true nodes of a cycle lie in one component of the graph, and its false nodes in another. A
 * victim is a rival of both. */
static bool may_start_cycle(const link_graph *graph, int start, const candidate_set *removable)
{
    const hop_range exits = partners_of(graph, start);
    for (const hop *exit = exits.first; exit < exits.end; exit++) {
        if (!has_candidate(&graph->cyclic, exit->to))
            continue;
        candidate_set victims = *removable;
        if (keep_candidates(&victims, &graph->component_rivals[graph->component[start]]) &&
            keep_candidates(&victims, &graph->component_rivals[graph->component[exit->to]]))
            return true;
    }
    return false;
}

/* Whatever a simple chain removes is reached from both ends of some strong link, and what it
 * places is a partner of such a candidate. */
static starts find_starts(link_graph *graph, const candidate_set *open)
{
    starts found = {0};
    for (int i = 0; i < graph->two_way_count; i++) {
        candidate_set victims = *open;
        if (sudoku_keep_common_reach(graph, graph->two_way[i], &victims))
            include_candidates(&found.from_true, &victims);
    }
    if (!any_candidate(&found.from_true))
        return found;
    FOR_EACH_CANDIDATE (victim, &found.from_true) {
        const hop_range links = partners_of(graph, victim);
        for (const hop *link = links.first; link < links.end; link++)
            add_candidate(&found.from_false, link->to);
    }
    FOR_EACH_CANDIDATE (start, &graph->cyclic)
        if (may_start_cycle(graph, start, &found.from_true))
            add_candidate(&found.cycles, start);
    return found;
}

void sudoku_find_simple(link_graph *graph, const candidate_set *open, chain_ranking *ranking)
{
    const simple_search search = {graph, open, ranking};
    const starts worth = find_starts(graph, open);
    candidate_set all = worth.cycles;
    include_candidates(&all, &worth.from_true);
    include_candidates(&all, &worth.from_false);
    for (int method = X_LINKS; method <= SIMPLE; method++) {
        FOR_EACH_CANDIDATE (start, &all) {
            if (has_candidate(&worth.cycles, start))
                find_cycles(&search, method, start);
            if (method != Y_LINKS && has_candidate(&worth.from_true, start))
                find_forcing(&search, method, node_of(start, true));
            if (method != Y_LINKS && has_candidate(&worth.from_false, start))
                find_forcing(&search, method, node_of(start, false));
        }
    }
}
