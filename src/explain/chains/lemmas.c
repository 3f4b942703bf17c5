#include "explain/chains/lemmas.h"

#include "core/array.h"
#include "core/random.h"
#include "explain/finder.h"

/* A branch, at the moment that it got stuck. */
typedef struct {
    chain_search *search;
    branch *stuck;
    int struck; /* how many false nodes it had */
} impasse;

static bool is_overcome(const impasse *at)
{
    return at->stuck->count[false] > at->struck || at->stuck->clash != NONE;
}

/* Room for one more lemma in the search's list, or NULL on failure. */
static lemma *start_lemma(const impasse *at)
{
    lemma_list *list = &at->search->lemmas;
    lemma *items =
        sudoku_room_for(list->items, (size_t)list->count + 1, &list->capacity, sizeof *items);
    if (items == NULL) {
        at->search->context->failed = true;
        return NULL;
    }
    list->items = items;
    lemma *started = &list->items[list->count];
    started->parents = started->inherited = (candidate_set){{0}};
    started->struck = at->struck;
    return started;
}

/* Keeps the lemma that was started, unless it owes nothing to the assumption. */
static void finish_lemma(const impasse *at, const lemma *started, const candidate_set *removed)
{
    if (!any_candidate(&started->parents))
        return;
    at->search->lemmas.count++;
    FOR_EACH_CANDIDATE (gone, removed)
        sudoku_add_by_lemma(at->stuck, gone);
}

/* Notes that a lemma needs the options that a constraint has lost, other than those `spared`. */
static void rely_on_constraint(const impasse *at, lemma *needy, int constraint, uint32_t spared)
{
    const uint32_t at_first = at->search->context->real->options[constraint];
    const uint32_t at_start = at->search->board.options[constraint];
    const uint32_t now = at->stuck->working.options[constraint];
    add_options(&needy->inherited, constraint, (at_first ^ at_start) & ~spared);
    add_options(&needy->parents, constraint, (at_start ^ now) & ~spared);
}

static bool add_pattern(const sudoku_board *working, const sudoku_step *step, void *context)
{
    (void)working;
    const impasse *at = context;
    lemma *added = start_lemma(at);
    if (added == NULL)
        return false;
    added->technique = step->technique;
    added->pattern = step->pattern;
    const sudoku_part base = part_of(&step->pattern, BASE);
    if (step->pattern.argument == NAKED_SET) {
        for (cell_mask cells = base.cells; any_cell(cells);)
            rely_on_constraint(at, added, take_cell(&cells), 0);
    } else {
        /* It does not matter what has become of the places within the cover. */
        const uint32_t cover = part_of(&step->pattern, COVER).houses;
        const cell_mask covered =
            cover == 0 ? NO_CELLS : sudoku_cells_at(lowest_bit(cover), ALL_OPTIONS);
        for (uint32_t houses = base.houses; houses != 0;) {
            const int house = take_bit(&houses);
            const uint32_t spared = sudoku_places_among(house, covered);
            for (uint32_t digits = base.digits; digits != 0;)
                rely_on_constraint(at, added, house_constraint(house, take_bit(&digits)), spared);
        }
    }
    finish_lemma(at, added, &step->removed);
    return true;
}

static void try_pattern(impasse *at, sudoku_technique technique, sudoku_finder *find, int variant)
{
    sudoku_sink sink = {.technique = technique, .visit = add_pattern, .context = at};
    find(&at->stuck->working, variant, &sink);
}

static bool add_patterns(impasse *at)
{
    try_pattern(at, POINTING, sudoku_intersection, IN_BOXES);
    try_pattern(at, CLAIMING, sudoku_intersection, IN_LINES);
    if (!is_overcome(at))
        try_pattern(at, HIDDEN_PAIR, sudoku_hidden_subset, 2);
    if (!is_overcome(at))
        try_pattern(at, NAKED_PAIR, sudoku_naked_subset, 2);
    if (!is_overcome(at))
        try_pattern(at, X_WING, sudoku_fish, 2);
    return is_overcome(at);
}

/* What a lemma of the inner search inherits was struck by this branch or by one further out. */
static void need_inherited(const impasse *at, lemma *needy, const lemma *deeper)
{
    FOR_EACH_CANDIDATE (needed, &deeper->inherited)
        add_candidate(is_open(&at->search->board, needed) ? &needy->parents : &needy->inherited,
                      needed);
}

/* An inner chain needs whatever made its constraints as narrow as it found them. */
static void describe_chain(const impasse *at, chain_search *inner, const chain *found, lemma *added)
{
    added->pattern.argument = CHAIN;
    added->inner = *found;
    added->fingerprint = 0;
    if (found->form == CYCLE || found->form == EVERY_OPTION)
        rely_on_constraint(at, added, found->form == CYCLE ? found->exit : found->start, 0);
    leg_ends legs[DIGITS];
    const int leg_count = sudoku_list_legs(inner, found, legs);
    for (int i = 0; i < leg_count; i++) {
        chain_leg leg;
        sudoku_trace_leg(inner, found, legs[i], &leg);
        for (const derivation *next = leg.nodes; next < leg.nodes + leg.count; next++) {
            sudoku_random mixer = {added->fingerprint + (uint64_t)next->node};
            added->fingerprint = sudoku_random_next(&mixer);
            if (next->cause >= FIRST_LEMMA)
                need_inherited(at, added, lemma_of(inner, *next));
            else if (next->cause != NONE && is_true(next->node))
                rely_on_constraint(at, added, next->cause, 0);
        }
    }
}

static bool add_chains(const impasse *at, chain_search *inner, int method)
{
    sudoku_run_search(inner, method, (chain_request){.per_conclusion = true});
    for (int i = 0; i < inner->ranking.count; i++) {
        const chain *found = &inner->ranking.chains[i];
        const int candidate = candidate_of(found->conclusion), cell = cell_of(candidate);
        /* To place a digit is to remove the others from its cell. */
        const uint32_t digit = bit(digit_of(candidate));
        candidate_set removed = {{0}};
        add_options(&removed, cell,
                    is_true(found->conclusion) ? inner->board.options[cell] ^ digit : digit);
        remove_candidates(&removed, &at->stuck->implied.of[false]);
        lemma *added = any_candidate(&removed) ? start_lemma(at) : NULL;
        if (added != NULL) {
            describe_chain(at, inner, found, added);
            finish_lemma(at, added, &removed);
        }
    }
    return is_overcome(at);
}

bool sudoku_find_lemmas(chain_search *search, branch *stuck)
{
    impasse at = {search, stuck, stuck->count[false]};
    const int method = stuck->method;
    if (add_patterns(&at))
        return true;
    if (method == PLUS || search->context->failed)
        return false;
    chain_search *inner = sudoku_inner_search(search, &stuck->working);
    if (inner == NULL)
        return false;
    if (method <= NESTED_3)
        return add_chains(&at, inner, SIMPLE) ||
               (method == NESTED_3 && add_chains(&at, inner, STATIC));
    bool grew = add_chains(&at, inner, DYNAMIC);
    for (int deeper = NESTED_2; !grew && deeper <= NESTED_2 + method - NESTED_5; deeper++)
        grew = add_chains(&at, inner, deeper);
    return grew;
}
