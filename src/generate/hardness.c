#include "generate/hardness.h"

#include "solve/bitboard.h"

enum { WHOLE = MAX_HARDNESS / 2, ROUNDS = 4, PARTNERS = 8 };

typedef struct {
    uint8_t band, bit, digit;
} candidate;

typedef struct {
    int size;
    candidate members[CELLS * (DIGITS - 1)];
} candidate_list;

static void list_false_candidates(const sudoku_bitboard *board, const sudoku_bitboard *solved,
                                  candidate_list *list)
{
    list->size = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        const bands places = board->places[digit] & ~solved->places[digit];
        for (int band = 0; band < 3; band++)
            for (uint32_t rest = places[band]; rest != 0; rest &= rest - 1)
                list->members[list->size++] =
                    (candidate){(uint8_t)band, (uint8_t)lowest_bit(rest), (uint8_t)digit};
    }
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
static void settle_with_subsets(sudoku_bitboard *board)
{
    for (;;) {
        sudoku_bitboard_settle(board);
        sudoku_marks marks = sudoku_bitboard_candidates(board);
        bool changed = false;
        for (int house = 0; house < HOUSES; house++)
            changed |= apply_subsets_in(house, &marks);
        if (!changed)
            return;
        sudoku_bitboard_start(board, &(sudoku_grid){{0}}, &marks);
    }
}

/* Writes the board with a candidate placed, and all that this forces. False at a contradiction. */
static bool assume(const sudoku_bitboard *board, candidate assumed, sudoku_bitboard *out)
{
    if ((board->places[assumed.digit][assumed.band] >> assumed.bit & 1) == 0)
        return false;
    place_digit(board, assumed.band, assumed.bit, assumed.digit, out);
    return sudoku_bitboard_settle(out);
}

/* Removes the listed candidates that are refuted, all at once. Returns how many are not. */
static int refute(sudoku_bitboard *board, const candidate_list *list)
{
    const sudoku_bitboard before = *board;
    int left = 0;
    for (int i = 0; i < list->size; i++) {
        const candidate each = list->members[i];
        sudoku_bitboard trial;
        if (assume(&before, each, &trial))
            left++;
        else
            board->places[each.digit][each.band] &= ~(1U << each.bit);
    }
    return left;
}

/* The share of a sample of pairs that are not refuted together. */
static int share_of_pairs_left(const sudoku_bitboard *board, const candidate_list *list)
{
    int left = 0;
    for (int i = 0; i < list->size; i++) {
        sudoku_bitboard with_one, with_two;
        if (!assume(board, list->members[i], &with_one))
            continue;
        for (int partner = 1; partner <= PARTNERS; partner++) {
            const int other = (i + partner * list->size / (2 * PARTNERS + 1)) % list->size;
            left += assume(&with_one, list->members[other], &with_two);
        }
    }
    return WHOLE * left / (list->size * PARTNERS);
}

int sudoku_hardness(const sudoku_grid *puzzle, const sudoku_grid *solution)
{
    sudoku_bitboard board, solved;
    sudoku_bitboard_start(&board, puzzle, NULL);
    sudoku_bitboard_start(&solved, solution, NULL);
    settle_with_subsets(&board);

    candidate_list list;
    list_false_candidates(&board, &solved, &list);
    const int at_first = list.size;
    int total = 0;
    for (int round = 0; round < ROUNDS && list.size > 0; round++) {
        const int left = refute(&board, &list);
        if (left == list.size)
            return WHOLE + share_of_pairs_left(&board, &list);
        total += left;
        settle_with_subsets(&board);
        list_false_candidates(&board, &solved, &list);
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
