/* Alternating inference chains. One breadth-first search finds the shortest chain between any two
 * ends, and each technique is a rule for the links that it may use. */
#include "explain/finder.h"
#include "explain/player/links.h"

enum {
    LINE_LINKS = ROW_LINK | COLUMN_LINK,
    HOUSE_LINKS = LINE_LINKS | BOX_LINK,
    ALL_LINKS = CELL_LINK | HOUSE_LINKS | CROSS_LINK | GROUP_LINK,
};

/* Whether a link may follow the first, or come later, beyond being of the right kind. */
typedef bool link_test(const sudoku_end *first, const sudoku_end *next);

typedef struct {
    uint32_t kinds[2];     /* of the first, third... strong link, and of the second, fourth... */
    int shortest, longest; /* in strong links */
    link_test *allows;     /* or NULL */
    bool is_general;       /* has weak links in cells and loops, and may cross itself */
} rule;

static bool share_a_line(int a, int b)
{
    return row_of(a) == row_of(b) || column_of(a) == column_of(b);
}

/* The cell at which a chain leaves a link. */
static int exit_cell(const sudoku_end *entry)
{
    return cell_of(sudoku_members[entry->link.constraint][lowest_bit(entry->link.to)]);
}

static bool is_skyscraper(const sudoku_end *first, const sudoku_end *next)
{
    return first->kind == next->kind && share_a_line(exit_cell(first), next->node.cell);
}

static bool is_kite(const sudoku_end *first, const sudoku_end *next)
{
    return box_of(exit_cell(first)) == box_of(next->node.cell);
}

static bool has_same_pair(const sudoku_end *first, const sudoku_end *next)
{
    return (first->link.from | first->link.to) == (next->link.from | next->link.to);
}

static const rule rules[] = {
    [SKYSCRAPER] = {{LINE_LINKS, LINE_LINKS}, 2, 2, is_skyscraper, false},
    [TWO_STRING_KITE] = {{ROW_LINK, COLUMN_LINK}, 2, 2, is_kite, false},
    [TURBOT_FISH] = {{HOUSE_LINKS, HOUSE_LINKS}, 2, 2, NULL, false},
    [EMPTY_RECTANGLE] = {{BOX_LINK | CROSS_LINK, HOUSE_LINKS}, 2, 2, NULL, false},
    [XY_WING] = {{CELL_LINK, CELL_LINK}, 3, 3, NULL, false},
    [W_WING] = {{CELL_LINK, HOUSE_LINKS}, 3, 3, NULL, false},
    [REMOTE_PAIR] = {{CELL_LINK, CELL_LINK}, 4, MOST_STRONG_LINKS, has_same_pair, false},
    [X_CHAIN] = {{HOUSE_LINKS, HOUSE_LINKS}, 2, MOST_STRONG_LINKS, NULL, false},
    [XY_CHAIN] = {{CELL_LINK, CELL_LINK}, 3, MOST_STRONG_LINKS, NULL, false},
    [AIC] = {{ALL_LINKS, ALL_LINKS}, 2, MOST_STRONG_LINKS, NULL, true},
};

typedef struct {
    const sudoku_board *board;
    sudoku_technique technique;
    const rule *rule;
    sudoku_sink *sink;
    sudoku_links links;
    cell_mask places[DIGITS];
    end_set allowed[2]; /* by the rule's kinds */

    /* Of the ends at which chains from the current start enter their links: */
    uint16_t queue[MOST_ENDS];
    uint16_t previous[MOST_ENDS];
    uint16_t length[MOST_ENDS];
} chain_finder;

/* The rating scale counts an assumption and a conclusion beside the nodes of an open chain, and
 * adds a tenth for each of 4, 6, 8, 12, 16, 24... that the number of nodes less two exceeds. */
static int rating_of(sudoku_technique technique, const sudoku_aic *aic)
{
    const sudoku_technique_entry *entry = &sudoku_catalogue[technique];
    if (entry->least == entry->most)
        return entry->least;
    bool one_digit = true, all_cells = true;
    for (int i = 0; i < aic->length; i++) {
        const int constraint = aic->links[i].constraint;
        all_cells = all_cells && constraint < CELLS;
        one_digit = one_digit && constraint >= CELLS &&
                    (constraint - aic->links[0].constraint) % DIGITS == 0;
    }
    /* A remote pair is two x-chains, each with a node for every cell. */
    const bool is_remote = technique == REMOTE_PAIR;
    const int nodes = is_remote ? aic->length : 2 * (aic->length - aic->is_loop);
    int rating = aic->is_loop && (one_digit || all_cells) ? 65 : one_digit || is_remote ? 66 : 70;
    for (int limit = 4; nodes > limit; rating++)
        limit += limit % 3 == 0 ? limit / 3 : limit / 2;
    return rating;
}

/* A quick test that is true of every two nodes with a victim. */
static bool may_have_victims(const chain_finder *finder, const sudoku_node *a, const sudoku_node *b)
{
    const cell_mask seen = cells_in_both(a->peers, finder->places[a->digit]);
    if (a->digit == b->digit)
        return any_cell(cells_in_both(seen, b->peers)) || (a->cell != NONE && a->cell == b->cell);
    const cell_mask also_seen = cells_in_both(b->peers, finder->places[b->digit]);
    return any_cell(cells_in_either(cells_in_both(seen, b->cells),
                                    cells_in_both(also_seen, a->cells))) ||
           (a->cell != NONE && a->cell == b->cell);
}

static bool is_among(const cell_mask used[DIGITS], const sudoku_node *node)
{
    return any_cell(cells_in_both(used[node->digit], node->cells));
}

/* Whether a chain comes back to a candidate, other than by ending where it starts if its length is
 * free. It would be sound, but not the shape that a player knows by its name. */
static bool crosses_itself(const chain_finder *finder, int start, int last)
{
    const sudoku_end *ends = finder->links.ends;
    cell_mask used[DIGITS] = {0};
    for (int end = last; end != start; end = finder->previous[end]) {
        const sudoku_node *from = &ends[end].node, *to = &ends[other_end(end)].node;
        if (is_among(used, from) || is_among(used, to))
            return true;
        used[from->digit] = cells_in_either(used[from->digit], from->cells);
        used[to->digit] = cells_in_either(used[to->digit], to->cells);
    }
    const bool closes = finder->rule->shortest < finder->rule->longest &&
                        ends[start].node.cell == ends[other_end(last)].node.cell;
    return (!closes && is_among(used, &ends[start].node)) ||
           is_among(used, &ends[other_end(start)].node);
}

/* Reports the chain from `start` through the link entered at `last`, if it removes anything. */
static bool try_chain(chain_finder *finder, int start, int last)
{
    const rule *by = finder->rule;
    const sudoku_end *ends = finder->links.ends;
    const sudoku_node *from = &ends[start].node, *to = &ends[other_end(last)].node;
    if (!by->is_general && from->digit != to->digit)
        return false;
    const bool is_loop = by->is_general && has_end(&finder->links.weak[start], other_end(last));
    const bool is_remote = finder->technique == REMOTE_PAIR;
    if ((!is_loop && !is_remote && !may_have_victims(finder, from, to)) ||
        (!by->is_general && crosses_itself(finder, start, last)))
        return false;

    sudoku_step *step = start_step(&finder->sink->step, (sudoku_pattern){.argument = ALTERNATING});
    step->aic.length = finder->length[last];
    step->aic.is_loop = is_loop;
    for (int i = step->aic.length - 1, end = last; i >= 0; i--, end = finder->previous[end])
        step->aic.links[i] = ends[end].link;
    step->technique = finder->technique;
    if (!sudoku_infer(finder->board, step))
        return false;
    step->rating = rating_of(finder->technique, &step->aic);
    return report_step(finder->board, finder->sink);
}

static bool search_from(chain_finder *finder, int start)
{
    const sudoku_links *links = &finder->links;
    const rule by = *finder->rule;
    const int words = links->words;
    /* Under a rule that reads the same both ways, a chain to a lower end was found from there. */
    const int least_end = by.kinds[0] == by.kinds[1] ? start : 0;
    end_set entered = {{0}};
    add_end(&entered, start);
    finder->queue[0] = finder->previous[start] = (uint16_t)start;
    finder->length[start] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int end = finder->queue[head], length = finder->length[end];
        if (length >= by.shortest && other_end(end) >= least_end && try_chain(finder, start, end))
            return true;
        if (length == by.longest)
            continue;
        const end_set *weak = &links->weak[other_end(end)], *allowed = &finder->allowed[length & 1];
        for (int word = 0; word < words; word++) {
            uint64_t fresh = weak->words[word] & ~entered.words[word] & allowed->words[word];
            entered.words[word] |= fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                const int next = 64 * word + lowest_bit(fresh);
                if (by.allows != NULL && !by.allows(&links->ends[start], &links->ends[next]))
                    continue;
                finder->queue[tail++] = (uint16_t)next;
                finder->previous[next] = (uint16_t)end;
                finder->length[next] = (uint16_t)(length + 1);
            }
        }
    }
    return false;
}

bool sudoku_alternating_chain(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    chain_finder finder; /* too large to be cleared for nothing */
    finder.board = board;
    finder.technique = (sudoku_technique)variant;
    finder.rule = &rules[variant];
    finder.sink = sink;
    const uint32_t *kinds = finder.rule->kinds;
    sudoku_find_links(&finder.links, board, kinds[0] | kinds[1], finder.rule->is_general);
    sudoku_map_digits(board, finder.places);
    for (int parity = 0; parity < 2; parity++) {
        finder.allowed[parity] = (end_set){{0}};
        for (int end = 0; end < finder.links.count; end++)
            if ((finder.links.ends[end].kind & kinds[parity]) != 0)
                add_end(&finder.allowed[parity], end);
    }
    for (int start = 0; start < finder.links.count; start++)
        if (has_end(&finder.allowed[0], start) && search_from(&finder, start))
            return true;
    return false;
}
