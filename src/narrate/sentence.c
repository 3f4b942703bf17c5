#include "narrate/sentence.h"

#include <string.h>

#include "narrate/pattern.h"
#include "narrate/phrase.h"
#include "narrate/proof.h"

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
    put_title(out, technique_name(step->technique));
    sudoku_put(out, ": ");
    if (step->proof != NULL)
        sudoku_put_proof(out, step->proof);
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
