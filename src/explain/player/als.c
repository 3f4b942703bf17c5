/* Almost locked sets: n cells of a house with n + 1 digits. Such a set lacks just one of its digits
 * in the end, so once it loses one it needs all the others. A digit is restricted between two sets
 * if all its places in one see all those in the other: then one of the two loses it. */
#include <stdlib.h>

#include "core/array.h"
#include "explain/finder.h"

typedef struct {
    cell_mask cells;
    uint32_t digits, house;
    uint32_t threats;         /* the digits that have a place in `seen` */
    cell_mask reach;          /* all the cells in `seen` */
    cell_mask places[DIGITS]; /* of each of its digits */
    cell_mask seen[DIGITS];   /* the other places of the digit that see all of those */
} almost_locked;

/* A set with which a pivot shares a restricted digit. */
typedef struct {
    const almost_locked *set;
    uint32_t digit;   /* as a mask */
    uint32_t threats; /* the set's, but for that digit */
} pincer;

typedef struct {
    const sudoku_board *board;
    sudoku_sink *sink;
    cell_mask places[DIGITS];
    almost_locked *sets;
    size_t count, capacity;
} set_search;

static void add_set(set_search *search, int house, uint32_t places, uint32_t digits)
{
    almost_locked *sets =
        sudoku_room_for(search->sets, search->count + 1, &search->capacity, sizeof *sets);
    if (sets == NULL) {
        search->sink->failed = true;
        return;
    }
    search->sets = sets;
    almost_locked *set = &search->sets[search->count];
    *set = (almost_locked){
        .cells = sudoku_cells_at(house, places), .digits = digits, .house = bit(house)};
    while (digits != 0) {
        const int digit = take_bit(&digits);
        set->places[digit] = cells_in_both(set->cells, search->places[digit]);
        set->seen[digit] =
            cells_in_both(sudoku_common_peers(set->places[digit]), search->places[digit]);
        set->threats |= any_cell(set->seen[digit]) ? bit(digit) : 0;
        set->reach = cells_in_either(set->reach, set->seen[digit]);
    }
    /* It takes one digit to link a set to another, and a second to remove anything. */
    search->count += several_bits(set->threats);
}

/* A set within one box is listed for the box, and not again for its line. */
static bool is_listed_for(int house, uint32_t places)
{
    return house >= FIRST_BOX || (places & ~(07U << lowest_bit(places) / 3 * 3)) != 0;
}

static void list_sets(set_search *search)
{
    sudoku_map_digits(search->board, search->places);
    for (int house = 0; house < HOUSES; house++) {
        uint16_t digits[9];
        sudoku_read_house(search->board, house, digits);
        sudoku_subset all[1 << 9];
        all[0] = (sudoku_subset){0, 0};
        for (int place = 0, count = 1; place < 9; place++) {
            for (int i = 0, before = count; i < before && several_bits(digits[place]); i++) {
                const uint32_t places = all[i].chosen | bit(place),
                               held = all[i].covered | digits[place];
                all[count++] = (sudoku_subset){(uint16_t)places, (uint16_t)held};
                if (count_options(held) == count_options(places) + 1 &&
                    is_listed_for(house, places))
                    add_set(search, house, places, held);
            }
        }
    }
}

static uint32_t restricted_digits(const almost_locked *a, const almost_locked *b)
{
    if (!any_cell(cells_in_both(a->reach, b->cells)))
        return 0;
    uint32_t restricted = 0;
    for (uint32_t common = a->threats & b->threats; common != 0;) {
        const int digit = take_bit(&common);
        restricted |= any_cell(cells_except(b->places[digit], a->seen[digit])) ? 0 : bit(digit);
    }
    return restricted;
}

/* Whether one of the digits has a place that sees all its places in both sets. */
static bool have_victims(const almost_locked *a, const almost_locked *b, uint32_t digits)
{
    while (digits != 0) {
        const int digit = take_bit(&digits);
        if (any_cell(cells_in_both(a->seen[digit], b->seen[digit])))
            return true;
    }
    return false;
}

static sudoku_part set_as(sudoku_role role, const almost_locked *set)
{
    return make_part(role, set->cells, set->digits, set->house);
}

/* The lowest of some restricted digits. */
static sudoku_part link_as(sudoku_role role, const almost_locked *a, const almost_locked *b,
                           uint32_t digits)
{
    const int digit = lowest_bit(digits);
    return make_part(role, cells_in_either(a->places[digit], b->places[digit]), bit(digit), 0);
}

static bool try_pair(const set_search *search, const almost_locked *a, const almost_locked *b)
{
    const uint32_t restricted = restricted_digits(a, b);
    if (restricted == 0 ||
        !(several_bits(restricted) || have_victims(a, b, a->threats & b->threats & ~restricted)))
        return false;
    sudoku_pattern pattern = {
        SINGLY_LINKED_SETS,
        {set_as(FIRST_SET, a), set_as(SECOND_SET, b), link_as(FIRST_RESTRICTED, a, b, restricted)}};
    if (several_bits(restricted)) {
        pattern.argument = DOUBLY_LINKED_SETS;
        set_part(&pattern, link_as(SECOND_RESTRICTED, a, b, restricted & (restricted - 1)));
    }
    return report_pattern(search->board, pattern, search->sink);
}

static bool try_pivot(const set_search *search, const almost_locked *pivot, pincer *pincers)
{
    pincer *end = pincers;
    for (const almost_locked *set = search->sets; set < search->sets + search->count; set++) {
        for (uint32_t rest = restricted_digits(pivot, set); rest != 0;) {
            const uint32_t digit = bit(take_bit(&rest));
            *end++ = (pincer){set, digit, set->threats & ~digit};
        }
    }
    for (const pincer *a = pincers; a < end; a++) {
        for (const pincer *b = a + 1; b < end; b++) {
            if (a->digit == b->digit || a->set == b->set ||
                !have_victims(a->set, b->set, a->threats & b->threats))
                continue;
            const sudoku_pattern pattern = {PIVOTED_SETS,
                                            {set_as(FIRST_SET, a->set), set_as(SECOND_SET, b->set),
                                             set_as(PIVOT, pivot),
                                             link_as(FIRST_RESTRICTED, a->set, pivot, a->digit),
                                             link_as(SECOND_RESTRICTED, b->set, pivot, b->digit)}};
            if (report_pattern(search->board, pattern, search->sink))
                return true;
        }
    }
    return false;
}

bool sudoku_almost_locked_sets(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    set_search search = {.board = board, .sink = sink};
    list_sets(&search);
    pincer *pincers = NULL;
    if (variant == ALS_XY_WING) {
        pincers = malloc((DIGITS * search.count + 1) * sizeof *pincers);
        sink->failed = sink->failed || pincers == NULL;
    }
    bool stopped = false;
    for (size_t i = 0; i < search.count && !stopped && !sink->failed; i++) {
        if (pincers != NULL)
            stopped = try_pivot(&search, &search.sets[i], pincers);
        else
            for (size_t j = 0; j < i && !stopped; j++)
                stopped = try_pair(&search, &search.sets[j], &search.sets[i]);
    }
    free(pincers);
    free(search.sets);
    return stopped;
}
