/* The calls of sudoku.h that check puzzles and verify answers. */
#include "sudoku.h"

#include "library/calls.h"
#include "narrate/verdict.h"

static int copy_changes(sudoku_cell_digit *to, const sudoku_change *from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = (sudoku_cell_digit){from[i].cell, from[i].digit};
    return count;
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
    result->fix_count = copy_changes(result->fixes, found.fixes, found.fix_count);
    result->erased_count = copy_changes(result->erased, found.erased, found.erased_count);
    result->cut_short = found.cut_short;
    sudoku_buffer message = sudoku_lend(result->message, sizeof result->message);
    sudoku_put_diagnosis(&message, placed, &found);
    return status_of_count(found.solutions);
}

static sudoku_answer_report grade(const sudoku_grid *puzzle, const sudoku_grid *answer)
{
    sudoku_answer_report report = {.verdict = ANSWER_SOLVED};
    if (!sudoku_solves(answer, puzzle)) {
        const sudoku_engine engine = sudoku_best_engine();
        sudoku_grid solution;
        const uint64_t solutions = sudoku_solve_position(engine, puzzle, NULL, &solution);
        sudoku_verify_answer(engine, puzzle, solutions, &solution, answer, &report);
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
    const sudoku_answer_report report = grade(puzzle, answer);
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
