#include "narrate/picture.h"

#include <limits.h>
#include <stdlib.h>

#include "narrate/highlight.h"

/* A cell is 54 units wide, and its candidates stand 17 apart like the keys of a telephone. */
enum { CELL_SIDE = 54, PITCH = 17, INSET = 10, GRID_SIDE = 9 * CELL_SIDE, MIDDLE_DIGIT = 4 };

/* The lines of a longer proof would be a tangle. */
enum { MOST_LINES = 40 };

/* Digits are drawn last, and a white rim keeps them clear of the lines that pass under them. */
void sudoku_put_picture_css(sudoku_buffer *out)
{
    sudoku_put(out,
               "text { font: 12px sans-serif; text-anchor: middle }\n"
               ".digits { stroke: #fff; stroke-width: 2.5px; stroke-linejoin: round; paint-order: "
               "stroke }\n"
               "text.large { font-size: 30px }\n"
               "text.number { font-size: 9px; text-anchor: start }\n"
               ".thin { stroke: #999 }\n"
               ".thick { stroke: #000; stroke-width: 2px; stroke-linecap: square }\n"
               ".shade0 { fill: #e6e6e6 }\n"
               ".shade1 { fill: #ffdfba }\n"
               ".shade2 { fill: #e3d7f7 }\n"
               ".on { fill: #d6e6ff; stroke: #1450a0 }\n"
               ".off { fill: #fff3cf; stroke: #8a6200 }\n"
               ".supposed { fill: none; stroke: #000; stroke-width: 2px }\n"
               ".removed { fill: #ffd0d0; stroke: #d01818; stroke-width: 1.5px }\n"
               ".placed { fill: #d5f2d5; stroke: #0a6b1f; stroke-width: 2px }\n"
               ".strong { fill: none; stroke: #1450a0; stroke-width: 2.2px }\n"
               ".weak { fill: none; stroke: #b3541e; stroke-width: 1.6px; stroke-dasharray: 4 3 }\n"
               ".group { stroke: #b4c8e6; stroke-width: 7px }\n");
}

typedef enum { ON, OFF, SUPPOSED, REMOVED, PLACED, SHAPES } shape;

/* Every mark has an outline of its own, so that none depends on its colour. A path starts at the
 * middle of the candidate. */
static const struct {
    const char *name, *path, *meaning;
} shapes[SHAPES] = {
    [ON] = {"on", "m-8 0a8 8 0 0 0 16 0a8 8 0 0 0-16 0", "in the pattern, or true in a chain"},
    [OFF] = {"off", "m0-10 9 10-9 10-9-10z", "false in a chain"},
    [SUPPOSED] = {"supposed", "m-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0", "supposed"},
    [REMOVED] = {"removed", "m-7-7h14v14h-14zl-3-3m17 3 3-3m-3 17 3 3m-17-3-3 3", "removed"},
    [PLACED] = {"placed", "m-7-7h14v14h-14z", "placed"},
};

static void put_shape(sudoku_buffer *out, shape drawn, int x, int y)
{
    sudoku_putf(out, "<path class='%s' d='M%d %d%s'/>", shapes[drawn].name, x, y,
                shapes[drawn].path);
}

void sudoku_put_legend(sudoku_buffer *out)
{
    static const char start[] = "<span><svg viewBox='-12 -12 24 24' aria-hidden='true'>";
    sudoku_put(out, "<p class='legend'>\n");
    for (shape drawn = ON; drawn < SHAPES; drawn++) {
        sudoku_put(out, start);
        put_shape(out, drawn, 0, 0);
        sudoku_putf(out, "</svg> %s</span>\n", shapes[drawn].meaning);
    }
    sudoku_putf(
        out, "%s<path class='strong' d='M-12 0h24'/></svg> strong link: one end is true</span>\n",
        start);
    sudoku_putf(out,
                "%s<path class='weak' d='M-12 0h24'/></svg> weak link: not both ends are</span>\n",
                start);
    sudoku_put(out,
               "<br>r4c7 is row 4, column 7. A framed digit carries the number of its step.</p>\n");
}

static int x_of(int candidate)
{
    return column_of(cell_of(candidate)) * CELL_SIDE + INSET + digit_of(candidate) % 3 * PITCH;
}

static int y_of(int candidate)
{
    return row_of(cell_of(candidate)) * CELL_SIDE + INSET + digit_of(candidate) / 3 * PITCH;
}

static void put_shapes(sudoku_buffer *out, shape drawn, const candidate_set *candidates)
{
    FOR_EACH_CANDIDATE (candidate, candidates)
        put_shape(out, drawn, x_of(candidate), y_of(candidate));
}

static void put_shade(sudoku_buffer *out, int shade, cell_mask cells)
{
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        sudoku_putf(out, "<rect class='shade%d' x='%d' y='%d' width='%d' height='%d'/>", shade,
                    column_of(cell) * CELL_SIDE, row_of(cell) * CELL_SIDE, CELL_SIDE, CELL_SIDE);
    }
}

static void put_grid(sudoku_buffer *out)
{
    for (int step = CELL_SIDE; step < GRID_SIDE; step *= 3) {
        sudoku_put(out, step == CELL_SIDE ? "<path class='thin' d='" : "<path class='thick' d='");
        for (int at = 0; at <= GRID_SIDE; at += step)
            sudoku_putf(out, "M%d 0v%dM0 %dh%d", at, GRID_SIDE, at, GRID_SIDE);
        sudoku_put(out, "'/>");
    }
    for (int i = 0; i < 9; i++) {
        const int middle = i * CELL_SIDE + CELL_SIDE / 2;
        sudoku_putf(out, "<text x='%d' y='-6'>c%d</text><text x='-10' y='%d'>r%d</text>", middle,
                    i + 1, middle + 4, i + 1);
    }
    sudoku_put(out, "\n");
}

static void put_large_digit(sudoku_buffer *out, int cell, int number)
{
    const int middle = candidate_at(cell, MIDDLE_DIGIT);
    sudoku_putf(out, "<text class='large' x='%d' y='%d'>%d</text>", x_of(middle), y_of(middle) + 11,
                number);
}

/* One element for each line of candidates, with a list of positions, keeps a long page small. */
static void put_marks(sudoku_buffer *out, const sudoku_board *board)
{
    for (int line = 0; line < 27; line++) {
        const int first = candidate_at(line / 3 * 9, line % 3 * 3);
        char digits[27 + 1] = "";
        int count = 0;
        for (int i = 0; i < 27; i++) {
            const int candidate = first + i / 3 * DIGITS + i % 3;
            if (is_open(board, candidate)) {
                sudoku_putf(out, count == 0 ? "<text x='%d" : " %d", x_of(candidate));
                digits[count++] = (char)('1' + digit_of(candidate));
            }
        }
        if (count > 0)
            sudoku_putf(out, "' y='%d'>%s</text>", y_of(first) + 4, digits);
    }
}

static void put_digits(sudoku_buffer *out, const sudoku_board *board, bool with_marks)
{
    sudoku_put(out, "<g class='digits'>");
    if (with_marks)
        put_marks(out, board);
    for (int cell = 0; cell < CELLS; cell++)
        if (board->grid.cells[cell] != 0)
            put_large_digit(out, cell, board->grid.cells[cell]);
    sudoku_put(out, "</g>");
}

/* A straight line would run through a whole row of candidates, or within a cell vanish under its
 * two marks. So a link bows to its left, by half the distance between two candidates or more. */
static void put_link(sudoku_buffer *out, bool is_strong, int from, int to)
{
    const int x = x_of(from), y = y_of(from), across = x_of(to) - x, down = y_of(to) - y;
    const int length = abs(across) > abs(down) ? abs(across) : abs(down);
    if (length == 0)
        return;
    const int bow = length <= 2 * PITCH ? 26 : PITCH + length / 20;
    sudoku_putf(out, "<path class='%s' d='M%d %dq%d %d %d %d'/>", is_strong ? "strong" : "weak", x,
                y, across / 2 + down * bow / length, down / 2 - across * bow / length, across,
                down);
}

/* Links two nodes by those of their candidates that are closest. */
static void link_nodes(sudoku_buffer *out, bool is_strong, const sudoku_node *a,
                       const sudoku_node *b)
{
    int from = 0, to = 0, shortest = INT_MAX;
    for (cell_mask firsts = a->cells; any_cell(firsts);) {
        const int first = candidate_at(take_cell(&firsts), a->digit);
        for (cell_mask seconds = b->cells; any_cell(seconds);) {
            const int second = candidate_at(take_cell(&seconds), b->digit);
            const int distance = abs(x_of(first) - x_of(second)) + abs(y_of(first) - y_of(second));
            if (distance > 0 && distance < shortest) {
                shortest = distance;
                from = first;
                to = second;
            }
        }
    }
    put_link(out, is_strong, from, to);
}

/* A band joins the candidates of a group. */
static void put_group(sudoku_buffer *out, sudoku_node node)
{
    if (node.cell != NONE)
        return;
    sudoku_put(out, "<path class='group' d='M");
    while (any_cell(node.cells)) {
        const int candidate = candidate_at(take_cell(&node.cells), node.digit);
        sudoku_putf(out, " %d %d", x_of(candidate), y_of(candidate));
    }
    sudoku_put(out, "'/>");
}

static void put_aic(sudoku_buffer *out, const sudoku_aic *aic)
{
    for (int i = 0; i < aic->length; i++) {
        const sudoku_strong_link *link = &aic->links[i], *next = &aic->links[(i + 1) % aic->length];
        const sudoku_node from = sudoku_node_at(link->constraint, link->from);
        const sudoku_node to = sudoku_node_at(link->constraint, link->to);
        const sudoku_node after = sudoku_node_at(next->constraint, next->from);
        put_group(out, from);
        put_group(out, to);
        link_nodes(out, true, &from, &to);
        if (i + 1 < aic->length || aic->is_loop)
            link_nodes(out, false, &to, &after);
    }
}

/* A restricted digit is a weak link between its places in two sets. */
static void put_restricted(sudoku_buffer *out, const sudoku_pattern *pattern, sudoku_role role,
                           sudoku_role set)
{
    const sudoku_part digit = part_of(pattern, role);
    if (digit.role == NO_ROLE)
        return;
    const cell_mask cells = part_of(pattern, set).cells;
    const sudoku_node in = {.cells = cells_in_both(digit.cells, cells),
                            .digit = lowest_bit(digit.digits)};
    const sudoku_node beyond = {.cells = cells_except(digit.cells, cells), .digit = in.digit};
    link_nodes(out, false, &in, &beyond);
}

/* Each house of a net has a strong link between the two colours. */
static void put_net(sudoku_buffer *out, const sudoku_pattern *pattern)
{
    const sudoku_part base = part_of(pattern, BASE);
    for (uint32_t houses = base.houses; houses != 0;) {
        cell_mask two =
            cells_in_both(sudoku_cells_of(bit(take_bit(&houses))), cells_of_pattern(pattern));
        const int from = take_cell(&two), to = take_cell(&two), digit = lowest_bit(base.digits);
        put_link(out, true, candidate_at(from, digit), candidate_at(to, digit));
    }
}

static void put_links(sudoku_buffer *out, const sudoku_step *step)
{
    put_aic(out, &step->aic);
    put_restricted(out, &step->pattern, FIRST_RESTRICTED, FIRST_SET);
    put_restricted(out, &step->pattern, SECOND_RESTRICTED, SECOND_SET);
    if (step->technique == SIMPLE_COLOURING)
        put_net(out, &step->pattern);
    const sudoku_proof *proof = step->proof;
    for (int i = 0; proof != NULL && i < proof->count && proof->count <= MOST_LINES; i++) {
        const sudoku_link *link = &proof->links[i];
        FOR_EACH_CANDIDATE (parent, &link->parents)
            put_link(out, is_true(link->node), parent, candidate_of(link->node));
    }
}

static void start_picture(sudoku_buffer *out)
{
    sudoku_putf(
        out, "<svg viewBox='-18 -18 %d %d' role='img' aria-label='The grid and its candidates'>\n",
        GRID_SIDE + 26, GRID_SIDE + 26);
}

void sudoku_draw_step(sudoku_buffer *out, const sudoku_board *board, const sudoku_step *step)
{
    const sudoku_highlight marks =
        is_single(step) ? (sudoku_highlight){0} : sudoku_highlight_of(board, step);
    start_picture(out);
    for (int shade = 0; shade < SHADES; shade++)
        put_shade(out, shade, marks.shaded[shade]);
    put_grid(out);
    put_links(out, step);
    /* The circles go on top, as they leave the tips of a diamond showing. */
    put_shapes(out, OFF, &marks.off);
    put_shapes(out, ON, &marks.on);
    put_shapes(out, REMOVED, &step->removed);
    if (step->placed != NONE && !is_single(step))
        put_shape(out, PLACED, x_of(step->placed), y_of(step->placed));
    put_shapes(out, SUPPOSED, &marks.supposed);
    put_digits(out, board, true);
}

void sudoku_draw_house(sudoku_buffer *out, const sudoku_board *board, int house, bool with_marks)
{
    start_picture(out);
    put_shade(out, 1, sudoku_cells_of(bit(house)));
    put_grid(out);
    put_digits(out, board, with_marks);
}

void sudoku_draw_single(sudoku_buffer *out, int candidate, int number)
{
    const int cell = cell_of(candidate);
    const int x = column_of(cell) * CELL_SIDE, y = row_of(cell) * CELL_SIDE;
    sudoku_putf(out, "<rect class='placed' x='%d' y='%d' width='%d' height='%d'/>", x + 3, y + 3,
                CELL_SIDE - 6, CELL_SIDE - 6);
    put_large_digit(out, cell, digit_of(candidate) + 1);
    sudoku_putf(out, "<text class='number' x='%d' y='%d'>%d</text>", x + 5, y + 13, number);
}
