/* The commands that print each puzzle again, in some other form. */
#include <stdlib.h>

#include "canon/canon.h"
#include "cli/commands/commands.h"
#include "cli/output.h"
#include "cli/task.h"
#include "generate/dig.h"

static const sudoku_field fields[] = {PUZZLE_FIELDS, {NULL, false}};

static sudoku_random random_for(const block *work, size_t i)
{
    return sudoku_random_stream(work->chosen->request.seed, work->first + i);
}

static void answer_as_is(block *work, size_t i)
{
    work->tally[OUTCOME_OK]++;
    put_puzzle(work, i, OUTCOME_OK, &work->puzzles.grids[i]);
}

static void answer_canonical(block *work, size_t i)
{
    sudoku_canonical_form(&work->puzzles.grids[i], &work->puzzles.grids[i]);
    answer_as_is(work, i);
}

static void answer_shuffled(block *work, size_t i)
{
    sudoku_random random = random_for(work, i);
    sudoku_shuffle(&work->puzzles.grids[i], &random, &work->puzzles.grids[i]);
    answer_as_is(work, i);
}

/* Leaves the minimal puzzles in `solutions`. The improper ones are emptied, so they cost nothing.
 */
static void dig_block(block *work)
{
    const size_t size = work->puzzles.count;
    sudoku_random *randoms = resize(NULL, size, sizeof *randoms);
    count_to_two(work);
    for (size_t i = 0; i < size; i++) {
        work->solutions[i] = work->counts[i] == 1 ? work->puzzles.grids[i] : (sudoku_grid){{0}};
        randoms[i] = random_for(work, i);
    }
    if (sudoku_dig(work->chosen->engine, SUDOKU_SYMMETRY_NONE, work->solutions, randoms, size) !=
        SUDOKU_OK)
        out_of_memory();
    free(randoms);
}

static void answer_minimal(block *work, size_t i)
{
    if (require_unique(work, i, NULL))
        put_puzzle(work, i, OUTCOME_UNIQUE, &work->solutions[i]);
}

static exit_status convert(const settings *chosen)
{
    return run_task(chosen, &(task){NULL, answer_as_is, fields, .pace = PACE_INSTANT});
}

static exit_status canon(const settings *chosen)
{
    return run_task(chosen, &(task){NULL, answer_canonical, fields, .pace = PACE_INSTANT});
}

static exit_status shuffle(const settings *chosen)
{
    return run_task(chosen, &(task){NULL, answer_shuffled, fields, .pace = PACE_INSTANT});
}

static exit_status minimize(const settings *chosen)
{
    return run_task(chosen, &(task){dig_block, answer_minimal, fields, .pace = PACE_INSTANT});
}

const command convert_command = {
    .name = "convert",
    .summary = "print each puzzle in another format",
    .details = "Prints each puzzle itself, in the chosen format.\n\n"
               "Examples:\n"
               "  sudoku convert --format line spreadsheet.csv\n"
               "  sudoku convert --format html many.txt > sheet.html\n",
    .formats = ALL_FORMATS,
    .run = convert,
};

const command canon_command = {
    .name = "canon",
    .summary = "print each puzzle's canonical form, to find duplicates",
    .details = "Prints the least of all the arrangements of each puzzle: digits relabelled;\n"
               "bands, stacks and the lines within them swapped; the grid transposed.\n\n"
               "Examples:\n"
               "  sudoku canon many.txt | sort -u\n",
    .formats = ALL_FORMATS,
    .run = canon,
};

const command shuffle_command = {
    .name = "shuffle",
    .summary = "print each puzzle in a random disguise",
    .details = "Prints an equivalent of each puzzle, drawn at random from its arrangements.\n\n"
               "Examples:\n"
               "  sudoku shuffle --seed 7 puzzle.txt\n",
    .formats = ALL_FORMATS,
    .own_options = BIT(OPTION_SEED),
    .run = shuffle,
};

const command minimize_command = {
    .name = "minimize",
    .summary = "remove the givens that are not needed",
    .details = "Removes givens, in random order, until each one left is needed.\n\n"
               "Examples:\n"
               "  sudoku minimize --seed 7 puzzle.txt\n",
    .formats = ALL_FORMATS,
    .own_options = BIT(OPTION_SEED),
    .run = minimize,
};
