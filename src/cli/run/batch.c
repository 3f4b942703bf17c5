#include "cli/run/batch.h"

#include <assert.h>
#include <stdlib.h>

#include "cli/output.h"
#include "generate/dig.h"
#include "solve/search.h"

/* The last lanes of a batch must be done before the next one runs out, and both should fit the
 * cache. Digging is slow, and is done for a whole batch at once. */
static size_t batch_size(const settings *chosen)
{
    enum { USUAL = 4096, TO_DIG = 2048, TO_DIG_WITHOUT_LANES = 4 };
    if (chosen->digs)
        return chosen->engine > ENGINE_SEARCH ? TO_DIG : TO_DIG_WITHOUT_LANES;
    return USUAL;
}

batch *new_batch(const settings *chosen, arena *memory, bool is_one_of_many)
{
    const size_t size = batch_size(chosen);
    const bool solves = chosen->needs == NEEDS_SOLUTION;
    const size_t each = sizeof(uint64_t) + sizeof(sudoku_entry) +
                        sizeof(sudoku_grid) * (1U + solves + chosen->digs);
    batch *input = calloc(1, sizeof *input);
    if (input == NULL)
        out_of_memory();
    input->counts = take_block(memory, size * each, is_one_of_many);
    input->puzzles.entries = (void *)(input->counts + size);
    input->puzzles.grids = (void *)(input->puzzles.entries + size);
    input->puzzles.is_borrowed = true;
    input->solutions = solves ? input->puzzles.grids + size : NULL;
    input->minimal = chosen->digs ? input->puzzles.grids + size * (1U + solves) : NULL;
    return input;
}

void empty_batch(batch *input, const settings *chosen)
{
    assert(input->for_engine.handed.lanes == NULL);
    input->for_engine = (sudoku_batch){0};
    if (!sudoku_list_reset(&input->puzzles, batch_size(chosen), &chosen->reading))
        out_of_memory();
}

void free_batch(batch *input)
{
    if (input == NULL)
        return;
    sudoku_list_free(&input->puzzles);
    sudoku_buffer_free(&input->troubles.lines);
    free(input);
}

static uint64_t count_limit(const settings *chosen)
{
    return chosen->needs == NEEDS_COUNT ? chosen->limit : 2;
}

/* An improper puzzle is dug as an empty grid, which costs nothing. */
void dig_batch(batch *input, const settings *chosen)
{
    const size_t size = input->puzzles.count;
    sudoku_random *randoms = resize(NULL, size + 1, sizeof *randoms);
    for (size_t i = 0; i < size; i++) {
        const sudoku_grid *puzzle = &input->puzzles.grids[i];
        const uint64_t count = input->counts[i] != PENDING
                                   ? input->counts[i]
                                   : sudoku_count_position(chosen->engine, puzzle, NULL, 2);
        input->minimal[i] = count == 1 ? *puzzle : (sudoku_grid){{0}};
        randoms[i] = sudoku_random_stream(chosen->seed, input->first + i);
    }
    if (sudoku_dig(chosen->engine, chosen->symmetry, input->minimal, randoms, size) != SUDOKU_OK)
        out_of_memory();
    free(randoms);
}

sudoku_batch *batch_for_engine(batch *input, const settings *chosen)
{
    const sudoku_list *list = &input->puzzles;
    const command *which = chosen->command;
    if (input->for_engine.counts != NULL)
        return &input->for_engine;
    for (size_t i = 0; i < list->count; i++) {
        const bool needed = chosen->needs != NEEDS_NOTHING && !is_fault(list->entries[i].fault) &&
                            (which->can_skip == NULL || !which->can_skip(chosen, list, i));
        input->counts[i] = needed ? PENDING : NOT_NEEDED;
    }
    input->for_engine = (sudoku_batch){list->grids, list->count, input->counts, input->solutions,
                                       .limit = count_limit(chosen)};
    return &input->for_engine;
}

bool is_sukaku(sudoku_engine engine, const sudoku_list *puzzles, size_t i)
{
    return puzzles->entries[i].has_marks &&
           sudoku_search_position(engine, &puzzles->grids[i], NULL, 2, NULL) > 1;
}

void weigh_marks(batch *input, const settings *chosen, size_t i)
{
    sudoku_entry *entry = &input->puzzles.entries[i];
    entry->is_sukaku = is_sukaku(chosen->engine, &input->puzzles, i);
    if (entry->is_sukaku && chosen->command->marks == MARKS_NONE)
        entry->fault.kind = FAULT_SUKAKU_COMMAND;
}

void solve_alone(batch *input, const settings *chosen, size_t i)
{
    const sudoku_grid *puzzle = &input->puzzles.grids[i];
    const sudoku_marks *marks = marks_in_use(input, chosen, i);
    if (chosen->needs == NEEDS_SOLUTION)
        input->counts[i] =
            sudoku_solve_position(chosen->engine, puzzle, marks, &input->solutions[i]);
    else
        input->counts[i] =
            sudoku_count_position(chosen->engine, puzzle, marks, count_limit(chosen));
}
