#include "solve/verify.h"

static bool clashes(const sudoku_grid *grid, int cell)
{
    const int houses[] = {FIRST_ROW + row_of(cell), FIRST_COLUMN + column_of(cell),
                          FIRST_BOX + box_of(cell)};
    for (int i = 0; i < 3 * DIGITS; i++) {
        const int other = sudoku_house_cells[houses[i / DIGITS]][i % DIGITS];
        if (other != cell && grid->cells[other] == grid->cells[cell])
            return true;
    }
    return false;
}

void sudoku_verify_answer(sudoku_engine engine, const sudoku_grid *puzzle,
                          const sudoku_marks *marks, uint64_t solutions,
                          const sudoku_grid *solution, const sudoku_grid *answer,
                          const sudoku_marks *answer_marks, sudoku_answer_report *report)
{
    const sudoku_grid both = sudoku_with_givens(answer, puzzle);
    report->solutions = solutions;
    report->left = CELLS - sudoku_count_givens(answer);
    for (int cell = 0; cell < CELLS; cell++) {
        const uint8_t digit = both.cells[cell], given = puzzle->cells[cell];
        const bool is_ruled_out = marks != NULL && (marks->cells[cell] & mark_of(digit)) == 0;
        const bool wrong =
            digit != given && (solutions == 1 ? digit != solution->cells[cell]
                                              : given != 0 || is_ruled_out || clashes(&both, cell));
        report->wrong.cells[cell] = wrong ? digit : 0;
    }
    const bool is_sound = solutions != 0 && sudoku_count_givens(&report->wrong) == 0;
    report->erased = (sudoku_grid){{0}};
    for (int cell = 0; is_sound && solutions == 1 && answer_marks != NULL && cell < CELLS; cell++)
        if (both.cells[cell] == 0 &&
            (answer_marks->cells[cell] & mark_of(solution->cells[cell])) == 0)
            report->erased.cells[cell] = solution->cells[cell];
    sudoku_marks room;
    const bool possible =
        is_sound &&
        (solutions == 1
             ? answer_marks == NULL || sudoku_count_givens(&report->erased) == 0
             : sudoku_count_position(engine, &both, sudoku_common_marks(marks, answer_marks, &room),
                                     1) != 0);
    report->right = 0;
    for (int cell = 0; cell < CELLS && solutions != 0; cell++)
        report->right += puzzle->cells[cell] == 0 && both.cells[cell] != 0 &&
                         (possible || both.cells[cell] == solution->cells[cell]);
    report->verdict = !possible          ? ANSWER_WRONG
                      : report->left > 0 ? ANSWER_UNFINISHED
                                         : ANSWER_SOLVED;
}
