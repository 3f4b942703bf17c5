#include "narrate/proof.h"

#include "narrate/pattern.h"
#include "narrate/phrase.h"

static void put_node(sudoku_buffer *out, const char *before, int node)
{
    sudoku_put(out, before);
    sudoku_put_cell(out, cell_of(candidate_of(node)));
    sudoku_put(out, is_true(node) ? "=" : "!=");
    sudoku_put_number(out, (uint64_t)digit_of(candidate_of(node)) + 1);
}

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
    sudoku_put_proof(out, proof);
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
    } else if (link->choice < CELLS) {
        sudoku_put(out, "last in the cell");
    } else {
        sudoku_put(out, "last in ");
        sudoku_put_houses(out, bit(house_of_choice(link->choice)));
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

void sudoku_put_proof(sudoku_buffer *out, const sudoku_proof *proof)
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
    } else if (proof->choice < CELLS) {
        sudoku_put(out, "; every candidate of ");
        sudoku_put_cell(out, proof->choice);
        put_node(out, " gives ", proof->conclusion);
    } else {
        sudoku_putf(out, "; every place for %d in ", (proof->choice - CELLS) % DIGITS + 1);
        sudoku_put_houses(out, bit(house_of_choice(proof->choice)));
        put_node(out, " gives ", proof->conclusion);
    }
}
