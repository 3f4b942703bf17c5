/* Singles: a constraint with one option left. */
#include "explain/finder.h"

enum { IN_LINE_RATING = 15 };

static bool report_single(const sudoku_board *board, int constraint, sudoku_argument argument,
                          int rating, sudoku_sink *sink)
{
    const int candidate = sudoku_members[constraint][lowest_bit(board->options[constraint])];
    const sudoku_part base =
        make_part(BASE, only_cell(cell_of(candidate)), bit(digit_of(candidate)),
                  constraint < CELLS ? 0 : bit(house_of_constraint(constraint)));
    start_step(&sink->step, (sudoku_pattern){argument, {base}});
    sink->step.placed = candidate;
    sink->step.rating = rating;
    return report_step(board, sink);
}

/* Goes through the 81 constraints of one kind: ten times eight, and the last. */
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
            int constraint = house_constraint(house, 0);
            while (board->options[constraint] == 0)
                constraint++;
            if (report_single(board, constraint, ONLY_EMPTY_CELL, 0, sink))
                return true;
        }
    }
    return false;
}

bool sudoku_hidden_single(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    return scan(board, house_constraint(FIRST_BOX, 0), 0, sink) ||
           scan(board, house_constraint(FIRST_COLUMN, 0), IN_LINE_RATING, sink) ||
           scan(board, house_constraint(FIRST_ROW, 0), IN_LINE_RATING, sink);
}

bool sudoku_naked_single(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    return scan(board, 0, 0, sink);
}
