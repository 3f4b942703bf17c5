#include "cli/commands/check.h"

#include "cli/commands/commands.h"
#include "narrate/verdict.h"

enum { MESSAGE, CULPRITS, FIXES, ERASED, SWAPS };
static const field fields[] = {[MESSAGE] = {"message", VALUE_TEXT, ": ", .after_status = true},
                               [CULPRITS] = {.name = "cells", VALUE_CELLS},
                               [FIXES] = {.name = "fixes", VALUE_CELLS},
                               [ERASED] = {.name = "erased", VALUE_CELLS, .is_optional = true},
                               [SWAPS] = {.name = "swaps", VALUE_SWAPS},
                               {0}};

static value store_changes(job *work, const sudoku_cell_digit *changes, int count)
{
    const size_t start = work->made.store.length;
    for (int i = 0; i < count; i++)
        sudoku_put_bytes(&work->made.store,
                         (const char[]){(char)changes[i].cell, (char)changes[i].digit}, 2);
    return stored_since(&work->made, start);
}

/* If no given is at fault, the stars go to the fixes that are told, or to the erased marks. */
static void star_cells(const sudoku_diagnosis *found, sudoku_grid *starred)
{
    *starred = found->culprits;
    for (int i = 0; found->solutions > 0 && i < found->fix_count && i < FIXES_TOLD; i++)
        starred->cells[found->fixes[i].cell] = 1;
    for (int i = 0; found->solutions > 0 && i < 2 * found->swap_count && i < 2 * FIXES_TOLD; i++)
        starred->cells[found->swaps[i / 2][i % 2]] = 1;
    for (int i = 0; i < found->erased_count; i++)
        starred->cells[found->erased[i].cell] = 1;
}

/* The diagnosis counts the solutions of a position with marks. */
static bool has_marks(const settings *chosen, const sudoku_list *puzzles, size_t i)
{
    (void)chosen;
    return puzzles->entries[i].has_marks;
}

/* Puts the words in that slot. */
static inline result *add_diagnosis(job *work, size_t i, const sudoku_diagnosis *found, int slot)
{
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    result *made = add_result(work, i, verdict_of(puzzle, found->solutions));
    const size_t start = work->made.store.length;
    sudoku_put_diagnosis(&work->made.store, puzzle, found);
    set_value(made, slot, stored_since(&work->made, start));
    if (found->solutions != 1) {
        work->made.sum.has_failed = true;
        star_cells(found, own_grid(work, made));
        made->starred = own_grid(work, made);
    }
    return made;
}

void add_diagnosed(job *work, size_t i)
{
    sudoku_diagnosis found;
    sudoku_diagnose_position(work->chosen->engine, &work->input->puzzles.grids[i],
                             marks_at(&work->input->puzzles, i), &found);
    mind_the_time(work);
    add_diagnosis(work, i, &found, REASON)->instead = "No Solution";
}

static void process(job *work, size_t i)
{
    static const sudoku_diagnosis healthy = {.solutions = 1, .cause = CAUSE_NONE};
    const sudoku_grid *puzzle = &work->input->puzzles.grids[i];
    const sudoku_marks *marks = marks_at(&work->input->puzzles, i);
    const sudoku_diagnosis *found = &healthy;
    sudoku_diagnosis diagnosis;
    if (work->input->counts[i] != 1) {
        sudoku_diagnose_position(work->chosen->engine, puzzle, marks, &diagnosis);
        found = &diagnosis;
        mind_the_time(work);
    }

    result *made = add_diagnosis(work, i, found, MESSAGE);
    set_value(made, FIXES, store_changes(work, found->fixes, found->fix_count));
    set_value(made, CULPRITS,
              found->solutions == 0 ? store_cells(&work->made, &found->culprits) : (value){0});
    if (marks != NULL)
        set_value(made, ERASED, store_changes(work, found->erased, found->erased_count));
    const size_t swaps = work->made.store.length;
    sudoku_put_bytes(&work->made.store, (const char *)found->swaps,
                     (size_t)found->swap_count * sizeof *found->swaps);
    set_value(made, SWAPS, stored_since(&work->made, swaps));
}

const command check_command = {
    .name = "check",
    .summary = "say whether each puzzle is proper, and find the typo if not",
    .details = "  sudoku check puzzle.txt\n"
               "  sudoku check --format json many.txt\n\n"
               "This tells whether each puzzle is unique, multiple, unsolvable or in conflict,\n"
               "and why. It also gives the fixes that would leave exactly one solution, each a\n"
               "swap of two neighbours or a change of one cell. The line shows the first few,\n"
               "and JSON has them all.\n",
    .failure = NOT_UNIQUE,
    .own_options = BIT(OPTION_APPEND),
    .shows = SHOWS_REPORTS,
    .fields = fields,
    .needs = NEEDS_VERDICT,
    .marks = MARKS_ALL,
    .can_skip = has_marks,
    .process = process,
};
