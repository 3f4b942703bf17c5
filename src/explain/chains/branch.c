#include "explain/chains/branch.h"

/* Adds a node unless the branch has it. Returns false if it is the clash. */
static inline bool derive(branch *to, int candidate, bool truth, int cause)
{
    if (has_candidate(&to->implied.of[truth], candidate))
        return true;
    if (has_candidate(&to->implied.of[!truth], candidate)) {
        to->clash = node_of(candidate, truth);
        to->of[CANDIDATES] = (ancestry){cause, 0};
        return false;
    }
    add_candidate(&to->implied.of[truth], candidate);
    to->order[truth][to->count[truth]++] = (uint16_t)candidate;
    to->of[candidate] = (ancestry){cause, 0};
    return true;
}

void sudoku_start_branch(branch *started, const sudoku_board *board, const lemma_list *lemmas,
                         int method, int assumption)
{
    started->board = board;
    started->lemmas = lemmas;
    started->method = method;
    started->assumption = assumption;
    started->clash = NONE;
    started->count[false] = started->count[true] = 0;
    started->followed[false] = started->followed[true] = 0;
    started->implied.of[false] = started->implied.of[true] = (candidate_set){{0}};
    started->working = *board;
    derive(started, candidate_of(assumption), is_true(assumption), NONE);
}

/* These two return false at a clash. */
static inline bool follow_true(branch *grown, int candidate, bool in_cells)
{
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        if (kind == CELL_KIND && !in_cells)
            continue;
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        for (uint32_t rivals = grown->working.options[at.constraint] ^ at.option; rivals != 0;) {
            const int rival = sudoku_members[at.constraint][take_bit(&rivals)];
            if (!derive(grown, rival, false, node_of(candidate, true)))
                return false;
        }
    }
    return true;
}

static inline bool follow_false(branch *grown, int candidate, bool in_cells, bool strikes)
{
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        if (kind == CELL_KIND && !in_cells)
            continue;
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        const uint16_t left = grown->working.options[at.constraint] ^ at.option;
        if (strikes)
            grown->working.options[at.constraint] = left;
        if (count_options(left) == 1 &&
            !derive(grown, sudoku_members[at.constraint][lowest_bit(left)], true, at.constraint))
            return false;
    }
    return true;
}

/* A waiting true node always goes first. */
INLINE void propagate(branch *grown, bool in_cells, bool strikes)
{
    int next_false = grown->followed[false], next_true = grown->followed[true];
    for (bool consistent = grown->clash == NONE; consistent;) {
        if (next_true < grown->count[true])
            consistent = follow_true(grown, grown->order[true][next_true++], in_cells);
        else if (next_false < grown->count[false])
            consistent = follow_false(grown, grown->order[false][next_false++], in_cells, strikes);
        else
            break;
    }
    grown->followed[false] = next_false;
    grown->followed[true] = next_true;
}

/* Each kind of method gets its own copy of the loop. */
void sudoku_propagate(branch *grown)
{
    if (grown->method == NISHIO)
        propagate(grown, false, true);
    else if (grown->method == STATIC)
        propagate(grown, true, false);
    else
        propagate(grown, true, true);
}

void sudoku_add_by_lemma(branch *to, int candidate)
{
    if (to->clash == NONE)
        derive(to, candidate, false, FIRST_LEMMA + to->lemmas->count - 1);
}

static int index_of(const branch *from, int node)
{
    return node == from->clash ? CANDIDATES : candidate_of(node);
}

typedef struct {
    const branch *from;
    candidate_set listed;
    chain_leg *leg;
} tracer;

static void list_with_ancestors(tracer *trace, int node, int cause);

static inline void list_parent(tracer *trace, int candidate, bool truth)
{
    if (has_candidate(&trace->listed, candidate))
        return;
    add_candidate(&trace->listed, candidate);
    list_with_ancestors(trace, node_of(candidate, truth), trace->from->of[candidate].cause);
}

static void list_with_ancestors(tracer *trace, int node, int cause)
{
    if (cause >= FIRST_LEMMA) {
        const candidate_set *parents = &trace->from->lemmas->items[cause - FIRST_LEMMA].parents;
        FOR_EACH_CANDIDATE (parent, parents)
            list_parent(trace, parent, false);
    } else if (cause != NONE && !is_true(node)) {
        list_parent(trace, candidate_of(cause), true);
    } else if (cause != NONE) {
        for (uint32_t rest = trace->from->board->options[cause]; rest != 0;) {
            const int parent = sudoku_members[cause][take_bit(&rest)];
            if (parent != candidate_of(node))
                list_parent(trace, parent, false);
        }
    }
    trace->leg->nodes[trace->leg->count++] = (derivation){node, cause};
}

void sudoku_trace_branch(const branch *from, int node, chain_leg *leg)
{
    tracer trace = {.from = from, .leg = leg};
    leg->count = 0;
    list_with_ancestors(&trace, node, from->of[index_of(from, node)].cause);
}

int sudoku_leg_size(branch *from, int node)
{
    /* Most nodes are false with one parent, and share that parent's ancestors. */
    const int cause = from->of[index_of(from, node)].cause;
    const bool one_parent = !is_true(node) && cause != NONE && cause < FIRST_LEMMA;
    const int traced = one_parent ? cause : node;
    ancestry *known = &from->of[index_of(from, traced)];
    if (known->size == 0) {
        chain_leg leg;
        sudoku_trace_branch(from, traced, &leg);
        known->size = leg.count;
    }
    return known->size + one_parent;
}
