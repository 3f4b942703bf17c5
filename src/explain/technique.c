#include "explain/technique.h"

#include <string.h>

enum { HARDEST_KNOWN = 119 };

const sudoku_technique_entry sudoku_catalogue[TECHNIQUES] = {
    [NO_TECHNIQUE] = {"none", SINGLE, 0, 0},
    [LAST_CELL] = {"last cell", SINGLE, 10, 10},
    [HIDDEN_SINGLE] = {"hidden single", SINGLE, 12, 15},
    [NAKED_SINGLE] = {"naked single", SINGLE, 23, 23},
    [POINTING] = {"pointing", BASIC, 26, 26},
    [CLAIMING] = {"claiming", BASIC, 28, 28},
    [NAKED_PAIR] = {"naked pair", BASIC, 30, 30},
    [HIDDEN_PAIR] = {"hidden pair", BASIC, 34, 34},
    [NAKED_TRIPLE] = {"naked triple", BASIC, 36, 36},
    [HIDDEN_TRIPLE] = {"hidden triple", BASIC, 40, 40},
    [NAKED_QUAD] = {"naked quad", BASIC, 50, 50},
    [HIDDEN_QUAD] = {"hidden quad", BASIC, 54, 54},
    [X_WING] = {"x-wing", ADVANCED, 32, 32},
    [SKYSCRAPER] = {"skyscraper", ADVANCED, 66, 66},
    [TWO_STRING_KITE] = {"two-string kite", ADVANCED, 66, 66},
    [TURBOT_FISH] = {"turbot fish", ADVANCED, 66, 66},
    [EMPTY_RECTANGLE] = {"empty rectangle", ADVANCED, 66, 66},
    [XY_WING] = {"xy-wing", ADVANCED, 42, 42},
    [W_WING] = {"w-wing", ADVANCED, 71, 71},
    [XYZ_WING] = {"xyz-wing", ADVANCED, 44, 44},
    [SWORDFISH] = {"swordfish", ADVANCED, 38, 38},
    [REMOTE_PAIR] = {"remote pair", ADVANCED, 66, HARDEST_KNOWN},
    [UNIQUE_RECTANGLE] = {"unique rectangle", UNIQUENESS, 45, 48},
    [HIDDEN_RECTANGLE] = {"hidden rectangle", UNIQUENESS, 45, 45},
    [BIVALUE_UNIVERSAL_GRAVE] = {"bivalue universal grave", UNIQUENESS, 56, 62},
    [FINNED_X_WING] = {"finned x-wing", ADVANCED, 66, 66},
    [JELLYFISH] = {"jellyfish", ADVANCED, 52, 52},
    [FINNED_SWORDFISH] = {"finned swordfish", ADVANCED, 67, 67},
    [FINNED_JELLYFISH] = {"finned jellyfish", ADVANCED, 68, 68},
    [SIMPLE_COLOURING] = {"simple colouring", ADVANCED, 67, 67},
    [X_CHAIN] = {"x-chain", ADVANCED, 66, HARDEST_KNOWN},
    [XY_CHAIN] = {"xy-chain", ADVANCED, 70, HARDEST_KNOWN},
    [SUE_DE_COQ] = {"sue de coq", ADVANCED, 62, 62},
    [AIC] = {"aic", ADVANCED, 65, HARDEST_KNOWN},
    [ALS_XZ] = {"als-xz", ADVANCED, 75, 75},
    [ALS_XY_WING] = {"als-xy-wing", ADVANCED, 82, 82},
    [DIRECT_POINTING] = {"direct pointing", BASIC, 17, 17},
    [DIRECT_CLAIMING] = {"direct claiming", BASIC, 19, 19},
    [DIRECT_HIDDEN_PAIR] = {"direct hidden pair", BASIC, 20, 20},
    [DIRECT_HIDDEN_TRIPLE] = {"direct hidden triple", BASIC, 25, 25},
    [UNIQUE_LOOP] = {"unique loop", UNIQUENESS, 46, 53},
    [ALIGNED_PAIR_EXCLUSION] = {"aligned pair exclusion", ADVANCED, 62, 62},
    [X_CYCLE] = {"x-cycle", ADVANCED, 65, HARDEST_KNOWN},
    [Y_CYCLE] = {"y-cycle", ADVANCED, 65, HARDEST_KNOWN},
    [MIXED_CYCLE] = {"cycle", ADVANCED, 70, HARDEST_KNOWN},
    [FORCING_CHAIN] = {"forcing chain", ADVANCED, 70, HARDEST_KNOWN},
    [ALIGNED_TRIPLET_EXCLUSION] = {"aligned triplet exclusion", ADVANCED, 75, 75},
    [NISHIO_CHAIN] = {"nishio", ADVANCED, 75, HARDEST_KNOWN},
    [CELL_CHAIN] = {"cell chain", ADVANCED, 80, HARDEST_KNOWN},
    [REGION_CHAIN] = {"region chain", ADVANCED, 80, HARDEST_KNOWN},
    [DYNAMIC_CHAIN] = {"dynamic chain", ADVANCED, 85, HARDEST_KNOWN},
    [DYNAMIC_PLUS_CHAIN] = {"dynamic plus chain", ADVANCED, 90, HARDEST_KNOWN},
    [NESTED_CHAIN] = {"nested chain", ADVANCED, 95, HARDEST_KNOWN},
};

static const struct {
    const char *name;
    sudoku_technique technique;
} other_names[] = {
    {"full house", LAST_CELL},
    {"pointing pair", POINTING},
    {"pointing triple", POINTING},
    {"box line reduction", CLAIMING},
    {"naked quadruple", NAKED_QUAD},
    {"hidden quadruple", HIDDEN_QUAD},
    {"2-string kite", TWO_STRING_KITE},
    {"kite", TWO_STRING_KITE},
    {"y-wing", XY_WING},
    {"ur", UNIQUE_RECTANGLE},
    {"hidden unique rectangle", HIDDEN_RECTANGLE},
    {"bug", BIVALUE_UNIVERSAL_GRAVE},
    {"bug+1", BIVALUE_UNIVERSAL_GRAVE},
    {"simple coloring", SIMPLE_COLOURING},
    {"simple color", SIMPLE_COLOURING},
    {"coloring", SIMPLE_COLOURING},
    {"colouring", SIMPLE_COLOURING},
    {"alternating inference chain", AIC},
};

/* Takes the next letter in lower case, or 0 at the end. It is not tolower, whose answer depends on
 * the locale of the program that calls the library. */
static int take_letter(const char **text)
{
    *text += strspn(*text, " -_/");
    const char letter = **text;
    *text += letter != '\0';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool is_spelling_of(const char *name, const char *typed)
{
    for (int letter; (letter = take_letter(&name)) != 0;)
        if (take_letter(&typed) != letter)
            return false;
    const int after = take_letter(&typed);
    return after == 0 || (after == 's' && *typed == '\0');
}

sudoku_technique sudoku_technique_named(const char *name)
{
    for (sudoku_technique technique = LAST_CELL; technique <= NESTED_CHAIN; technique++)
        if (is_spelling_of(technique_name(technique), name))
            return technique;
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; i++)
        if (is_spelling_of(other_names[i].name, name))
            return other_names[i].technique;
    return NO_TECHNIQUE;
}
