#include "narrate/sentence.h"

#include <string.h>

#include "narrate/aic.h"
#include "narrate/pattern.h"
#include "narrate/phrase.h"
#include "narrate/proof.h"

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
        sudoku_put_proof(out, step->proof);
    else if (step->pattern.argument == ALTERNATING)
        sudoku_put_aic(out, step);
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
        const int choice = step->aic.links[0].choice;
        return choice < CELLS ? house_of(choice, BOX_KIND) : house_of_choice(choice);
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
