/* Follows one assumption. The hardest puzzles spend most of their time here. */
#include "explain/chains/search.h"

/* Adds a node, unless the branch has it or has ended. Returns whether it did. */
static inline bool derive(branch *to, int candidate, bool truth, int cause)
{
    if (has_candidate(&to->implied[truth], candidate) || to->clash != NONE)
        return false;
    to->nodes[node_of(candidate, truth)] = (derivation){(uint16_t)cause, 0};
    /* A simple chain is a single line, so what another line says does not stop it. */
    if (has_candidate(&to->implied[!truth], candidate) && to->method > SIMPLE) {
        to->clash = node_of(candidate, truth);
    } else {
        add_candidate(&to->implied[truth], candidate);
        to->order[truth][to->count[truth]++] = (uint16_t)candidate;
    }
    return true;
}

bool sudoku_add_by_lemma(const chain_search *search, branch *from, int candidate)
{
    return derive(from, candidate, false, NODES + search->lemma_count - 1 - from->first_lemma);
}

static void follow_true(branch *from, const sudoku_board *working, int candidate, int first_kind)
{
    for (int kind = first_kind; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        for (uint32_t rivals = working->options[at.choice] & ~(uint32_t)at.option; rivals != 0;)
            derive(from, sudoku_members[at.choice][take_bit(&rivals)], false,
                   node_of(candidate, true));
    }
}

static void grow(chain_search *search, branch *grown)
{
    const int method = grown->method;
    const int first_kind = method == X_LINKS || method == NISHIO ? BOX_KIND : CELL_KIND;
    const int end_kind = method == Y_LINKS ? BOX_KIND : KINDS;
    const bool strikes = method == NISHIO || method >= DYNAMIC;
    sudoku_board working = search->board;

    /* The lists of nodes double as queues, and a waiting true node always goes first. */
    for (int next_false = 0, next_true = 0; grown->clash == NONE;) {
        if (next_true < grown->count[true]) {
            follow_true(grown, &working, grown->order[true][next_true++], first_kind);
        } else if (next_false < grown->count[false]) {
            const sudoku_membership *memberships =
                sudoku_memberships[grown->order[false][next_false++]];
            for (int kind = first_kind; kind < end_kind; kind++) {
                const int choice = memberships[kind].choice;
                const uint16_t left = working.options[choice] ^ memberships[kind].option;
                if (strikes)
                    working.options[choice] = left;
                if (count_options(left) == 1)
                    derive(grown, sudoku_members[choice][lowest_bit(left)], true, choice);
            }
        } else if (method < PLUS || !sudoku_add_lemmas(search, grown, &working)) {
            return;
        }
    }
}

branch *sudoku_branch(chain_search *search, int method, int assumption)
{
    branch *grown = &search->branches[assumption];
    if (search->is_grown[assumption] && grown->method == method)
        return grown;
    search->is_grown[assumption] = true;
    grown->method = method;
    grown->assumption = assumption;
    grown->clash = NONE;
    grown->first_lemma = search->lemma_count;
    for (int truth = 0; truth < 2; truth++) {
        grown->count[truth] = 0;
        grown->implied[truth] = (candidate_set){{0}};
    }
    derive(grown, candidate_of(assumption), is_true(assumption), 0);
    grow(search, grown);
    return grown;
}

const lemma *sudoku_lemma_of(const chain_search *search, const branch *from, int node)
{
    const int cause = from->nodes[node].cause;
    return cause >= NODES ? &search->lemmas[from->first_lemma + cause - NODES] : NULL;
}

typedef struct {
    const chain_search *search;
    const branch *from;
    candidate_set seen[2];
    uint16_t *nodes;
    int count;
} tracer;

static void visit(tracer *trace, int node)
{
    if (has_candidate(&trace->seen[is_true(node)], candidate_of(node)))
        return;
    add_candidate(&trace->seen[is_true(node)], candidate_of(node));
    const int cause = trace->from->nodes[node].cause;
    if (cause >= NODES) {
        const lemma *used = sudoku_lemma_of(trace->search, trace->from, node);
        for (int parent = NONE; (parent = next_parent(trace->search, used, parent)) != NONE;)
            visit(trace, node_of(parent, false));
    } else if (node != trace->from->assumption && !is_true(node)) {
        visit(trace, cause);
    } else if (node != trace->from->assumption) {
        for (uint32_t rest = trace->search->board.options[cause]; rest != 0;) {
            const int parent = sudoku_members[cause][take_bit(&rest)];
            if (parent != candidate_of(node))
                visit(trace, node_of(parent, false));
        }
    }
    trace->nodes[trace->count++] = (uint16_t)node;
}

int sudoku_trace(const chain_search *search, const branch *from, int node, uint16_t nodes[NODES])
{
    tracer trace = {.search = search, .from = from};
    trace.nodes = nodes;
    visit(&trace, node);
    return trace.count;
}

int sudoku_trace_size(const chain_search *search, branch *from, int node)
{
    /* Most nodes are false with one parent, and share that parent's trace. */
    const int cause = from->nodes[node].cause;
    const bool one_parent = !is_true(node) && node != from->assumption && cause < NODES;
    const int traced = one_parent ? cause : node;
    if (from->nodes[traced].size == 0) {
        uint16_t nodes[NODES];
        from->nodes[traced].size = (uint16_t)sudoku_trace(search, from, traced, nodes);
    }
    return from->nodes[traced].size + one_parent;
}

int sudoku_list_legs(chain_search *search, const chain *of, leg legs[DIGITS])
{
    int count = 0;
    if (of->form == EVERY_OPTION) {
        for (uint32_t rest = search->board.options[of->start]; rest != 0;) {
            const int option = sudoku_members[of->start][take_bit(&rest)];
            legs[count++] = (leg){node_of(option, true), of->conclusion};
        }
    } else if (of->form == CONTRADICTION) {
        const int clash = sudoku_branch(search, of->method, of->start)->clash;
        legs[count++] = (leg){of->start, opposite(clash)};
        legs[count++] = (leg){of->start, clash};
    } else {
        legs[count++] = (leg){of->start, of->form == CYCLE ? of->last : of->conclusion};
        if (of->form == DOUBLE)
            legs[count++] = (leg){opposite(of->start), of->conclusion};
    }
    return count;
}
