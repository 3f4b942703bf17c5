/* The rectangles that players know beyond those of loops.c: type 6, and the hidden rectangle. In
 * both, one of the two digits has no place outside the rectangle in some of its lines. */
#include "explain/finder.h"

/* Four cells in two boxes that all hold a pair of digits, and `corner` nothing else. */
typedef struct {
    int corner, opposite;
    int beside[2];
    sudoku_part base;
} rectangle;

typedef bool rectangle_test(const sudoku_board *board, const rectangle *found, uint32_t digit,
                            sudoku_sink *sink);

static uint32_t lines_of(int cell)
{
    return bit(house_of(cell, ROW_KIND)) | bit(house_of(cell, COLUMN_KIND));
}

static bool try_diagonal(const sudoku_board *board, const rectangle *found, uint32_t digit,
                         sudoku_sink *sink)
{
    const uint32_t pair = found->base.digits;
    const uint32_t lines = lines_of(found->corner) | lines_of(found->opposite);
    if (board->options[found->opposite] != pair || board->options[found->beside[0]] == pair ||
        board->options[found->beside[1]] == pair ||
        !sudoku_lies_within(board, digit, lines, found->base.cells))
        return false;
    const cell_mask roof =
        cells_in_either(only_cell(found->beside[0]), only_cell(found->beside[1]));
    const sudoku_pattern pattern = {
        LOOP_DIAGONAL_ROOF,
        {found->base, make_part(ROOF, roof, 0, 0), make_part(LOCKED, NO_CELLS, digit, lines)}};
    return report_pattern(board, pattern, sink);
}

static bool try_hidden(const sudoku_board *board, const rectangle *found, uint32_t digit,
                       sudoku_sink *sink)
{
    const uint32_t lines = lines_of(found->opposite);
    if (!sudoku_lies_within(board, digit, lines, found->base.cells))
        return false;
    const sudoku_pattern pattern = {
        LOOP_HIDDEN_CORNER,
        {found->base, make_part(PIVOT, only_cell(found->corner), found->base.digits, 0),
         make_part(LOCKED, only_cell(found->opposite), digit, lines)}};
    return report_pattern(board, pattern, sink);
}

static bool find_rectangle(const sudoku_board *board, int corner, int opposite, rectangle *found)
{
    const int in_row = 9 * row_of(corner) + column_of(opposite);
    const int in_column = 9 * row_of(opposite) + column_of(corner);
    const uint32_t pair = board->options[corner];
    if ((board->options[opposite] & board->options[in_row] & board->options[in_column] & pair) !=
            pair ||
        in_row == corner || in_column == corner ||
        (box_of(in_row) == box_of(corner)) == (box_of(in_column) == box_of(corner)))
        return false;
    *found = (rectangle){
        corner, opposite, {in_row, in_column}, make_part(BASE, only_cell(corner), pair, 0)};
    add_cell(&found->base.cells, opposite);
    add_cell(&found->base.cells, in_row);
    add_cell(&found->base.cells, in_column);
    return true;
}

bool sudoku_rectangle(const sudoku_board *board, int variant, sudoku_sink *sink)
{
    if (variant == UNIQUE_RECTANGLE && sudoku_unique_loop(board, 4, sink))
        return true;
    rectangle_test *test = variant == UNIQUE_RECTANGLE ? try_diagonal : try_hidden;
    for (cell_mask corners = sudoku_cells_holding(board, 2, 2); any_cell(corners);) {
        const int corner = take_cell(&corners);
        const uint32_t pair = board->options[corner], lower = bit(lowest_bit(pair));
        for (int opposite = 0; opposite < CELLS; opposite++) {
            rectangle found;
            if ((board->options[opposite] & pair) == pair &&
                find_rectangle(board, corner, opposite, &found) &&
                (test(board, &found, lower, sink) || test(board, &found, pair ^ lower, sink)))
                return true;
        }
    }
    return false;
}
