#include "narrate/phrase.h"

#include <string.h>

void sudoku_put_cell_names(sudoku_buffer *out, cell_mask cells, const char *conjunction)
{
    while (any_cell(cells)) {
        sudoku_put_cell(out, take_cell(&cells));
        sudoku_put_separator(out, count_cells(cells), conjunction);
    }
}

void sudoku_put_numbers(sudoku_buffer *out, uint32_t mask, const char *conjunction)
{
    while (mask != 0) {
        sudoku_put_number(out, (uint64_t)take_bit(&mask) % 9 + 1);
        sudoku_put_separator(out, count_bits(mask), conjunction);
    }
}

void sudoku_put_houses(sudoku_buffer *out, uint32_t houses)
{
    while (houses != 0) {
        const uint32_t of_a_kind = houses & (uint32_t)0x1ff << lowest_bit(houses) / 9 * 9;
        sudoku_put(out, sudoku_house_kind(lowest_bit(houses)));
        sudoku_put(out, !several_bits(of_a_kind)          ? " "
                        : lowest_bit(houses) >= FIRST_BOX ? "es "
                                                          : "s ");
        sudoku_put_numbers(out, of_a_kind, " and ");
        houses &= ~of_a_kind;
        if (houses != 0)
            sudoku_put(out, several_bits(of_a_kind) ? ", and " : " and ");
    }
}

void sudoku_put_candidates(sudoku_buffer *out, const candidate_set *set, const char *preposition,
                           const char *conjunction)
{
    cell_mask cells[DIGITS] = {0};
    uint32_t untold = 0;
    FOR_EACH_CANDIDATE (candidate, set) {
        add_cell(&cells[digit_of(candidate)], cell_of(candidate));
        untold |= bit(digit_of(candidate));
    }
    while (untold != 0) {
        const cell_mask *these = &cells[lowest_bit(untold)];
        uint32_t alike = 0;
        for (int digit = 0; digit < DIGITS; digit++)
            if (memcmp(&cells[digit], these, sizeof *these) == 0)
                alike |= bit(digit);
        sudoku_put_numbers(out, alike, conjunction);
        sudoku_put(out, preposition);
        sudoku_put_cell_names(out, *these, conjunction);
        untold &= ~alike;
        if (untold != 0)
            sudoku_putf(out, ",%s", conjunction);
    }
}

#define PLACES                                                                                     \
    "the places for {base digits} in {base houses}, {base cells}, all lie in {cover houses}"
#define ROOM "{base houses} has room for {base digits} only in {base cells}"
#define LOOP                                                                                       \
    "if {base cells} held only {base digits}, the two could be swapped for a second solution; "
#define GRAVE                                                                                      \
    "without the extra {roof digits} in {roof cells}, every empty cell would have two candidates " \
    "and every missing digit two places in each house, which never leaves just one solution"
#define USES_UP "and with {locked cells} that uses up {locked digits} in {locked houses}"
#define COLOURS                                                                                    \
    "{base digits} has two places in each of {base houses}, which puts it either in "              \
    "{colour1 cells} or in {colour2 cells}"
#define SETS                                                                                       \
    "the sets {set1 cells} ({set1 digits}) and {set2 cells} ({set2 digits}) each have one digit "  \
    "to spare"

/* Braces hold a role, then what to list of its part, and then "or" if not to list it with "and".
 * {victims} lists what the step removes, and {victims digits} only the digits. */
static const char *const arguments[] = {
    [ONLY_EMPTY_CELL] =
        "{base cells} is the only empty cell in {base houses}, which lacks {base digits}",
    [NAKED_SET] = "{base cells} can only hold {base digits}",
    [HIDDEN_SET] = ROOM,
    [DIRECT_HIDDEN_SET] = ROOM ", which leaves only {leftover cells} for {leftover digits}",
    [CONFINED] = PLACES,
    [DIRECTLY_CONFINED] = PLACES ", which leaves it only {leftover cells} in {leftover houses}",
    [FINNED] = "either {base digits} is in the fin, {fins cells or} in {fins houses}, or its other "
               "places in {base houses}, {base cells}, all lie in {cover houses}",
    [BIVALUE_PIVOT] = "whether {pivot cells} is {pivot digits or}, one of {pincers cells} must be "
                      "{pincers digits}",
    [TRIVALUE_PIVOT] = "either {pivot cells} is {pincers digits}, or it is {pivot digits or} and "
                       "one of {pincers cells} must be {pincers digits}",
    [LOOP_ONE_ROOF] = LOOP "only {roof cells} has other candidates (type 1)",
    [LOOP_ONE_EXTRA] = LOOP "{roof cells or} must therefore be {roof digits} (type 2)",
    [LOOP_SPREAD_EXTRA] = LOOP "{roof cells or} must therefore be {roof digits} (type 5)",
    [LOOP_NAKED_SET] =
        LOOP "{roof cells or} must therefore be {roof digits or}, " USES_UP " (type 3)",
    [LOOP_HIDDEN_SET] = LOOP "{locked houses} therefore has room for {locked digits} only in "
                             "{locked cells} and in one of {roof cells} (type 3)",
    [LOOP_LOCKED_DIGIT] =
        LOOP "{locked houses} has room for {locked digits} only in {roof cells} (type 4)",
    [LOOP_DIAGONAL_ROOF] =
        LOOP "{locked digits} has no other place in their rows and columns, and in {roof cells or} "
             "it would be in both and bring that about (type 6)",
    [LOOP_HIDDEN_CORNER] =
        LOOP "{pivot cells} has only those two and {locked digits} has no place outside the "
             "rectangle in {locked houses}, which means that {victims} would bring that about",
    [GRAVE_EXTRAS] = GRAVE,
    [GRAVE_NAKED_SET] = GRAVE "; one extra is therefore true, " USES_UP,
    [GRAVE_LOCKED_DIGIT] = GRAVE "; {roof cells or} therefore takes an extra, and the other the "
                                 "{locked digits} of {locked houses}",
    [ALIGNED_EXCLUSION] = "every way to fill {base cells} that has {victims} repeats a digit in a "
                          "house or leaves no candidate in {excluders cells or}",
    [COLOUR_TRAP] = COLOURS "; {victims} would clash with both colours",
    [COLOUR_WRAP] = COLOURS "; the first colour has it twice in {cover houses}",
    [DISJOINT_SETS] = "{base cells} ({base digits}), with {set1 cells} ({set1 digits}) in {set1 "
                      "houses} and {set2 cells} ({set2 digits}) in {set2 houses}, have just enough "
                      "digits to go round and must use them all",
    [SINGLY_LINKED_SETS] = SETS ", and only one of them can have {restricted1 digits}; the other "
                                "needs all its other digits, among them {victims digits}",
    [DOUBLY_LINKED_SETS] =
        SETS ", and only one of them can have {restricted1 digits} and only one {restricted2 "
             "digits}; each therefore takes one of these and all its other digits",
    [PIVOTED_SETS] =
        SETS ", as does the set {pivot cells} ({pivot digits}), which takes {restricted1 "
             "digits} from the first or {restricted2 digits} from the second; that "
             "set needs all its other digits, among them {victims digits}",
};

static const char *const role_names[] = {
    [BASE] = "base",
    [COVER] = "cover",
    [FINS] = "fins",
    [LEFTOVER] = "leftover",
    [PIVOT] = "pivot",
    [PINCERS] = "pincers",
    [ROOF] = "roof",
    [LOCKED] = "locked",
    [EXCLUDERS] = "excluders",
    [FIRST_COLOUR] = "colour1",
    [SECOND_COLOUR] = "colour2",
    [FIRST_SET] = "set1",
    [SECOND_SET] = "set2",
    [FIRST_RESTRICTED] = "restricted1",
    [SECOND_RESTRICTED] = "restricted2",
};

/* The part whose role the text starts with, or NULL. */
static const sudoku_part *part_named(const sudoku_pattern *pattern, const char *text)
{
    for (int i = 0; i < MOST_PARTS && pattern->parts[i].role != NO_ROLE; i++) {
        const char *name = role_names[pattern->parts[i].role];
        if (strncmp(text, name, strlen(name)) == 0)
            return &pattern->parts[i];
    }
    return NULL;
}

static uint32_t digits_among(const candidate_set *candidates)
{
    uint32_t digits = 0;
    FOR_EACH_CANDIDATE (candidate, candidates)
        digits |= bit(digit_of(candidate));
    return digits;
}

/* Fills in what stands between braces, from `field` up to `end`. */
static void put_field(sudoku_buffer *out, const sudoku_pattern *pattern,
                      const candidate_set *removed, const char *field, const char *end)
{
    const sudoku_part *part = part_named(pattern, field);
    const char *space = memchr(field, ' ', (size_t)(end - field));
    const char *conjunction = memcmp(end - 3, " or", 3) == 0 ? " or " : " and ";
    if (space == NULL)
        sudoku_put_candidates(out, removed, " in ", " or ");
    else if (part == NULL)
        sudoku_put_numbers(out, digits_among(removed), conjunction);
    else if (space[1] == 'c')
        sudoku_put_cell_names(out, part->cells, conjunction);
    else if (space[1] == 'd')
        sudoku_put_numbers(out, part->digits, conjunction);
    else
        sudoku_put_houses(out, part->houses);
}

void sudoku_put_pattern(sudoku_buffer *out, const sudoku_pattern *pattern,
                        const candidate_set *removed)
{
    const char *text = arguments[pattern->argument];
    for (const char *open = strchr(text, '{'); open != NULL; open = strchr(text, '{')) {
        const char *close = strchr(open, '}');
        sudoku_put_bytes(out, text, (size_t)(open - text));
        put_field(out, pattern, removed, open + 1, close);
        text = close + 1;
    }
    sudoku_put(out, text);
}
