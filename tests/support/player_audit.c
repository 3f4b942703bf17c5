#include "support/player_audit.h"

#include "core/marks.h"
#include "narrate/sentence.h"
#include "solve/engine.h"
#include "support/player_check.h"
#include "support/support.h"

void solve_position(position *at)
{
    assert_int_equal(sudoku_solve_position(ENGINE_SEARCH, &at->placed,
                                           at->has_marks ? &at->marks : NULL, &at->solution),
                     1);
}

position position_of(sudoku_grid puzzle)
{
    position at = {.placed = puzzle, .marks = sudoku_candidates(&puzzle, NULL)};
    solve_position(&at);
    return at;
}

static bool check_step(const sudoku_board *board, const sudoku_step *step, void *context)
{
    audit *so_far = context;
    for (int mark = 0; mark < MARKS; mark++)
        if (is_open(board, mark) != so_far->marks.has[mark])
            fail_msg("the board is not as the steps left it");
    if (!is_direct(step->technique))
        check_follows(&so_far->marks, step);
    assert_true(sudoku_rating_exists(step->rating) || step->technique == DIRECT_CLAIMING);
    for (int mark = 0; mark < MARKS; mark++) {
        const bool goes = step->placed != NONE ? exclude_each_other(mark, step->placed)
                                               : has_candidate(&step->removed, mark);
        if (goes && so_far->start->solution.cells[mark / 9] == mark % 9 + 1)
            fail_msg("a true digit goes: %s", text_of(sudoku_put_sentence, step).bytes);
        if (so_far->takes_steps && (goes || mark == step->placed))
            so_far->marks.has[mark] = false;
    }
    include_candidates(&so_far->removed, &step->removed);
    so_far->steps++;
    so_far->placed += step->placed != NONE;
    so_far->uses[step->technique]++;
    so_far->hardest = step->technique > so_far->hardest ? step->technique : so_far->hardest;
    return true;
}

audit ask(const position *at, sudoku_question question)
{
    audit so_far = {.start = at, .takes_steps = question.want <= WANT_HINT};
    const sudoku_marks open = sudoku_candidates(&at->placed, &at->marks);
    for (int mark = 0; mark < MARKS; mark++)
        so_far.marks.has[mark] =
            at->placed.cells[mark / 9] == 0 && (open.cells[mark / 9] >> mark % 9 & 1) != 0;
    question.placed = &at->placed;
    question.marks = at->has_marks ? &at->marks : NULL;
    question.solution = &at->solution;
    assert_int_equal(sudoku_find_steps(&question, check_step, &so_far), SUDOKU_OK);
    return so_far;
}

audit check_path(const position *at, sudoku_ladder ladder)
{
    const audit path = ask(at, (sudoku_question){.ladder = ladder});
    assert_int_equal(path.placed, CELLS - sudoku_count_givens(&at->placed));
    return path;
}

audit check_all(const position *at, sudoku_ladder ladder, sudoku_technique technique)
{
    const audit all = ask(
        at, (sudoku_question){.ladder = ladder, .want = WANT_EVERY_STEP, .technique = technique});
    assert_int_equal(all.steps, all.uses[technique != NO_TECHNIQUE ? technique : all.hardest]);
    return all;
}
