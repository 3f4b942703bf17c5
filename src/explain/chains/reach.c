/* Where lines of links can lead, for all candidates at once. Sets cannot say how a line runs or
 * how long it is, but they show the few assumptions that are worth a branch. */
#include "explain/chains/search.h"

/* A true `from` makes a rival false, and that makes `to` true. */
typedef struct {
    uint16_t from, to;
} hop;

/* A two-way choice has two options, and each of them has at most 28 rivals. */
enum { MOST_HOPS = CHOICES * 2 * 28 };

/* A line can only pass through a candidate that has a partner. Hops from any other can only be a
 * line's first, and are kept apart:
 *
 *     0            passing              opening           MOST_HOPS
 *     | from a partnered |    unused    | from the others |
 */
typedef struct {
    hop list[MOST_HOPS];
    int passing, opening;
} hop_list;

/* Starts each candidate's reach at its rivals, and returns the candidates that have a partner. */
static candidate_set find_rivals(const sudoku_board *board, candidate_set reach[CANDIDATES])
{
    candidate_set partnered = {{0}};
    for (int cell = 0; cell < CELLS; cell++) {
        for (uint32_t rest = board->options[cell]; rest != 0;) {
            const int candidate = candidate_at(cell, take_bit(&rest));
            reach[candidate] = (candidate_set){{0}};
            for (int kind = 0; kind < KINDS; kind++) {
                const sudoku_membership at = sudoku_memberships[candidate][kind];
                add_options(&reach[candidate], at.choice, board->options[at.choice] ^ at.option);
                if (count_options(board->options[at.choice]) == 2)
                    add_candidate(&partnered, candidate);
            }
        }
    }
    return partnered;
}

static void list_hops(const chain_search *search, const candidate_set *partnered, hop_list *hops)
{
    hops->passing = 0;
    hops->opening = MOST_HOPS;
    for (int rival = NONE; (rival = next_candidate(partnered, rival)) != NONE;) {
        int previous = NONE;
        for (int kind = 0; kind < KINDS; kind++) {
            /* A box and a line often give the same partner. */
            const int to = partner_of(&search->board, sudoku_memberships[rival][kind]);
            if (to == NONE || to == previous)
                continue;
            previous = to;
            for (int from = NONE; (from = next_candidate(&search->reach[rival], from)) != NONE;) {
                if (from == to)
                    continue;
                const int at = has_candidate(partnered, from) ? hops->passing++ : --hops->opening;
                hops->list[at] = (hop){(uint16_t)from, (uint16_t)to};
            }
        }
    }
}

static bool take_hops(candidate_set reach[CANDIDATES], const hop *first, const hop *end)
{
    bool grew = false;
    for (const hop *next = first; next < end; next++)
        grew |= add_candidates(&reach[next->from], &reach[next->to]);
    return grew;
}

void sudoku_find_reach(chain_search *search)
{
    if (search->knows_reach)
        return;
    search->knows_reach = true;
    const candidate_set partnered = find_rivals(&search->board, search->reach);
    hop_list hops;
    list_hops(search, &partnered, &hops);
    while (take_hops(search->reach, hops.list, hops.list + hops.passing))
        continue;
    take_hops(search->reach, hops.list + hops.opening, hops.list + MOST_HOPS);

    search->cyclic = (candidate_set){{0}};
    for (int i = 0; i < hops.passing; i++) {
        const hop first = hops.list[i];
        for (int kind = 0; kind < KINDS; kind++) {
            const int partner = partner_of(&search->board, sudoku_memberships[first.from][kind]);
            if (partner != NONE && has_candidate(&search->reach[first.to], partner))
                add_candidate(&search->cyclic, first.from);
        }
    }
}
