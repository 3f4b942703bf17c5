#include "explain/chains/outline.h"

#include <string.h>

/* An outline while it grows. */
typedef struct {
    outline *grown;
    const rival_table *rivals;
    int widest; /* the most options that a constraint may have, to be looked at */
    bool changed;
    bool is_new_link[CONSTRAINTS];
    int narrowed_count, new_link_count;
    uint16_t
        narrowed[KINDS * CANDIDATES + 1]; /* constraints that lost an option and wait for a look */
    uint16_t new_links[CONSTRAINTS];      /* constraints that came down to two options */
} growth;

static void start_growth(growth *work, outline *grown, const rival_table *rivals, int method)
{
    work->grown = grown;
    work->rivals = rivals;
    work->widest = method == DYNAMIC ? 1 : 3;
    work->changed = false;
    memset(work->is_new_link, 0, sizeof work->is_new_link);
    work->narrowed_count = work->new_link_count = 0;
}

static inline void strike_one(growth *work, int candidate)
{
    uint16_t *options = work->grown->working.options;
    UNROLL
    for (int kind = 0; kind < KINDS; kind++) {
        const sudoku_membership at = sudoku_memberships[candidate][kind];
        options[at.constraint] ^= at.option;
        work->narrowed[work->narrowed_count] = at.constraint;
        work->narrowed_count += count_options(options[at.constraint]) <= work->widest;
    }
}

/* Strikes candidates that are open. */
static void strike_all(growth *work, const candidate_set *struck)
{
    work->changed = true;
    remove_candidates(&work->grown->open, struck);
    for (int word = 0; word < CANDIDATE_WORDS; word++)
        for (uint64_t rest = struck->words[word]; rest != 0; rest &= rest - 1)
            strike_one(work, 64 * word + lowest_bit(rest));
}

/* Strikes the rivals that all the options of a constraint share. With one option that is a single,
 * and with two or three it is pointing or claiming. */
static void strike_common_rivals(growth *work, int constraint)
{
    candidate_set struck = work->grown->open;
    for (uint32_t rest = work->grown->working.options[constraint]; rest != 0;) {
        const int option = sudoku_members[constraint][take_bit(&rest)];
        if (!keep_candidates(&struck, &work->rivals->of[option]))
            return;
    }
    strike_all(work, &struck);
}

/* Whether some places of a house lie where it meets one other house. */
static bool lie_in_segment(int constraint, uint32_t places)
{
    if ((places & 0770) == 0 || (places & 0707) == 0 || (places & 0077) == 0)
        return true;
    return constraint >= house_constraint(FIRST_BOX, 0) &&
           ((places & 0666) == 0 || (places & 0555) == 0 || (places & 0333) == 0);
}

/* Two two-way constraints that are alike but for their cell, their digit or their line are a naked
 * pair, a hidden pair or an X-wing. One takes its first option, and the other its second. */
static void strike_by_twins(growth *work, int constraint, int twin)
{
    const uint16_t *options = work->grown->working.options;
    for (uint32_t rest = options[constraint]; rest != 0;) {
        const int option = take_bit(&rest);
        candidate_set struck = work->grown->open;
        if (keep_candidates(&struck, &work->rivals->of[sudoku_members[constraint][option]]) &&
            keep_candidates(&struck, &work->rivals->of[sudoku_members[twin][option]]))
            strike_all(work, &struck);
    }
}

static inline void try_twins(growth *work, int constraint, int other)
{
    const uint16_t *options = work->grown->working.options;
    if (options[other] == options[constraint] && other != constraint)
        strike_by_twins(work, constraint, other);
}

static void strike_by_pairs(growth *work, int constraint)
{
    if (constraint < CELLS) {
        for (int kind = BOX_KIND; kind < KINDS; kind++) {
            const uint8_t *cells = sudoku_house_cells[house_of(constraint, kind)];
            UNROLL
            for (int i = 0; i < 9; i++)
                try_twins(work, constraint, cells[i]);
        }
        return;
    }
    const int house = house_of_constraint(constraint),
              digit = constraint - house_constraint(house, 0);
    UNROLL
    for (int other = 0; other < DIGITS; other++)
        try_twins(work, constraint, house_constraint(house, other));
    if (house >= FIRST_BOX)
        return;
    UNROLL
    for (int line = 0; line < 9; line++)
        try_twins(work, constraint, house_constraint(house / 9 * 9 + line, digit));
}

static void settle(growth *work)
{
    outline *grown = work->grown;
    while (work->narrowed_count > 0 && !grown->clashes) {
        const int constraint = work->narrowed[--work->narrowed_count];
        const uint32_t options = grown->working.options[constraint];
        if (options == 0) {
            grown->clashes = true;
        } else if (!several_bits(options)) {
            const int single = sudoku_members[constraint][lowest_bit(options)];
            if (!has_candidate(&grown->implied.of[true], single))
                strike_common_rivals(work, constraint);
            add_candidate(&grown->implied.of[true], single);
        } else {
            if (constraint >= CELLS && lie_in_segment(constraint, options))
                strike_common_rivals(work, constraint);
            if (count_options(options) == 2 && !work->is_new_link[constraint]) {
                work->is_new_link[constraint] = true;
                work->new_links[work->new_link_count++] = (uint16_t)constraint;
                strike_by_pairs(work, constraint);
            }
        }
    }
}

static void assume(growth *work, int candidate)
{
    candidate_set struck = work->grown->open;
    keep_candidates(&struck, &work->rivals->of[candidate]);
    add_candidate(&work->grown->implied.of[true], candidate);
    strike_all(work, &struck);
}

static void add_common_reach(link_graph *graph, int constraint, const outline *grown,
                             candidate_set *victims)
{
    if (!several_bits(grown->working.options[constraint]))
        return;
    candidate_set common = grown->open;
    if (sudoku_keep_common_reach(graph, constraint, &common))
        include_candidates(victims, &common);
}

/* Strikes what inner chains would, and returns whether there was any. A simple chain that is new
 * has a new link. */
static bool strike_by_chains(growth *work, link_graph *graph, int method)
{
    const outline *grown = work->grown;
    if (method == PLUS || (method == NESTED_2 ? work->new_link_count == 0 : !work->changed))
        return false;
    sudoku_start_graph(graph, &grown->working, work->rivals);
    candidate_set victims = {{0}};
    while (work->new_link_count > 0)
        add_common_reach(graph, work->new_links[--work->new_link_count], grown, &victims);
    if (method == NESTED_3 && !any_candidate(&victims))
        for (int constraint = 0; constraint < CONSTRAINTS; constraint++)
            if (count_options(grown->working.options[constraint]) > 2)
                add_common_reach(graph, constraint, grown, &victims);
    if (!any_candidate(&victims))
        return false;
    strike_all(work, &victims);
    return true;
}

void sudoku_start_outlines(outline_table *table, int method, const rival_table *rivals)
{
    table->method = method;
    table->rivals = rivals;
    table->alive = table->started = (candidate_set){{0}};
}

void sudoku_move_outlines(outline_table *table, const sudoku_board *board)
{
    table->board = board;
    table->open = open_candidates(board);
    candidate_set alive = table->open;
    for (int cell = 0; cell < CELLS; cell++)
        if (board->grid.cells[cell] != 0)
            add_candidate(&alive, candidate_at(cell, board->grid.cells[cell] - 1));
    /* What followed on another board still holds only if no candidate has come back. */
    if (add_candidates(&table->alive, &alive))
        table->started = (candidate_set){{0}};
    table->alive = alive;
    table->current = (candidate_set){{0}};
}

static void update(outline_table *table, int candidate)
{
    outline *grown = &table->of[candidate];
    growth work;
    start_growth(&work, grown, table->rivals, table->method);
    if (!has_candidate(&table->started, candidate)) {
        add_candidate(&table->started, candidate);
        *grown = (outline){.open = table->open, .working = *table->board};
        assume(&work, candidate);
    }
    candidate_set gone = grown->open;
    remove_candidates(&gone, &table->alive);
    if (any_candidate(&gone))
        strike_all(&work, &gone);
    do
        settle(&work);
    while (!grown->clashes && strike_by_chains(&work, &table->graph, table->method));
    grown->implied.of[false] = table->open;
    remove_candidates(&grown->implied.of[false], &grown->open);
    keep_candidates(&grown->implied.of[true], &table->open);
}

const node_set *sudoku_outline(outline_table *table, int candidate)
{
    if (!has_candidate(&table->current, candidate)) {
        add_candidate(&table->current, candidate);
        update(table, candidate);
    }
    return table->of[candidate].clashes ? NULL : &table->of[candidate].implied;
}

/* Strikes a candidate from `base` if it leads to a clash, and returns whether it does. */
static bool refute(outline *base, int candidate, const rival_table *rivals, int method)
{
    outline trial = *base;
    growth work;
    start_growth(&work, &trial, rivals, method);
    assume(&work, candidate);
    settle(&work);
    if (!trial.clashes)
        return false;
    candidate_set struck = {{0}};
    add_candidate(&struck, candidate);
    start_growth(&work, base, rivals, method);
    strike_all(&work, &struck);
    settle(&work);
    return true;
}

bool sudoku_contradictions_suffice(const sudoku_board *board, const sudoku_grid *solution,
                                   int method)
{
    outline base = {.open = open_candidates(board), .working = *board};
    rival_table rivals;
    rivals.known = (candidate_set){{0}};
    sudoku_list_rivals(&rivals, &base.open);
    candidate_set right = {{0}};
    for (int cell = 0; cell < CELLS; cell++)
        add_candidate(&right, candidate_at(cell, solution->cells[cell] - 1));
    for (bool progress = true; progress;) {
        candidate_set wrong = base.open;
        remove_candidates(&wrong, &right);
        if (!any_candidate(&wrong))
            return true;
        progress = false;
        FOR_EACH_CANDIDATE (candidate, &wrong)
            if (has_candidate(&base.open, candidate) && refute(&base, candidate, &rivals, method))
                progress = true;
    }
    return false;
}
