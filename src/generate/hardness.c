#include "generate/hardness.h"

#include "solve/search/guess.h"

enum { WHOLE = MAX_HARDNESS / 2, ROUNDS = 4, PARTNERS = 8 };

typedef struct {
    int size;
    guess members[CELLS * (DIGITS - 1)];
} candidate_list;

static void list_false_candidates(const board *b, const sudoku_grid *solution, candidate_list *list)
{
    sudoku_marks candidates;
    write_candidates(b, &candidates);
    list->size = 0;
    for (int digit = 1; digit <= DIGITS; digit++)
        for (int cell = 0; cell < CELLS; cell++)
            if ((candidates.cells[cell] & mark_of(digit)) != 0 && solution->cells[cell] != digit)
                list->members[list->size++] = guess_at(cell, digit);
}

/* Where some open cells of a house have only as many digits, takes these from its other cells.
 * Returns whether any went. */
static bool apply_subsets_in(int house, sudoku_marks *marks)
{
    uint16_t *open[9];
    int count = 0;
    for (int i = 0; i < 9; i++)
        if (several_bits(marks->cells[sudoku_house_cells[house][i]]))
            open[count++] = &marks->cells[sudoku_house_cells[house][i]];

    uint16_t digits_of[1 << 9]; /* for each subset of the open cells */
    digits_of[0] = 0;
    bool changed = false;
    for (unsigned subset = 1; subset + 1 < 1U << count; subset++) {
        const uint16_t digits = digits_of[subset & (subset - 1)] | *open[lowest_bit(subset)];
        digits_of[subset] = digits;
        if (count_bits(digits) != count_bits(subset))
            continue;
        for (int i = 0; i < count; i++)
            if ((subset >> i & 1) == 0 && (*open[i] & digits) != 0) {
                *open[i] &= (uint16_t)~digits;
                changed = true;
            }
    }
    return changed;
}

/* A search for hardness would otherwise find puzzles that a single subset unlocks. */
static void settle_with_subsets(board *b)
{
    for (bool changed = true; changed;) {
        sudoku_marks marks;
        settle_stored(b);
        write_candidates(b, &marks);
        changed = false;
        for (int house = 0; house < HOUSES; house++)
            changed |= apply_subsets_in(house, &marks);
        load_candidates(b, &marks);
    }
}

/* Writes the board with a candidate placed, and all that this forces. False at a contradiction. */
static bool survives(const board *b, guess assumed, board *out)
{
    copy(out, b);
    assume(out, assumed);
    return settle_stored(out) != DEAD_END;
}

/* Removes the listed candidates that are refuted, all at once. Returns how many are not. */
static int refute(board *b, const candidate_list *list)
{
    board before = *b, trial;
    int left = 0;
    for (int i = 0; i < list->size; i++) {
        if (survives(&before, list->members[i], &trial))
            left++;
        else
            deny(b, list->members[i]);
    }
    return left;
}

/* The share of a sample of pairs that are not refuted together. */
static int share_of_pairs_left(const board *b, const candidate_list *list)
{
    int left = 0;
    for (int i = 0; i < list->size; i++) {
        board with_one, with_two;
        if (!survives(b, list->members[i], &with_one))
            continue;
        for (int partner = 1; partner <= PARTNERS; partner++) {
            const int other = (i + partner * list->size / (2 * PARTNERS + 1)) % list->size;
            left += survives(&with_one, list->members[other], &with_two);
        }
    }
    return WHOLE * left / (list->size * PARTNERS);
}

int sudoku_hardness(const sudoku_grid *puzzle, const sudoku_grid *solution)
{
    board b;
    load(&b, puzzle);
    settle_with_subsets(&b);

    candidate_list list;
    list_false_candidates(&b, solution, &list);
    const int at_first = list.size;
    int total = 0;
    for (int round = 0; round < ROUNDS && list.size > 0; round++) {
        const int left = refute(&b, &list);
        if (left == list.size)
            return WHOLE + share_of_pairs_left(&b, &list);
        total += left;
        settle_with_subsets(&b);
        list_false_candidates(&b, solution, &list);
    }
    return at_first > 0 ? WHOLE * total / (ROUNDS * at_first) : 0;
}

int sudoku_usual_hardness(int rating)
{
    /* Medians, of puzzles that a climb found and of the hardest known. Straight lines join them. */
    static const struct {
        int rating, hardness;
    } points[] = {{0, 0},       {70, 300},    {80, 800},    {89, 1200},  {90, 1400},
                  {91, 2000},   {93, 4800},   {94, 6500},   {97, 9300},  {98, 13500},
                  {100, 15000}, {105, 16300}, {110, 17500}, {120, 18500}};
    enum { POINTS = sizeof points / sizeof *points };
    int next = 1;
    while (next < POINTS - 1 && points[next].rating < rating)
        next++;
    const int rise = points[next].hardness - points[next - 1].hardness;
    const int run = points[next].rating - points[next - 1].rating;
    return points[next - 1].hardness + (rating - points[next - 1].rating) * rise / run;
}
