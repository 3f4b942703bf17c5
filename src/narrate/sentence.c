#include "narrate/sentence.h"

#include <string.h>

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

static void put_strong_link(sudoku_buffer *out, const sudoku_strong_link *link, bool is_first)
{
    const sudoku_node from = sudoku_node_at(link->constraint, link->from);
    const sudoku_node to = sudoku_node_at(link->constraint, link->to);
    sudoku_put(out, is_first ? "if " : "; then ");
    if (link->constraint < CELLS) {
        sudoku_put_cell(out, link->constraint);
        put_digit(out, " is not ", from.digit);
        put_digit(out, is_first ? ", it is " : " but ", to.digit);
    } else {
        put_digit(out, "the ", from.digit);
        sudoku_put(out, " of ");
        sudoku_put_houses(out, bit(house_of_constraint(link->constraint)));
        put_places(out, " is not in ", from.cells);
        put_places(out, is_first ? ", it is in " : " but in ", to.cells);
    }
}

static void put_remote_pair(sudoku_buffer *out, const sudoku_aic *aic)
{
    for (int i = 0; i < aic->length; i++) {
        sudoku_put_cell(out, aic->links[i].constraint);
        sudoku_put_separator(out, aic->length - 1 - i, " and ");
    }
    sudoku_put(out, " can only hold ");
    sudoku_put_numbers(out, aic->links[0].from | aic->links[0].to, " and ");
    sudoku_put(out, ", and each sees the next; the first and the last therefore hold one each");
}

/* The argument of an alternating inference chain. */
static void put_aic(sudoku_buffer *out, const sudoku_step *step)
{
    const sudoku_aic *aic = &step->aic;
    if (step->technique == REMOTE_PAIR) {
        put_remote_pair(out, aic);
        return;
    }
    for (int i = 0; i < aic->length; i++)
        put_strong_link(out, &aic->links[i], i == 0);
    const sudoku_strong_link *first = &aic->links[0], *last = &aic->links[aic->length - 1];
    const sudoku_node start = sudoku_node_at(first->constraint, first->from);
    const sudoku_node end = sudoku_node_at(last->constraint, last->to);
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

/* As in "r4c7=2". */
static void put_candidate(sudoku_buffer *out, const char *before, int candidate, const char *sign)
{
    sudoku_put(out, before);
    sudoku_put_cell(out, cell_of(candidate));
    put_digit(out, sign, digit_of(candidate));
}

static void put_node(sudoku_buffer *out, const char *before, int node)
{
    put_candidate(out, before, candidate_of(node), is_true(node) ? "=" : "!=");
}

static void put_proof(sudoku_buffer *out, const sudoku_proof *proof);

/* A base that is confined is told without its cells. The proof has ruled out the digit's places
 * outside the cover, but need not have said which of those inside are left. */
static void put_inner_pattern(sudoku_buffer *out, const sudoku_link *link)
{
    sudoku_put(out, link->technique == X_WING ? "X-wing" : technique_name(link->technique));
    sudoku_put(out, ", as ");
    if (link->pattern.argument != CONFINED) {
        candidate_set removed = {{0}};
        add_candidate(&removed, candidate_of(link->node));
        sudoku_put_pattern(out, &link->pattern, &removed);
        return;
    }
    sudoku_putf(out, "the places for %d in ", digit_of(candidate_of(link->node)) + 1);
    sudoku_put_houses(out, part_of(&link->pattern, BASE).houses);
    sudoku_put(out, " all lie in ");
    sudoku_put_houses(out, part_of(&link->pattern, COVER).houses);
}

/* The link denies a rival of what the inner proof places, so that digit must be named. */
static void put_inner_proof(sudoku_buffer *out, const sudoku_proof *proof)
{
    sudoku_put(out, "[");
    put_proof(out, proof);
    if (is_true(proof->conclusion) && (proof->form == FORCING || proof->form == CONTRADICTION))
        put_node(out, "; hence ", proof->conclusion);
    sudoku_put(out, "]");
}

/* The reason for a link, and its parents but the one that its arrow starts from. */
static void put_reason(sudoku_buffer *out, const sudoku_link *link, int arrow)
{
    sudoku_put(out, " (");
    const char *before = "given ", *after = "";
    FOR_EACH_CANDIDATE (parent, &link->parents) {
        if (parent != candidate_of(arrow)) {
            put_node(out, before, node_of(parent, false));
            before = ", ";
            after = ": ";
        }
    }
    sudoku_put(out, after);
    if (link->reason == BY_PROOF) {
        put_inner_proof(out, link->proof);
    } else if (link->reason == BY_PATTERN) {
        put_inner_pattern(out, link);
    } else if (link->constraint < CELLS) {
        sudoku_put(out, "last in the cell");
    } else {
        sudoku_put(out, "last in ");
        sudoku_put_houses(out, bit(house_of_constraint(link->constraint)));
    }
    sudoku_put(out, ")");
}

/* A link carries the line on if it follows from the node before, and starts a new line if not. */
static void put_link(sudoku_buffer *out, const sudoku_link *link, int previous)
{
    int arrow = node_of(next_candidate(&link->parents, NONE), link->reason == RIVAL);
    if (is_true(previous) == is_true(arrow) &&
        has_candidate(&link->parents, candidate_of(previous)))
        arrow = previous;
    else
        put_node(out, "; ", arrow);
    put_node(out, " -> ", link->node);
    if (link->reason != RIVAL)
        put_reason(out, link, arrow);
}

/* The argument of a chain of the rating ladder. */
static void put_proof(sudoku_buffer *out, const sudoku_proof *proof)
{
    for (int i = 0; i < proof->count; i++) {
        if (proof->links[i].reason == ASSUMED)
            put_node(out, i == 0 ? "suppose " : "; or suppose ", proof->links[i].node);
        else
            put_link(out, &proof->links[i], proof->links[i - 1].node);
    }
    if (proof->form == CYCLE) {
        sudoku_put(out, "; the loop closes, which makes these all true or all false");
    } else if (proof->form == FORCING || proof->form == CONTRADICTION) {
        put_node(out, "; that contradicts ", proof->clash);
    } else if (proof->form == DOUBLE) {
        put_node(out, "; either way ", proof->conclusion);
    } else if (proof->constraint < CELLS) {
        sudoku_put(out, "; every candidate of ");
        sudoku_put_cell(out, proof->constraint);
        put_node(out, " gives ", proof->conclusion);
    } else {
        sudoku_putf(out, "; every place for %d in ", (proof->constraint - CELLS) % DIGITS + 1);
        sudoku_put_houses(out, bit(house_of_constraint(proof->constraint)));
        put_node(out, " gives ", proof->conclusion);
    }
}

/* The first letter is a capital, as are all those that stand for digits or for words: XY, ALS. */
static void put_title(sudoku_buffer *out, sudoku_technique technique)
{
    const char *name = technique_name(technique);
    size_t capitals = strspn(name, "xyz");
    if (technique == AIC || technique == ALS_XZ || technique == ALS_XY_WING)
        capitals = strspn(name, "aiclsxyz-");
    size_t at = 0;
    for (; at == 0 || at < capitals; at++)
        sudoku_put_bytes(out, &(char){(char)(name[at] == '-' ? '-' : name[at] - 'a' + 'A')}, 1);
    sudoku_put(out, name + at);
    sudoku_put(out, ": ");
}

void sudoku_put_sentence(sudoku_buffer *out, const sudoku_step *step)
{
    put_title(out, step->technique);
    if (step->proof != NULL)
        put_proof(out, step->proof);
    else if (step->pattern.argument == ALTERNATING)
        put_aic(out, step);
    else
        sudoku_put_pattern(out, &step->pattern, &step->removed);
    if (step->placed != NONE) {
        sudoku_putf(out, ", so place %d in ", digit_of(step->placed) + 1);
        sudoku_put_cell(out, cell_of(step->placed));
    } else {
        sudoku_put(out, ", so remove ");
        sudoku_put_candidates(out, &step->removed, " from ", " and ");
    }
    sudoku_put(out, ".");
}

int sudoku_house_to_look_at(const sudoku_step *step)
{
    if (step->proof != NULL)
        return house_of(cell_of(candidate_of(step->proof->links[0].node)), BOX_KIND);
    if (step->pattern.argument == ALTERNATING) {
        const int constraint = step->aic.links[0].constraint;
        return constraint < CELLS ? house_of(constraint, BOX_KIND)
                                  : house_of_constraint(constraint);
    }
    for (int i = 0; i < MOST_PARTS; i++)
        if (step->pattern.parts[i].houses != 0)
            return lowest_bit(step->pattern.parts[i].houses);
    return house_of(first_cell(step->pattern.parts[0].cells), BOX_KIND);
}

void sudoku_put_nudge(sudoku_buffer *out, const sudoku_step *step)
{
    put_title(out, step->technique);
    sudoku_put(out, "look at ");
    sudoku_put_houses(out, bit(sudoku_house_to_look_at(step)));
    sudoku_put(out, ".");
}

bool sudoku_has_notation(const sudoku_step *step)
{
    const sudoku_proof *proof = step->proof;
    if (proof == NULL)
        return step->aic.length > 0;
    return (proof->form == CYCLE || proof->form == FORCING) &&
           proof->count <= 2 * MOST_STRONG_LINKS;
}

static uint16_t option_of(int constraint, int node)
{
    int i = 0;
    while (i < 8 && sudoku_members[constraint][i] != candidate_of(node))
        i++;
    return (uint16_t)bit(i);
}

/* In a proof that is one line, every true node but an assumption ends a strong link. */
static sudoku_aic aic_of(const sudoku_proof *proof)
{
    sudoku_aic aic = {.is_loop = proof->form == CYCLE};
    for (const sudoku_link *link = proof->links + 1; link < proof->links + proof->count; link++)
        if (link->reason == LAST_OPTION)
            aic.links[aic.length++] = (sudoku_strong_link){
                (uint16_t)link->constraint, option_of(link->constraint, link[-1].node),
                option_of(link->constraint, link->node)};
    return aic;
}

/* The nodes in order, two for each strong link. The one after the last is the first. */
static sudoku_node node_number(const sudoku_aic *aic, int number)
{
    const sudoku_strong_link *link = &aic->links[number < 2 * aic->length ? number / 2 : 0];
    return sudoku_node_at(link->constraint, number % 2 == 0 ? link->from : link->to);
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

void sudoku_put_notation(sudoku_buffer *out, const sudoku_step *step)
{
    const sudoku_aic aic = step->proof != NULL ? aic_of(step->proof) : step->aic;
    put_nodes(out, &aic);
    const char *before = " => ";
    if (step->placed != NONE)
        put_candidate(out, before, step->placed, "=");
    FOR_EACH_CANDIDATE (gone, &step->removed) {
        put_candidate(out, before, gone, "<>");
        before = ", ";
    }
}
