#include "narrate/aic.h"

#include "explain/player/links.h"
#include "narrate/phrase.h"

static void put_digit(sudoku_buffer *out, const char *before, int digit)
{
    sudoku_put(out, before);
    sudoku_put_number(out, (uint64_t)digit + 1);
}

static void put_places(sudoku_buffer *out, const char *before, cell_mask cells)
{
    sudoku_put(out, before);
    sudoku_put_cell_names(out, cells, " or ");
}

static void put_link(sudoku_buffer *out, const sudoku_strong_link *link, bool is_first)
{
    const sudoku_node from = sudoku_node_at(link->choice, link->from);
    const sudoku_node to = sudoku_node_at(link->choice, link->to);
    sudoku_put(out, is_first ? "if " : "; then ");
    if (link->choice < CELLS) {
        sudoku_put_cell(out, link->choice);
        put_digit(out, " is not ", from.digit);
        put_digit(out, is_first ? ", it is " : " but ", to.digit);
    } else {
        put_digit(out, "the ", from.digit);
        sudoku_put(out, " of ");
        sudoku_put_houses(out, bit(house_of_choice(link->choice)));
        put_places(out, " is not in ", from.cells);
        put_places(out, is_first ? ", it is in " : " but in ", to.cells);
    }
}

static void put_remote_pair(sudoku_buffer *out, const sudoku_aic *aic)
{
    for (int i = 0; i < aic->length; i++) {
        sudoku_put_cell(out, aic->links[i].choice);
        sudoku_put_separator(out, aic->length - 1 - i, " and ");
    }
    sudoku_put(out, " can only hold ");
    sudoku_put_numbers(out, aic->links[0].from | aic->links[0].to, " and ");
    sudoku_put(out, ", and each sees the next; the first and the last therefore hold one each");
}

void sudoku_put_aic(sudoku_buffer *out, const sudoku_step *step)
{
    const sudoku_aic *aic = &step->aic;
    if (step->technique == REMOTE_PAIR) {
        put_remote_pair(out, aic);
        return;
    }
    for (int i = 0; i < aic->length; i++)
        put_link(out, &aic->links[i], i == 0);
    const sudoku_strong_link *first = &aic->links[0], *last = &aic->links[aic->length - 1];
    const sudoku_node start = sudoku_node_at(first->choice, first->from);
    const sudoku_node end = sudoku_node_at(last->choice, last->to);
    if (aic->is_loop) {
        put_digit(out, "; that rules out ", start.digit);
        put_places(out, " in ", start.cells);
        sudoku_put(out, " and closes a loop; wherever one of its candidates rules out the next, "
                        "one of the two is therefore true");
    } else if (start.digit == end.digit) {
        put_digit(out, "; either way ", start.digit);
        put_places(out, " is in ", cells_in_either(start.cells, end.cells));
    } else {
        put_digit(out, "; therefore ", start.digit);
        put_places(out, " is in ", start.cells);
        put_digit(out, " or ", end.digit);
        put_places(out, " is in ", end.cells);
    }
}

bool sudoku_has_notation(const sudoku_step *step)
{
    const sudoku_proof *proof = step->proof;
    if (proof == NULL)
        return step->aic.length > 0;
    return (proof->form == CYCLE || proof->form == FORCING) &&
           proof->count <= 2 * MOST_STRONG_LINKS;
}

static uint16_t option_of(int choice, int node)
{
    int i = 0;
    while (i < 8 && sudoku_members[choice][i] != candidate_of(node))
        i++;
    return (uint16_t)bit(i);
}

/* In a proof that is one line, every true node but an assumption ends a strong link. */
static sudoku_aic aic_of(const sudoku_proof *proof)
{
    sudoku_aic aic = {.is_loop = proof->form == CYCLE};
    for (const sudoku_link *link = proof->links + 1; link < proof->links + proof->count; link++)
        if (link->reason == LAST_OPTION)
            aic.links[aic.length++] =
                (sudoku_strong_link){(uint16_t)link->choice, option_of(link->choice, link[-1].node),
                                     option_of(link->choice, link->node)};
    return aic;
}

/* The nodes in order, two for each strong link. The one after the last is the first. */
static sudoku_node node_number(const sudoku_aic *aic, int number)
{
    const sudoku_strong_link *link = &aic->links[number < 2 * aic->length ? number / 2 : 0];
    return sudoku_node_at(link->choice, number % 2 == 0 ? link->from : link->to);
}

static void put_group(sudoku_buffer *out, cell_mask cells)
{
    uint32_t rows = 0, columns = 0;
    while (any_cell(cells)) {
        const int cell = take_cell(&cells);
        rows |= bit(row_of(cell));
        columns |= bit(column_of(cell));
    }
    for (const char *before = "r"; rows != 0; before = "")
        put_digit(out, before, take_bit(&rows));
    for (const char *before = "c"; columns != 0; before = "")
        put_digit(out, before, take_bit(&columns));
}

/* Nodes of one cell share their brackets, and a digit that does not change goes unsaid. */
static void put_nodes(sudoku_buffer *out, const sudoku_aic *aic)
{
    const int count = 2 * aic->length + aic->is_loop;
    for (int first = 0, last = 0; first < count; first = last + 1) {
        const sudoku_node node = node_number(aic, first);
        last = first;
        while (last + 1 < count && node.cell != NONE &&
               node_number(aic, last + 1).cell == node.cell)
            last++;
        if (first > 0)
            sudoku_put(out, first % 2 == 1 ? " = " : " - ");
        if (first == 0 || last > first) {
            for (int i = first; i <= last; i++)
                put_digit(out,
                          i == first   ? "("
                          : i % 2 == 1 ? "="
                                       : "-",
                          node_number(aic, i).digit);
            sudoku_put(out, ")");
        }
        put_group(out, node.cells);
    }
}

static void put_result(sudoku_buffer *out, const char *before, int candidate, const char *sign)
{
    sudoku_put(out, before);
    sudoku_put_cell(out, cell_of(candidate));
    put_digit(out, sign, digit_of(candidate));
}

void sudoku_put_notation(sudoku_buffer *out, const sudoku_step *step)
{
    const sudoku_aic aic = step->proof != NULL ? aic_of(step->proof) : step->aic;
    put_nodes(out, &aic);
    const char *before = " => ";
    if (step->placed != NONE)
        put_result(out, before, step->placed, "=");
    FOR_EACH_CANDIDATE (gone, &step->removed) {
        put_result(out, before, gone, "<>");
        before = ", ";
    }
}
