/* The calls of sudoku.h that solve, count and rate. */
#include "sudoku.h"

#include <limits.h>

#include "core/level.h"
#include "explain/explain.h"
#include "library/valid.h"
#include "solve/engine.h"

enum { LONGEST_RUN = 8192 };

/* How many valid puzzles the array starts with, up to LONGEST_RUN. */
static size_t valid_run(const sudoku_grid *puzzles, size_t count)
{
    size_t run = 0;
    while (run < count && run < LONGEST_RUN && is_valid(&puzzles[run]))
        run++;
    return run;
}

sudoku_status sudoku_solve_many(const sudoku_grid *puzzles, size_t count, sudoku_grid *solutions,
                                sudoku_status *statuses)
{
    static const sudoku_status by_count[] = {SUDOKU_NO_SOLUTION, SUDOKU_OK,
                                             SUDOKU_MULTIPLE_SOLUTIONS};
    uint64_t counts[LONGEST_RUN];
    for (size_t i = 0; i < count;) {
        const size_t run = valid_run(puzzles + i, count - i);
        sudoku_solve_each(sudoku_best_engine(), puzzles + i, run, solutions + i, counts);
        for (size_t k = 0; k < run; k++)
            statuses[i++] = by_count[counts[k]];
        if (run == 0)
            statuses[i++] = SUDOKU_INVALID;
    }

    sudoku_status first_other = SUDOKU_OK;
    for (size_t i = 0; i < count; i++) {
        if (statuses[i] == SUDOKU_NO_SOLUTION || statuses[i] == SUDOKU_INVALID)
            solutions[i] = (sudoku_grid){{0}};
        first_other = first_other == SUDOKU_OK ? statuses[i] : first_other;
    }
    return first_other;
}

sudoku_status sudoku_solve(const sudoku_grid *puzzle, sudoku_grid *solution)
{
    const sudoku_grid copy = *puzzle;
    sudoku_status status;
    return sudoku_solve_many(&copy, 1, solution, &status);
}

sudoku_status sudoku_count_many(const sudoku_grid *puzzles, size_t count, uint64_t limit,
                                uint64_t *totals)
{
    sudoku_status status = SUDOKU_OK;
    limit = limit == 0 || limit > NO_LIMIT ? NO_LIMIT : limit;
    for (size_t i = 0; i < count;) {
        const size_t run = valid_run(puzzles + i, count - i);
        sudoku_count_each(sudoku_best_engine(), puzzles + i, run, limit, totals + i);
        i += run;
        if (run == 0) {
            totals[i++] = 0;
            status = SUDOKU_INVALID;
        }
    }
    return status;
}

sudoku_status sudoku_count(const sudoku_grid *puzzle, uint64_t limit, uint64_t *total)
{
    return sudoku_count_many(puzzle, 1, limit, total);
}

sudoku_status sudoku_rate(const sudoku_grid *puzzle, sudoku_rating *rating)
{
    sudoku_grid solution;
    sudoku_grade grade;
    sudoku_status status = sudoku_solve(puzzle, &solution);
    if (status == SUDOKU_OK)
        status = sudoku_grade_puzzle(puzzle, &solution, INT_MAX, &grade);
    *rating = status == SUDOKU_OK
                  ? (sudoku_rating){grade.rating, sudoku_level_of(grade.rating), grade.technique}
                  : (sudoku_rating){0, "", ""};
    return status;
}
