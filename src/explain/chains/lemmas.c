/* Helps a stuck branch on. The candidates that it has not struck form a board of their own, and
 * whatever an easier technique removes from that board is false in the branch. */
#include <stdlib.h>

#include "core/random.h"
#include "explain/chains/search.h"
#include "explain/finder.h"

typedef struct {
    chain_search *search;
    branch *stuck;
    const sudoku_board *real; /* before any branch struck anything */
    const sudoku_board *working;
    int struck;
} rescue;

/* Keeps a lemma if any of its removals is new to the branch. */
static void add_lemma(const rescue *help, lemma *added, const candidate_set *removed)
{
    chain_search *search = help->search;
    if (next_parent(search, added, NONE) == NONE)
        return; /* it owes nothing to the assumption */
    if (search->lemma_count == search->lemma_capacity) {
        const int capacity = 2 * search->lemma_capacity + 256;
        lemma *lemmas = realloc(search->lemmas, (size_t)capacity * sizeof *lemmas);
        if (lemmas == NULL) {
            search->shared->failed = true;
            return;
        }
        search->lemmas = lemmas;
        search->lemma_capacity = capacity;
    }
    added->struck = help->struck;
    search->lemmas[search->lemma_count++] = *added;
    bool used = false;
    for (int gone = NONE; (gone = next_candidate(removed, gone)) != NONE;)
        used |= sudoku_add_by_lemma(search, help->stuck, gone);
    search->lemma_count -= !used;
}

/* Notes that a lemma needs the options that a choice has lost, other than those `spared`. */
static void need_choice(const rescue *help, lemma *added, int choice, uint32_t spared)
{
    const uint32_t lost = help->real->options[choice] ^ help->working->options[choice];
    add_options(&added->needs, choice, lost & ~spared);
}

static bool add_pattern(const sudoku_board *working, const sudoku_step *step, void *context)
{
    (void)working;
    const rescue *help = context;
    const sudoku_pattern *pattern = &step->pattern;
    lemma added = {.pattern = *pattern};
    const sudoku_part base = part_of(pattern, BASE);
    const uint32_t cover = part_of(pattern, COVER).houses;
    if (pattern->argument == NAKED_SET) {
        for (cell_mask cells = base.cells; any_cell(cells);)
            need_choice(help, &added, take_cell(&cells), 0);
    } else {
        const cell_mask crossing =
            cover == 0 ? NO_CELLS : sudoku_cells_at(lowest_bit(cover), ALL_OPTIONS);
        for (uint32_t houses = base.houses; houses != 0;) {
            const int house = take_bit(&houses);
            for (uint32_t digits = base.digits; digits != 0;)
                need_choice(help, &added, house_choice(house, take_bit(&digits)),
                            sudoku_places_among(house, crossing));
        }
    }
    add_lemma(help, &added, &step->removed);
    return true;
}

static uint64_t stir(uint64_t fingerprint, int node)
{
    sudoku_random mixer = {fingerprint + (uint64_t)node};
    return sudoku_random_next(&mixer);
}

/* An inner chain needs whatever made its choices as narrow as it found them. */
static lemma lemma_from_chain(const rescue *help, chain_search *inner, const chain *found)
{
    lemma added = {.pattern.argument = CHAIN, .inner = *found};
    if (found->form == CYCLE || found->form == EVERY_OPTION)
        need_choice(help, &added, found->form == CYCLE ? found->exit : found->start, 0);
    leg legs[DIGITS];
    const int leg_count = sudoku_list_legs(inner, found, legs);
    for (int i = 0; i < leg_count; i++) {
        const branch *from = sudoku_branch(inner, found->method, legs[i].assumption);
        uint16_t nodes[NODES];
        const int count = sudoku_trace(inner, from, legs[i].end, nodes);
        for (int j = 0; j < count; j++) {
            added.fingerprint = stir(added.fingerprint, nodes[j]);
            if (is_true(nodes[j]) && nodes[j] != from->assumption)
                need_choice(help, &added, from->nodes[nodes[j]].cause, 0);
            const lemma *deeper = sudoku_lemma_of(inner, from, nodes[j]);
            for (int need = NONE; deeper && (need = next_candidate(&deeper->needs, need)) != NONE;)
                if (!is_open(help->working, need))
                    add_candidate(&added.needs, need);
        }
    }
    return added;
}

static bool has_grown(const rescue *help)
{
    return help->stuck->count[false] > help->struck || help->stuck->clash != NONE;
}

static bool add_chains(const rescue *help, chain_search *inner, int method)
{
    sudoku_run_search(inner, method);
    for (int i = 0; i < inner->found_count; i++) {
        const chain *found = &inner->best[inner->found[i]];
        const int candidate = candidate_of(found->conclusion), cell = cell_of(candidate);
        /* To place a digit is to remove the others from its cell. */
        const uint32_t digit = bit(digit_of(candidate));
        candidate_set removed = {{0}};
        add_options(&removed, cell,
                    is_true(found->conclusion) ? help->working->options[cell] ^ digit : digit);
        candidate_set known = help->stuck->implied[false];
        if (add_candidates(&known, &removed)) {
            lemma added = lemma_from_chain(help, inner, found);
            add_lemma(help, &added, &removed);
        }
    }
    return has_grown(help);
}

static bool add_patterns(rescue *help)
{
    sudoku_sink sink = {.visit = add_pattern, .context = help};
    sudoku_intersection(help->working, IN_BOXES, &sink);
    sudoku_intersection(help->working, IN_LINES, &sink);
    if (!has_grown(help))
        sudoku_hidden_subset(help->working, 2, &sink);
    if (!has_grown(help))
        sudoku_naked_subset(help->working, 2, &sink);
    if (!has_grown(help))
        sudoku_fish(help->working, 2, &sink);
    return has_grown(help);
}

bool sudoku_add_lemmas(chain_search *search, branch *stuck, const sudoku_board *working)
{
    rescue help = {search, stuck, &search->shared->search->board, working, stuck->count[false]};
    const int method = stuck->method;
    if (add_patterns(&help))
        return true;
    if (method == PLUS || search->shared->failed)
        return false;
    chain_search *inner = sudoku_open_search(search->shared, search, working);
    if (inner == NULL)
        return false;
    if (method <= NESTED_3)
        return add_chains(&help, inner, SIMPLE) ||
               (method == NESTED_3 && add_chains(&help, inner, STATIC));
    bool grew = add_chains(&help, inner, DYNAMIC);
    for (int deeper = NESTED_2; !grew && deeper <= NESTED_2 + method - NESTED_5; deeper++)
        grew = add_chains(&help, inner, deeper);
    return grew;
}
