/* The commands that print each puzzle again, in some other form. */
#include <stdlib.h>

#include "canon/canon.h"
#include "cli/block.h"
#include "cli/commands/commands.h"
#include "cli/output.h"
#include "generate/dig.h"

static const field fields[] = {{0}};

static sudoku_random random_for(const block *work, size_t i)
{
    return sudoku_random_stream(work->chosen->seed, work->first + i);
}

/* The new puzzle is in `solutions`. */
static void add_rewritten(block *work, size_t i, outcome status)
{
    result *made = add_result(work, i, status);
    made->puzzle = made->grid = &work->solutions[i];
}

static void convert(block *work)
{
    for (size_t i; next_puzzle(work, &i);)
        add_result(work, i, OUTCOME_OK);
}

static void canon(block *work)
{
    for (size_t i; next_puzzle(work, &i);) {
        sudoku_canonical_form(&work->puzzles->grids[i], &work->solutions[i]);
        add_rewritten(work, i, OUTCOME_OK);
    }
}

static void shuffle(block *work)
{
    for (size_t i; next_puzzle(work, &i);) {
        sudoku_random random = random_for(work, i);
        sudoku_shuffle(&work->puzzles->grids[i], &random, &work->solutions[i]);
        add_rewritten(work, i, OUTCOME_OK);
    }
}

/* The improper puzzles are emptied, so that digging them costs nothing. */
static void minimize(block *work)
{
    const size_t first = work->next, size = work->end - first;
    sudoku_random *randoms = resize(NULL, size, sizeof *randoms);
    count_block(work);
    for (size_t i = first; i < work->end; i++) {
        work->solutions[i] = work->counts[i] == 1 ? work->puzzles->grids[i] : (sudoku_grid){{0}};
        randoms[i - first] = random_for(work, i);
    }
    if (sudoku_dig(work->chosen->engine, work->chosen->symmetry, work->solutions + first, randoms,
                   size) != SUDOKU_OK)
        out_of_memory();
    free(randoms);

    for (size_t i; next_puzzle(work, &i);) {
        if (work->counts[i] == 1)
            add_rewritten(work, i, OUTCOME_UNIQUE);
        else
            add_refusal(work, i, verdict_of(work, i))->puzzle = NULL;
    }
}

const command convert_command = {
    .name = "convert",
    .job = "work on collections",
    .summary = "print each puzzle in another format",
    .details = "Prints each puzzle itself, in the chosen format.\n\n"
               "Examples:\n"
               "  sudoku convert --format line spreadsheet.csv\n"
               "  sudoku convert --format html many.txt > sheet.html\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .uses_marks = true,
    .repeats_puzzles = true,
    .answer = convert,
};

const command canon_command = {
    .name = "canon",
    .summary = "print each puzzle's canonical form, to find duplicates",
    .details = "Prints the least of all the arrangements of each puzzle: digits relabelled;\n"
               "bands, stacks and the lines within them swapped; the grid transposed.\n\n"
               "Examples:\n"
               "  sudoku canon many.txt | sort -u\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .answer = canon,
};

const command shuffle_command = {
    .name = "shuffle",
    .summary = "print each puzzle in a random disguise",
    .details = "Prints an equivalent of each puzzle, drawn at random from its arrangements.\n\n"
               "Examples:\n"
               "  sudoku shuffle --seed 7 puzzle.txt\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .own_options = BIT(OPTION_SEED),
    .answer = shuffle,
};

const command minimize_command = {
    .name = "minimize",
    .summary = "remove the givens that are not needed",
    .details = "Removes givens, in random order, until each one left is needed. With a\n"
               "symmetry, it removes them in symmetric groups.\n\n"
               "Examples:\n"
               "  sudoku minimize --seed 7 puzzle.txt\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .own_options = BIT(OPTION_SYMMETRY) | BIT(OPTION_SEED),
    .answer = minimize,
};
