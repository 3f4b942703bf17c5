#include "narrate/verdict.h"

#include <inttypes.h>

#include "narrate/phrase.h"

/* "r1c2=5, r4c7=9 and r9c1=3" */
static void put_digits(sudoku_buffer *out, const sudoku_grid *digits)
{
    int left = sudoku_count_givens(digits);
    for (int cell = 0; cell < CELLS; cell++) {
        if (digits->cells[cell] == 0)
            continue;
        sudoku_put_cell(out, cell);
        sudoku_put_bytes(out, (const char[]){'=', (char)('0' + digits->cells[cell])}, 2);
        left--;
        sudoku_put_separator(out, left, " and ");
    }
}

void sudoku_put_conflict(sudoku_buffer *out, const sudoku_grid *puzzle,
                         const sudoku_conflict *conflict)
{
    sudoku_putf(out, "%d appears twice in ", puzzle->cells[conflict->first]);
    sudoku_put_houses(out, bit(conflict->house));
    sudoku_put(out, ", at ");
    sudoku_put_cell(out, conflict->first);
    sudoku_put(out, " and ");
    sudoku_put_cell(out, conflict->second);
}

static void put_erased_marks(sudoku_buffer *out, const sudoku_grid *erased)
{
    int left = sudoku_count_givens(erased);
    if (left > 0)
        sudoku_put(out, left == 1 ? "a true digit was erased from the pencil marks; put back "
                                  : "true digits were erased from the pencil marks; put back ");
    for (int cell = 0; left > 0; cell++) {
        if (erased->cells[cell] == 0)
            continue;
        sudoku_putf(out, "%d in ", erased->cells[cell]);
        sudoku_put_cell(out, cell);
        sudoku_put_separator(out, --left, " and ");
    }
}

/* The first few marks of which any one would allow a solution. */
static void put_options(sudoku_buffer *out, const sudoku_diagnosis *found)
{
    const int told = found->erased_count < FIXES_TOLD ? found->erased_count : FIXES_TOLD;
    for (int i = 0; i < told; i++) {
        sudoku_putf(out, "%d in ", found->erased[i].digit);
        sudoku_put_cell(out, found->erased[i].cell);
        sudoku_put_separator(out, told - 1 - i, " or ");
    }
    if (found->erased_count > told)
        sudoku_putf(out, " (%d in all)", found->erased_count);
}

static void put_cause(sudoku_buffer *out, const sudoku_grid *puzzle, const sudoku_diagnosis *found)
{
    switch (found->cause) {
    case CAUSE_NONE:
        sudoku_put(out, sudoku_count_givens(puzzle) == CELLS ? "the grid is complete and correct"
                                                             : "exactly one solution");
        break;
    case CAUSE_SEVERAL:
        sudoku_putf(out, "%" PRIu64 "%s solutions", found->solutions,
                    found->solutions == DIAGNOSIS_LIMIT ? " or more" : "");
        break;
    case CAUSE_CONFLICT:
        sudoku_put_conflict(out, puzzle, &found->conflict);
        break;
    case CAUSE_NO_DIGIT_FITS:
        sudoku_put(out, "no digit fits ");
        sudoku_put_cell(out, found->cell);
        break;
    case CAUSE_NO_PLACE:
        sudoku_putf(out, "%d has no place in ", found->digit);
        sudoku_put_houses(out, bit(found->house));
        break;
    case CAUSE_GIVENS:
        sudoku_put(out, "the givens ");
        put_digits(out, &found->culprits);
        sudoku_put(out, " cannot all hold");
        break;
    case CAUSE_TRUE_DIGIT_ERASED: {
        sudoku_grid erased = {{0}};
        for (int i = 0; i < found->erased_count; i++)
            erased.cells[found->erased[i].cell] = found->erased[i].digit;
        put_erased_marks(out, &erased);
        break;
    }
    case CAUSE_MARKS:
        sudoku_put(out, "the pencil marks rule out every solution");
        sudoku_put(out, found->erased_count > 0 ? "; for a solution, put back " : "");
        put_options(out, found);
        break;
    }
}

static void put_fix(sudoku_buffer *out, const sudoku_grid *puzzle, sudoku_cell_digit fix)
{
    const bool given = puzzle->cells[fix.cell] != 0;
    if (given)
        sudoku_put(out, fix.digit == 0 ? "erase " : "change ");
    else
        sudoku_putf(out, "put %d in ", fix.digit);
    sudoku_put_cell(out, fix.cell);
    if (given && fix.digit != 0)
        sudoku_putf(out, " to %d", fix.digit);
}

/* The first few swaps, and then changes of one cell. */
static void put_fixes(sudoku_buffer *out, const sudoku_grid *puzzle, const sudoku_diagnosis *found)
{
    const int swaps = found->swap_count, all = swaps + found->fix_count;
    const int told = all < FIXES_TOLD ? all : FIXES_TOLD;
    const int swaps_told = swaps < told ? swaps : told - (found->fix_count > 0);
    sudoku_put(out, "for exactly one solution, ");
    for (int i = 0; i < told; i++) {
        if (i < swaps_told) {
            sudoku_put(out, "swap ");
            sudoku_put_cell(out, found->swaps[i][0]);
            sudoku_put(out, " and ");
            sudoku_put_cell(out, found->swaps[i][1]);
        } else {
            put_fix(out, puzzle, found->fixes[i - swaps_told]);
        }
        sudoku_put_separator(out, told - 1 - i, " or ");
    }
    if (all > told)
        sudoku_putf(out, " (%d fixes in all)", all);
    sudoku_put(out, all > 1 ? "; only the source can tell which is the typo"
                            : "; only the source can tell if that is the typo");
}

/* A list of givens may be long, so it comes after the fixes. */
void sudoku_put_diagnosis(sudoku_buffer *out, const sudoku_grid *puzzle,
                          const sudoku_diagnosis *diagnosis)
{
    const bool has_fixes = diagnosis->swap_count + diagnosis->fix_count > 0;
    if (has_fixes && diagnosis->cause == CAUSE_GIVENS) {
        put_fixes(out, puzzle, diagnosis);
        sudoku_put(out, "; ");
    }
    put_cause(out, puzzle, diagnosis);
    if (has_fixes && diagnosis->cause != CAUSE_GIVENS) {
        sudoku_put(out, "; ");
        put_fixes(out, puzzle, diagnosis);
    }
    if (diagnosis->cut_short)
        sudoku_put(out, "; not every mark was tried");
    else if (!has_fixes && diagnosis->cause != CAUSE_NONE &&
             diagnosis->cause < CAUSE_TRUE_DIGIT_ERASED)
        sudoku_put(out, "; no change of one cell leaves exactly one solution");
}

void sudoku_put_answer_report(sudoku_buffer *out, const sudoku_grid *puzzle,
                              const sudoku_answer_report *report)
{
    if (report->verdict == ANSWER_SOLVED) {
        sudoku_put(out, "all 81 cells are right");
        return;
    }
    int changed = 0;
    for (int cell = 0; cell < CELLS; cell++)
        changed += puzzle->cells[cell] != 0 && report->wrong.cells[cell] != 0;
    if (changed > 3 && 2 * changed > sudoku_count_givens(puzzle)) {
        sudoku_put(out, "it keeps few of the givens, so it seems to belong to another puzzle");
        return;
    }
    const size_t start = out->length;
    sudoku_grid entries = report->wrong;
    for (int cell = 0; cell < CELLS; cell++) {
        if (entries.cells[cell] == 0 || puzzle->cells[cell] == 0)
            continue;
        sudoku_put(out, out->length > start ? "; the given " : "the given ");
        sudoku_put_cell(out, cell);
        sudoku_putf(out, " was changed from %d to %d", puzzle->cells[cell], entries.cells[cell]);
        entries.cells[cell] = 0;
    }
    const int wrong = sudoku_count_givens(&entries);
    sudoku_put(out, wrong > 0 && out->length > start ? "; " : "");
    put_digits(out, &entries);
    if (wrong > 0 && report->solutions == 1)
        sudoku_put(out, wrong == 1 ? " is wrong" : " are wrong");
    else if (wrong > 0)
        sudoku_put(out, wrong == 1 ? " clashes" : " clash");

    put_erased_marks(out, &report->erased);
    if (report->solutions == 0)
        sudoku_put(out, out->length > start ? "; the puzzle has no solution"
                                            : "the puzzle has no solution");
    else if (out->length == start)
        sudoku_put(out, report->verdict == ANSWER_WRONG ? "no solution has all these entries"
                                                        : "right so far");
    if (report->left > 0)
        sudoku_putf(out, "; %d cell%s left", report->left, report->left == 1 ? "" : "s");
}
