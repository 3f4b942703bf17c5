/* The commands that print each puzzle again, in some other form. */
#include "canon/canon.h"
#include "cli/commands/commands.h"
#include "cli/run/refusal.h"

static const field fields[] = {{0}};

/* Adds a result, and returns its puzzle for the caller to fill in. */
static sudoku_grid *add_rewritten(job *work, size_t i, outcome status)
{
    result *made = add_result(work, i, status);
    made->puzzle = made->grid = own_grid(work, made);
    return own_grid(work, made);
}

static void convert(job *work, size_t i)
{
    if (require_room_for_marks(work, i))
        add_result(work, i, OUTCOME_OK);
}

/* What a disguised result points to. */
typedef struct {
    sudoku_grid grid;
    sudoku_marks marks;
    sudoku_disguise disguise;
} disguised;

/* Marks and kept grids get the same disguise as their puzzle. */
static void add_disguised(job *work, size_t i, sudoku_disguise disguise, bool continues)
{
    result *made = add_result(work, i, OUTCOME_OK);
    disguised *own = room_of(&work->made, made);
    own->disguise = disguise;
    sudoku_disguise_grid(&disguise, made->puzzle, &own->grid);
    made->puzzle = made->grid = &own->grid;
    made->disguise = &own->disguise;
    made->continues = continues;
    if (made->marks != NULL) {
        own->marks = sudoku_disguise_marks(&disguise, made->marks);
        made->marks = &own->marks;
    }
}

static void canon(job *work, size_t i)
{
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    if (work->input->puzzles.text_starts == NULL)
        sudoku_canonical_form(puzzle, add_rewritten(work, i, OUTCOME_OK));
    else
        add_disguised(work, i, sudoku_canonical_disguise(puzzle), false);
    mind_the_time(work);
}

static void shuffle(job *work, size_t i)
{
    sudoku_random random = sudoku_random_stream(work->chosen->seed, work->input->first + i);
    for (uint64_t made = 0; made < work->chosen->number && require_room_for_marks(work, i); made++)
        add_disguised(work, i, sudoku_random_disguise(&random), made > 0);
    if (work->chosen->number > 1)
        mind_the_time(work);
}

static void minimize(job *work, size_t i)
{
    if (work->input->counts[i] == 1)
        *add_rewritten(work, i, OUTCOME_UNIQUE) = work->input->minimal[i];
    else
        add_refusal(work, i, verdict_at(work, i))->puzzle = NULL;
}

static bool prepare_to_disguise(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->reading.joins_columns = true;
    return true;
}

static bool prepare_to_dig(settings *chosen, sudoku_buffer *problem)
{
    (void)problem;
    chosen->digs = true;
    return true;
}

const command convert_command = {
    .name = "convert",
    .heading = "work on collections",
    .summary = "print each puzzle in another format",
    .details = "  sudoku convert --format line spreadsheet.csv\n"
               "  sudoku convert --blank 0 many.txt > zeros.txt\n"
               "  sudoku convert --format html many.txt > sheet.html\n\n"
               "This prints each puzzle itself, in the format that you choose. In json and csv\n"
               "it keeps every named field of a record.\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .marks = MARKS_ALL,
    .repeats_puzzles = true,
    .process = convert,
};

const command canon_command = {
    .name = "canon",
    .summary = "print each puzzle's canonical form, to find duplicates",
    .details = "  sudoku canon many.txt | sort -u\n\n"
               "This prints each puzzle's canonical form, the disguise of it that comes first\n"
               "in sorted order. Two puzzles are disguises of each other exactly if their\n"
               "canonical forms are equal.\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .room_size = sizeof(disguised),
    .prepare = prepare_to_disguise,
    .process = canon,
};

const command shuffle_command = {
    .name = "shuffle",
    .summary = "print each puzzle in a random disguise",
    .details = "  sudoku shuffle --seed 7 puzzle.txt\n"
               "  sudoku shuffle -n 8 --keep '*' --format csv data.csv\n\n"
               "This prints each puzzle in a random disguise, with its digits relabelled and\n"
               "its rows and columns rearranged. A solution in a kept field gets the same\n"
               "disguise.\n",
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .own_options = BIT(OPTION_NUMBER) | BIT(OPTION_SEED),
    .own_help = {[OPTION_NUMBER] = "N disguises of each puzzle in a row (default 1)"},
    .marks = MARKS_OF_SUKAKU,
    .room_size = sizeof(disguised),
    .prepare = prepare_to_disguise,
    .process = shuffle,
};

const command minimize_command = {
    .name = "minimize",
    .summary = "remove the givens that are not needed",
    .details = "  sudoku minimize --seed 7 puzzle.txt\n\n"
               "This removes givens in random order until each one that is left is needed. With\n"
               "a symmetry, it removes them in symmetric groups.\n",
    .failure = NOT_UNIQUE,
    .shows = SHOWS_GRIDS,
    .fields = fields,
    .own_options = BIT(OPTION_SYMMETRY) | BIT(OPTION_SEED),
    .needs = NEEDS_VERDICT,
    .prepare = prepare_to_dig,
    .process = minimize,
};
