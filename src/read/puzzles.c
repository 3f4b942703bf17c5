#include "read/puzzles.h"

#include <stdlib.h>

/* One blank is allowed, so that a slip in a solution does not make it one more puzzle. */
static bool is_solution_of(const sudoku_find *grid, const sudoku_find *puzzle)
{
    if (grid->blanks == 0 && puzzle->blanks == 0) {
        return grid->entry.fault.kind == FAULT_NONE &&
               (puzzle->entry.fault.kind != FAULT_NONE ||
                memcmp(&grid->entry.grid, &puzzle->entry.grid, sizeof(sudoku_grid)) == 0);
    }
    return grid->blanks <= 1 && grid->blanks < puzzle->blanks;
}

static void add_find(sudoku_finder *finder, const sudoku_find *find)
{
    if (finder->has_last) {
        const bool solution_first = is_solution_of(&finder->last, find);
        sudoku_queue_add(finder->out, solution_first ? &find->entry : &finder->last.entry);
        if (solution_first || is_solution_of(find, &finder->last)) {
            finder->has_last = false;
            return;
        }
    }
    finder->last = *find;
    finder->has_last = true;
}

/* Makes a find of the long stretches since the last one, if there were any. */
static void close_damage(sudoku_finder *finder)
{
    if (finder->damage.words > 0) {
        /* Beside a long word, short ones are ids and ratings. Otherwise they are its own cells. */
        const bool long_words = finder->damage.longest >= LONG_WORD;
        const sudoku_tally *tally = long_words ? &finder->damage : &finder->rest;
        const sudoku_entry entry = {finder->line, sudoku_tally_fault(tally, CELLS), {{0}}};
        add_find(finder, &(sudoku_find){.entry = entry, .blanks = tally->blanks});
        finder->damage = (sudoku_tally){0};
    }
    finder->rest = (sudoku_tally){0};
}

static bool is_puzzle(const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    const bool frame =
        all->blanks == all->cells && (is_stroke(all->blank) || all->blank == BLANK_MIXED);
    return all->cells == CELLS && all->letter == 0 && !stretch->ragged && !frame;
}

static bool is_damaged_puzzle(const sudoku_word *all)
{
    if (all->blanks == all->cells) /* a ruler, unless it is all but the empty grid */
        return (all->blank == '.' || all->blank == '0') && abs(all->cells - CELLS) <= 1;
    /* A hash has too many letters. Only the length of a grid excuses that, as when a name has run
     * into a puzzle, or a letter is used for its blanks. */
    if (all->length == CELLS || all->length == 16 * 16)
        return all->cells >= all->letters / 4;
    /* A long number has too few blanks. */
    if (all->length >= LONG_WORD && all->letter == 0 && all->blank != BLANK_MIXED &&
        4 * all->blanks >= all->cells)
        return true;
    return all->cells >= MANY_CELLS && all->letters <= all->cells / (all->cells < CELLS ? 20 : 4);
}

static void add_puzzle(sudoku_finder *finder, const sudoku_word *all)
{
    close_damage(finder);
    sudoku_find find = {.entry.line = finder->line, .blanks = all->blanks};
    memcpy(find.entry.grid.cells, all->values, CELLS);
    find.after_vacancy = all->delimiters > (finder->after_name ? 1 : 0);
    add_find(finder, &find);
    finder->whole = true;
}

static void add_other(sudoku_finder *finder, const sudoku_stretch *stretch)
{
    const sudoku_word *all = &stretch->all;
    if (is_damaged_puzzle(all)) {
        /* Two long stretches are halves of one puzzle if they are about enough for one. */
        if (finder->damage.words > 0 && finder->damage.cells + all->cells > CELLS + DIGITS)
            close_damage(finder);
        sudoku_tally_add(&finder->damage, stretch);
    } else if (all->letters == 0 && all->blanks > 0 && all->cells > finder->remnant) {
        finder->remnant = all->cells;
    }
    sudoku_tally_add(&finder->rest, stretch);
}

void sudoku_finder_add(sudoku_finder *finder, const sudoku_stretch *stretch)
{
    if (is_puzzle(stretch))
        add_puzzle(finder, &stretch->all);
    else
        add_other(finder, stretch);
    const sudoku_word *all = &stretch->all;
    finder->after_name =
        all->letters > 0 || all->blank == BLANK_NONE || all->blank == '0' || all->cells == CELLS;
}

void sudoku_finder_end(sudoku_finder *finder)
{
    close_damage(finder);
    if (!finder->has_last)
        return;
    /* A solution must not stand in for a puzzle of which little or nothing is left. */
    const sudoku_find *last = &finder->last;
    if (last->blanks == 0 && finder->remnant > DIGITS) {
        sudoku_queue_add_fault(finder->out, finder->line,
                               (sudoku_fault){FAULT_CELLS, finder->remnant});
    } else if (last->blanks == 0 && last->after_vacancy) {
        sudoku_queue_add_fault(finder->out, finder->line, (sudoku_fault){FAULT_LONE_SOLUTION, 0});
    } else {
        sudoku_queue_add(finder->out, &last->entry);
    }
}
