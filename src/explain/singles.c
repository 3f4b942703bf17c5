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

/* Goes through the 81 choices of one kind. */
static bool scan(const sudoku_board *board, int first, int rating, sudoku_sink *sink)
{
    for (int choice = first; choice < first + 81; choice++)
        if (count_options(board->options[choice]) == 1 &&
            report_single(board, choice, first < CELLS ? NAKED_SET : HIDDEN_SET, rating, sink))
            return true;
    return false;
}

bool sudoku_last_cell(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    (void)variant;
    for (int first = FIRST_BOX; first >= FIRST_ROW; first -= 9) {
        for (int house = first; house < first + 9; house++) {
            if (board->vacancies[house] != 1)
                continue;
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
