#include "narrate/picture.h"

#include <string.h>

#include "explain/proof.h"
#include "narrate/narrate.h"
#include "narrate/sentence.h"

/* A cell is 48 units wide, and its candidates stand 15 apart like the keys of a telephone. */
enum { CELL_SIDE = 48, PITCH = 15, MIDDLE_DIGIT = 4 };

/* More singles would stray too far from the candidates shown, and more lines would hide them. */
enum { MOST_SINGLES = 9, MOST_LINES = 40 };

static const char style[] =
    "<style>\n"
    "body { max-width: 64em; margin: 1em auto; padding: 0 1em; font: 16px/1.45 sans-serif;\n"
    "  color: #000; background: #fff }\n"
    ".step { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0 1em;\n"
    "  padding: 1em 0; border-top: 1px solid #bbb; break-inside: avoid }\n"
    ".step svg { width: 452px; max-width: 100% }\n"
    ".step ol { flex: 1 1 18em; margin: 1em 0 0 }\n"
    ".step li { margin-bottom: .4em }\n"
    ".step small { color: #555 }\n"
    ".legend span { display: inline-block; margin-right: 1.2em }\n"
    ".legend svg { width: 20px; height: 20px; vertical-align: middle }\n"
    "text { font: 12px sans-serif; text-anchor: middle }\n"
    "text.large { font-size: 30px }\n"
    ".link { stroke: #1450a0; stroke-width: 1.3; opacity: .6 }\n"
    ".weak { stroke-dasharray: 4 3 }\n"
    "</style>\n";

/* Every mark has a shape of its own, so that none depends on its colour. */
static const struct {
    const char *name, *shape, *meaning;
} marks[] = {
    {"cell", "<rect x='-24' y='-24' width='48' height='48' fill='#e2e2e2'/>",
     "cell of the pattern"},
    {"on", "<circle r='7' fill='#d6e6ff' stroke='#1450a0'/>", "in the pattern, or true in a chain"},
    {"off", "<path d='M0-9 8 0 0 9-8 0z' fill='#fff3cf' stroke='#8a6200'/>", "false in a chain"},
    {"if", "<circle r='9' fill='none' stroke='#000' stroke-width='2'/>", "supposed"},
    {"cut", "<path d='M-7-7 7 7M7-7-7 7' stroke='#e02020' stroke-width='1.3'/>", "removed"},
    {"put",
     "<rect x='-7' y='-7' width='14' height='14' fill='#d5f2d5' stroke='#0a6b1f' "
     "stroke-width='2'/>",
     "placed"},
};

static void put_grid_shape(sudoku_buffer *out)
{
    sudoku_put(out, "<g id='grid'>");
    for (int i = 0; i <= 9; i++) {
        const int at = i * CELL_SIDE, middle = at + CELL_SIDE / 2;
        sudoku_putf(out, "<path d='M%d 0v432M0 %dh432' stroke-linecap='square' stroke=%s/>", at, at,
                    i % 3 == 0 ? "'#000' stroke-width='2'" : "'#999'");
        if (i < 9)
            sudoku_putf(out, "<text x='%d' y='-6'>c%d</text><text x='-10' y='%d'>r%d</text>\n",
                        middle, i + 1, middle + 4, i + 1);
    }
    sudoku_put(out, "</g>\n");
}

void sudoku_narration_head(sudoku_buffer *out)
{
    const size_t count = sizeof marks / sizeof *marks;
    sudoku_put(out, style);
    sudoku_put(out, "<svg width='0' height='0' style='position: absolute'><defs>\n"
                    "<rect id='single' x='-21' y='-21' width='42' height='42' fill='#d5f2d5' "
                    "stroke='#0a6b1f' stroke-width='2'/>\n");
    put_grid_shape(out);
    for (size_t i = 0; i < count; i++)
        sudoku_putf(out, "<g id='%s'>%s</g>\n", marks[i].name, marks[i].shape);
    sudoku_put(out, "</defs></svg>\n<p class='legend'>\n");
    for (size_t i = 0; i < count; i++)
        sudoku_putf(out, "<span><svg viewBox='-10 -10 20 20'><use href='#%s'/></svg> %s</span>\n",
                    marks[i].name, marks[i].meaning);
    sudoku_put(out,
               "<br>r4c7 is row 4, column 7. In a chain, r4c7=5 says that it is 5 and r4c7&ne;5 "
               "that it is not; a solid line leads to a true candidate and a dashed line to a "
               "false one. A framed digit carries the number of its step.</p>\n");
}

static int x_of(int candidate)
{
    return column_of(cell_of(candidate)) * CELL_SIDE + 9 + digit_of(candidate) % 3 * PITCH;
}

static int y_of(int candidate)
{
    return row_of(cell_of(candidate)) * CELL_SIDE + 9 + digit_of(candidate) / 3 * PITCH;
}

static void put_mark(sudoku_buffer *out, const char *name, int candidate)
{
    sudoku_putf(out, "<use href='#%s' x='%d' y='%d'/>", name, x_of(candidate), y_of(candidate));
}

static void put_large_digit(sudoku_buffer *out, int cell, int number)
{
    const int middle = candidate_at(cell, MIDDLE_DIGIT);
    sudoku_putf(out, "<text class='large' x='%d' y='%d'>%d</text>", x_of(middle), y_of(middle) + 11,
                number);
}

/* One element for each line of candidates, with a list of positions, keeps a long page small. */
static void put_digits(sudoku_buffer *out, const sudoku_board *board)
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
    for (int cell = 0; cell < CELLS; cell++)
        if (board->grid.cells[cell] != 0)
            put_large_digit(out, cell, board->grid.cells[cell]);
}

static void mark_pattern(sudoku_buffer *out, const sudoku_board *board, const sudoku_step *step)
{
    const sudoku_pattern *pattern = &step->pattern;
    uint32_t digits = 0;
    cell_mask cells = NO_CELLS;
    for (int i = 0; i < MOST_PARTS; i++) {
        /* The digit that a direct subset places is its result, not a part of it. */
        digits |= pattern->parts[i].role == LEFTOVER ? 0 : pattern->parts[i].digits;
        cells = cells_in_either(cells, pattern->parts[i].cells);
    }
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        put_mark(out, "cell", candidate_at(cell, MIDDLE_DIGIT));
        for (uint32_t rest = board->options[cell] & digits; rest != 0;) {
            const int candidate = candidate_at(cell, take_bit(&rest));
            if (!has_candidate(&step->removed, candidate))
                put_mark(out, "on", candidate);
        }
    }
}

static void mark_chain(sudoku_buffer *out, const sudoku_proof *proof)
{
    for (int i = 0; i < proof->count && proof->count <= MOST_LINES; i++) {
        const sudoku_link *link = &proof->links[i];
        const int to = candidate_of(link->node);
        for (int from = NONE; (from = next_candidate(&link->parents, from)) != NONE;)
            sudoku_putf(out, "<path class='link%s' d='M%d %d %d %d'/>",
                        is_true(link->node) ? "" : " weak", x_of(from), y_of(from), x_of(to),
                        y_of(to));
    }
    /* The circles go on top, as they leave the tips of a diamond showing. */
    for (int truth = 0; truth < 2; truth++)
        for (int i = 0; i < proof->count; i++)
            if (is_true(proof->links[i].node) == (truth == 1))
                put_mark(out, truth == 1 ? "on" : "off", candidate_of(proof->links[i].node));
    for (int i = 0; i < proof->count; i++)
        if (proof->links[i].reason == ASSUMED)
            put_mark(out, "if", candidate_of(proof->links[i].node));
}

static bool is_single(const sudoku_step *step)
{
    return sudoku_catalogue[step->technique].family == SINGLE;
}

static void put_board(sudoku_buffer *out, const sudoku_board *board, const sudoku_step *step)
{
    sudoku_put(out, "<div class='step'><svg viewBox='-18 -18 452 452' role='img' "
                    "aria-label='The grid and its candidates'>\n");
    mark_pattern(out, board, step);
    sudoku_put(out, "<use href='#grid'/>");
    if (step->proof != NULL)
        mark_chain(out, step->proof);
    if (step->placed != NONE && !is_single(step))
        put_mark(out, "put", step->placed);
    for (int gone = NONE; (gone = next_candidate(&step->removed, gone)) != NONE;)
        put_mark(out, "cut", gone);
    put_digits(out, board);
}

static void put_single(sudoku_buffer *out, int candidate, int number)
{
    const int middle = candidate_at(cell_of(candidate), MIDDLE_DIGIT);
    put_mark(out, "single", middle);
    put_large_digit(out, cell_of(candidate), digit_of(candidate) + 1);
    sudoku_putf(out, "<text x='%d' y='%d' style='font-size: 8px; text-anchor: start'>%d</text>",
                x_of(middle) - 19, y_of(middle) - 12, number);
}

void sudoku_draw_step(sudoku_buffer *out, sudoku_picture *picture, const sudoku_board *board,
                      const sudoku_step *step)
{
    const bool single = is_single(step);
    if (!single || !picture->has_room) {
        sudoku_finish_picture(out, picture);
        put_board(out, board, step);
    }
    picture->steps++;
    picture->shown++;
    picture->has_room = single && picture->shown < MOST_SINGLES;
    if (single)
        put_single(out, step->placed, picture->steps);

    sudoku_put(&picture->sentences, "<li>");
    sudoku_put_sentence(&picture->sentences, step);
    sudoku_put(&picture->sentences, " <small>(");
    sudoku_put_rating(&picture->sentences, step->rating);
    sudoku_put(&picture->sentences, ")</small></li>\n");
}

/* Copies sentences, with real signs for the -> and != of plain text. */
static void put_typeset(sudoku_buffer *out, const sudoku_buffer *text)
{
    for (size_t at = 0; at < text->length; at++) {
        const char *rest = text->bytes + at;
        const bool arrow = at + 1 < text->length && memcmp(rest, "->", 2) == 0;
        if (arrow || *rest == '!') {
            sudoku_put(out, arrow ? "&rarr;" : "&ne;");
            at++;
        } else {
            sudoku_put_bytes(out, rest, 1);
        }
    }
}

void sudoku_finish_picture(sudoku_buffer *out, sudoku_picture *picture)
{
    if (picture->shown == 0)
        return;
    sudoku_putf(out, "\n</svg><ol start='%d'>\n", picture->steps - picture->shown + 1);
    put_typeset(out, &picture->sentences);
    sudoku_put(out, "</ol></div>\n");
    out->failed |= picture->sentences.failed;
    sudoku_buffer_free(&picture->sentences);
    picture->shown = 0;
}
