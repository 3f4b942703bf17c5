/* The calls of sudoku.h that solve, count, rate and check puzzles, and verify answers. */
#include "sudoku.h"

#include <limits.h>
#include <string.h>

#include "core/level.h"
#include "explain/explain.h"
#include "library/calls.h"
#include "narrate/verdict.h"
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
    uint64_t counts[LONGEST_RUN];
    for (size_t i = 0; i < count;) {
        const size_t run = valid_run(puzzles + i, count - i);
        sudoku_solve_each(sudoku_best_engine(), puzzles + i, run, solutions + i, counts);
        for (size_t k = 0; k < run; k++)
            statuses[i++] = status_of_count(counts[k]);
        if (run == 0)
            statuses[i++] = SUDOKU_INVALID;
    }

    for (size_t i = 0; i < count; i++)
        if (statuses[i] == SUDOKU_NO_SOLUTION || statuses[i] == SUDOKU_INVALID)
            solutions[i] = (sudoku_grid){{0}};
    return sudoku_first_failure(statuses, count);
}

sudoku_status sudoku_solve(const sudoku_grid *puzzle, sudoku_grid *solution)
{
    const sudoku_status status = sudoku_solve_with_marks(puzzle, NULL, solution);
    if (status == SUDOKU_INVALID)
        *solution = (sudoku_grid){{0}};
    return status;
}

sudoku_status sudoku_solve_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                      sudoku_grid *solution)
{
    if (!sudoku_is_valid_position(placed, marks))
        return SUDOKU_INVALID;
    sudoku_grid first;
    const uint64_t count = sudoku_solve_position(sudoku_best_engine(), placed,
                                                 sudoku_marks_that_matter(placed, marks), &first);
    *solution = count > 0 ? first : (sudoku_grid){{0}};
    return status_of_count(count);
}

static uint64_t engine_limit(uint64_t limit)
{
    return limit == 0 || limit > NO_LIMIT ? NO_LIMIT : limit;
}

sudoku_status sudoku_count_many(const sudoku_grid *puzzles, size_t count, uint64_t limit,
                                uint64_t *totals)
{
    sudoku_status status = SUDOKU_OK;
    for (size_t i = 0; i < count;) {
        const size_t run = valid_run(puzzles + i, count - i);
        sudoku_count_each(sudoku_best_engine(), puzzles + i, run, engine_limit(limit), totals + i);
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
    *total = 0;
    return sudoku_count_with_marks(puzzle, NULL, limit, total);
}

sudoku_status sudoku_count_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                      uint64_t limit, uint64_t *total)
{
    if (!sudoku_is_valid_position(placed, marks))
        return SUDOKU_INVALID;
    *total = sudoku_count_position(sudoku_best_engine(), placed,
                                   sudoku_marks_that_matter(placed, marks), engine_limit(limit));
    return SUDOKU_OK;
}

sudoku_status sudoku_rate_with_marks(const sudoku_grid *placed, const sudoku_marks *marks,
                                     sudoku_rating *rating)
{
    sudoku_grid solution;
    sudoku_grade grade;
    sudoku_status status = sudoku_solve_with_marks(placed, marks, &solution);
    if (status == SUDOKU_OK)
        status = sudoku_grade_position(placed, sudoku_marks_that_matter(placed, marks), &solution,
                                       INT_MAX, &grade);
    *rating = status == SUDOKU_OK
                  ? (sudoku_rating){grade.rating, sudoku_level_of(grade.rating), grade.technique}
                  : (sudoku_rating){0, "", ""};
    return status;
}

sudoku_status sudoku_rate(const sudoku_grid *puzzle, sudoku_rating *rating)
{
    return sudoku_rate_with_marks(puzzle, NULL, rating);
}

sudoku_status sudoku_check(const sudoku_grid *placed, const sudoku_marks *marks,
                           sudoku_check_result *result)
{
    memset(result, 0, sizeof *result);
    if (!sudoku_is_valid_position(placed, marks))
        return SUDOKU_INVALID;
    sudoku_diagnosis found;
    sudoku_diagnose_position(sudoku_best_engine(), placed, sudoku_marks_that_matter(placed, marks),
                             &found);
    result->solutions = found.solutions;
    result->at_fault = found.culprits;
    result->fix_count = found.fix_count;
    result->erased_count = found.erased_count;
    memcpy(result->fixes, found.fixes, (size_t)found.fix_count * sizeof *found.fixes);
    memcpy(result->erased, found.erased, (size_t)found.erased_count * sizeof *found.erased);
    result->cut_short = found.cut_short;
    sudoku_buffer message = sudoku_lend(result->message, sizeof result->message);
    sudoku_put_diagnosis(&message, placed, &found);
    return status_of_count(found.solutions);
}

static sudoku_answer_report report_on(const sudoku_grid *puzzle, const sudoku_grid *answer)
{
    sudoku_answer_report report = {.verdict = ANSWER_SOLVED};
    if (!sudoku_solves(answer, puzzle)) {
        const sudoku_engine engine = sudoku_best_engine();
        sudoku_grid solution;
        const uint64_t solutions = sudoku_solve_position(engine, puzzle, NULL, &solution);
        sudoku_verify_answer(engine, puzzle, NULL, solutions, &solution, answer, NULL, &report);
    }
    return report;
}

sudoku_status sudoku_verify(const sudoku_grid *puzzle, const sudoku_grid *answer,
                            sudoku_verify_result *result)
{
    static const sudoku_status statuses[] = {[ANSWER_SOLVED] = SUDOKU_OK,
                                             [ANSWER_UNFINISHED] = SUDOKU_UNFINISHED,
                                             [ANSWER_WRONG] = SUDOKU_WRONG_ANSWER};
    if (!is_valid(puzzle) || !is_valid(answer))
        return SUDOKU_INVALID;
    const sudoku_answer_report report = report_on(puzzle, answer);
    if (result != NULL) {
        *result = (sudoku_verify_result){.wrong = report.wrong, .left = report.left};
        sudoku_buffer message = sudoku_lend(result->message, sizeof result->message);
        sudoku_put_answer_report(&message, puzzle, &report);
    }
    return statuses[report.verdict];
}

sudoku_status sudoku_verify_many(const sudoku_grid *puzzles, const sudoku_grid *answers,
                                 size_t count, sudoku_status *statuses)
{
    for (size_t i = 0; i < count; i++)
        statuses[i] = sudoku_verify(&puzzles[i], &answers[i], NULL);
    return sudoku_first_failure(statuses, count);
}
