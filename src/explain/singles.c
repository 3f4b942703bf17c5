/* Singles: a choice with one option left. */
#include "explain/finder.h"

enum { IN_LINE_RATING = 15 };

static bool report_single(const sudoku_board *board, int choice, sudoku_argument argument,
                          int rating, sudoku_sink *sink)
{
    const int candidate = sudoku_members[choice][lowest_bit(board->options[choice])];
    const sudoku_part base =
        make_part(BASE, only_cell(cell_of(candidate)), bit(digit_of(candidate)),
                  choice < CELLS ? 0 : bit(house_of_choice(choice)));
    start_step(&sink->step, (sudoku_pattern){argument, {base}});
    sink->step.placed = candidate;
    sink->step.rating = rating;
    return report(board, sink);
}

/* Goes through the 81 choices of one kind: ten times eight, and the last. */
static inline bool scan(const sudoku_board *board, int first, int rating, sudoku_sink *sink)
{
    const sudoku_argument argument = first < CELLS ? NAKED_SET : HIDDEN_SET;
    const int last = first + 80;
    for (int start = first; start < last; start += 8) {
        uint32_t singles = which_masks(have_bits(load_masks(&board->options[start]), 1, 1));
        while (singles != 0)
            if (report_single(board, start + take_bit(&singles), argument, rating, sink))
                return true;
    }
    return count_options(board->options[last]) == 1 &&
           report_single(board, last, argument, rating, sink);
}

bool sudoku_last_cell(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    for (int first = FIRST_BOX; first >= FIRST_ROW; first -= 9) {
        const uint8_t *vacancies = &board->vacancies[first];
        uint32_t nearly_full = which_masks((eight_masks)(load_bytes(vacancies) == 1)) |
                               (uint32_t)(vacancies[8] == 1) << 8;
        while (nearly_full != 0) {
            const int house = first + take_bit(&nearly_full);
            int choice = house_choice(house, 0);
            while (board->options[choice] == 0)
                choice++;
            if (report_single(board, choice, ONLY_EMPTY_CELL, 0, sink))
                return true;
        }
    }
    return false;
}

bool sudoku_hidden_single(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    return scan(board, house_choice(FIRST_BOX, 0), 0, sink) ||
           scan(board, house_choice(FIRST_COLUMN, 0), IN_LINE_RATING, sink) ||
           scan(board, house_choice(FIRST_ROW, 0), IN_LINE_RATING, sink);
}

bool sudoku_naked_single(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    return scan(board, 0, 0, sink);
}
