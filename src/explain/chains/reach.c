/* Where lines of links can lead, for all candidates at once. Sets cannot say how a line runs or
 * how long it is, but they show the few assumptions that are worth a branch. */
#include "explain/chains/search.h"

/* A true `from` makes a rival false, and that makes `to` true. */
typedef struct {
    uint16_t from, to;
} hop;

/* A two-way choice has two options, and each of them has at most 28 rivals. */
enum { MOST_HOPS = CHOICES * 2 * 28 };

static int list_hops(const chain_search *search, hop *hops)
{
    int count = 0;
    for (int choice = 0; choice < CHOICES; choice++) {
        uint32_t options = search->board.options[choice];
        if (count_options(options) != 2)
            continue;
        int ends[2];
        for (int i = 0; i < 2; i++)
            ends[i] = sudoku_members[choice][take_bit(&options)];
        for (int i = 0; i < 2; i++)
            for (int from = NONE; (from = next_candidate(&search->reach[ends[i]], from)) != NONE;)
                if (from != ends[1 - i])
                    hops[count++] = (hop){(uint16_t)from, (uint16_t)ends[1 - i]};
    }
    return count;
}

void sudoku_find_reach(chain_search *search, candidate_set *cyclic)
{
    const sudoku_board *board = &search->board;
    candidate_set *reach = search->reach;
    for (int cell = 0; cell < CELLS; cell++) {
        for (uint32_t rest = board->options[cell]; rest != 0;) {
            const int candidate = candidate_at(cell, take_bit(&rest));
            reach[candidate] = (candidate_set){{0}};
            for (int seat = 0; seat < SEATS; seat++) {
                const sudoku_seat at = sudoku_seats[candidate][seat];
                add_options(&reach[candidate], at.choice, board->options[at.choice] ^ at.option);
            }
        }
    }
    hop hops[MOST_HOPS];
    const int count = list_hops(search, hops);
    for (bool grew = true; grew;) {
        grew = false;
        for (int i = 0; i < count; i++)
            grew |= add_candidates(&reach[hops[i].from], &reach[hops[i].to]);
    }
    *cyclic = (candidate_set){{0}};
    for (int i = 0; i < count; i++) {
        for (int seat = 0; seat < SEATS; seat++) {
            const int partner = partner_of(board, sudoku_seats[hops[i].from][seat]);
            if (partner != NONE && has_candidate(&reach[hops[i].to], partner))
                add_candidate(cyclic, hops[i].from);
        }
    }
}
