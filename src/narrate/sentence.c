#include "narrate/sentence.h"

#include <string.h>

#define LOOP "if %c held only %d, the two could be swapped for a second solution"
#define GRAVE                                                                                      \
    "without the extra %e in %o, every empty cell would have two candidates and every missing "    \
    "digit two places in each house, which never leaves just one solution"

/* A letter after % stands for a field of the pattern, listed with "and", or with "or" if it is a
 * capital: cells, others, partners; digits, extras, locked; houses, x for crossing, third. What
 * the step removes is %R. */
static const char *const arguments[] = {
    [LAST_CELL] = "%c is the only empty cell in %h, which lacks %d",
    [NAKED_SET] = "%c can only hold %d",
    [HIDDEN_SET] = "%h has room for %d only in %c",
    [DIRECT_HIDDEN_SET] = "%h has room for %d only in %c, which leaves only %o for %e",
    [CONFINED] = "the places for %d in %h, %c, all lie in %x",
    [DIRECTLY_CONFINED] =
        "the places for %d in %h, %c, all lie in %x, which leaves it only %o in %t",
    [XY_WING] = "whether %c is %D, one of %o must be %e",
    [XYZ_WING] = "either %c is %e, or it is %D and one of %o must be %e",
    [LOOP_ONE_ROOF] = LOOP "; only %o has other candidates",
    [LOOP_ONE_EXTRA] = LOOP "; %O must therefore be %e",
    [LOOP_NAKED_SET] = LOOP "; %O must therefore be %E, and with %p that uses up %l in %h",
    [LOOP_HIDDEN_SET] = LOOP "; %h therefore has room for %l only in %p and in one of %o",
    [LOOP_LOCKED_DIGIT] = LOOP "; %h has room for %l only in %o",
    [GRAVE_EXTRAS] = GRAVE,
    [GRAVE_NAKED_SET] = GRAVE "; one extra is therefore true, and with %p that uses up %l in %h",
    [GRAVE_LOCKED_DIGIT] = GRAVE "; %O therefore takes an extra, and the other the %l of %h",
    [ALIGNED_EXCLUSION] = ("every way to fill %c that has %R repeats a digit in a house or leaves "
                           "no candidate in %O"),
};

static void put_cells(sudoku_buffer *out, cell_set cells, const char *conjunction)
{
    while (any_cell(cells)) {
        sudoku_put_cell(out, take_cell(&cells));
        sudoku_put_separator(out, count_cells(cells), conjunction);
    }
}

/* Lists digits, or houses of one kind, by the numbers that players give them. */
static void put_numbers(sudoku_buffer *out, uint32_t mask, const char *conjunction)
{
    while (mask != 0) {
        sudoku_put_number(out, (uint64_t)take_bit(&mask) % 9 + 1);
        sudoku_put_separator(out, count_bits(mask), conjunction);
    }
}

static void put_houses(sudoku_buffer *out, uint32_t houses)
{
    sudoku_put(out, sudoku_house_kind(lowest_bit(houses)));
    sudoku_put(out, several_bits(houses) ? "s " : " ");
    put_numbers(out, houses, " and ");
}

/* As in "3 and 8 from r2c7, and 5 from r2c8": digits that go from the same cells go together. */
static void put_candidates(sudoku_buffer *out, const candidate_set *set, const char *preposition,
                           const char *conjunction)
{
    cell_set cells[DIGITS] = {0};
    uint32_t untold = 0;
    for (int candidate = NONE; (candidate = next_candidate(set, candidate)) != NONE;) {
        add_cell(&cells[digit_of(candidate)], cell_of(candidate));
        untold |= bit(digit_of(candidate));
    }
    while (untold != 0) {
        const cell_set *these = &cells[lowest_bit(untold)];
        uint32_t alike = 0;
        for (int digit = 0; digit < DIGITS; digit++)
            if (memcmp(&cells[digit], these, sizeof *these) == 0)
                alike |= bit(digit);
        put_numbers(out, alike, conjunction);
        sudoku_put(out, preposition);
        put_cells(out, *these, conjunction);
        untold &= ~alike;
        if (untold != 0)
            sudoku_putf(out, ",%s", conjunction);
    }
}

static void put_field(sudoku_buffer *out, const sudoku_pattern *of, char letter)
{
    const char *conjunction = letter < 'a' ? " or " : " and ";
    const int field = letter < 'a' ? letter - 'A' + 'a' : letter;
    if (strchr("cop", field) != NULL)
        put_cells(out,
                  field == 'c'   ? of->cells
                  : field == 'o' ? of->others
                                 : of->partners,
                  conjunction);
    else if (strchr("del", field) != NULL)
        put_numbers(out,
                    field == 'd'   ? of->digits
                    : field == 'e' ? of->extras
                                   : of->locked,
                    conjunction);
    else
        put_houses(out, field == 'h' ? of->houses : field == 'x' ? of->crossing : of->third);
}

static void put_pattern(sudoku_buffer *out, const sudoku_pattern *pattern,
                        const candidate_set *removed)
{
    const char *text = arguments[pattern->argument];
    for (const char *mark; (mark = strchr(text, '%')) != NULL; text = mark + 2) {
        sudoku_put_bytes(out, text, (size_t)(mark - text));
        if (mark[1] == 'R')
            put_candidates(out, removed, " in ", " or ");
        else
            put_field(out, pattern, mark[1]);
    }
    sudoku_put(out, text);
}

static void put_node(sudoku_buffer *out, const char *before, int node)
{
    sudoku_put(out, before);
    sudoku_put_cell(out, cell_of(candidate_of(node)));
    sudoku_put(out, is_true(node) ? "=" : "!=");
    sudoku_put_number(out, (uint64_t)digit_of(candidate_of(node)) + 1);
}

static void put_proof(sudoku_buffer *out, const sudoku_proof *proof);

/* The reason for a link, and its parents but the one that its arrow starts from. */
static void put_reason(sudoku_buffer *out, const sudoku_link *link, int arrow)
{
    sudoku_put(out, " (");
    const char *before = "given ", *after = "";
    for (int parent = NONE; (parent = next_candidate(&link->parents, parent)) != NONE;) {
        if (parent != candidate_of(arrow)) {
            put_node(out, before, node_of(parent, false));
            before = ", ";
            after = ": ";
        }
    }
    sudoku_put(out, after);
    if (link->reason == BY_PROOF) {
        sudoku_put(out, "[");
        put_proof(out, link->proof);
        sudoku_put(out, "]");
    } else if (link->reason == BY_PATTERN) {
        candidate_set removed = {{0}};
        add_candidate(&removed, candidate_of(link->node));
        put_pattern(out, &link->pattern, &removed);
    } else if (link->choice < CELLS) {
        sudoku_put(out, "last in the cell");
    } else {
        sudoku_put(out, "last in ");
        put_houses(out, bit(house_of_choice(link->choice)));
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
    } else if (proof->choice < CELLS) {
        sudoku_put(out, "; every candidate of ");
        sudoku_put_cell(out, proof->choice);
        put_node(out, " gives ", proof->conclusion);
    } else {
        sudoku_putf(out, "; every place for %d in ", (proof->choice - CELLS) % DIGITS + 1);
        put_houses(out, bit(house_of_choice(proof->choice)));
        put_node(out, " gives ", proof->conclusion);
    }
}

/* The first letter is a capital, as are all the letters of the XYZ in XYZ-wing. */
static void put_title(sudoku_buffer *out, const char *name)
{
    const size_t letters = strspn(name, "xyz"), capitals = letters > 0 ? letters : 1;
    for (size_t i = 0; i < capitals; i++)
        sudoku_put_bytes(out, &(char){(char)(name[i] - 'a' + 'A')}, 1);
    sudoku_put(out, name + capitals);
}

void sudoku_put_sentence(sudoku_buffer *out, const sudoku_step *step)
{
    put_title(out, step->technique);
    sudoku_put(out, ": ");
    if (step->proof != NULL)
        put_proof(out, step->proof);
    else
        put_pattern(out, &step->pattern, &step->removed);
    if (step->placed != NONE) {
        sudoku_putf(out, ", so place %d in ", digit_of(step->placed) + 1);
        sudoku_put_cell(out, cell_of(step->placed));
    } else {
        sudoku_put(out, ", so remove ");
        put_candidates(out, &step->removed, " from ", " and ");
    }
    sudoku_put(out, ".");
}
