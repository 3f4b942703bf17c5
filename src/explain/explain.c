#include "explain/explain.h"

#include <limits.h>

#include "explain/ladder.h"

/* The visitor must stop at a step above the ceiling. */
static sudoku_status solve(const sudoku_grid *puzzle, sudoku_chains chains, int ceiling,
                           sudoku_step_visitor *visit, void *context)
{
    sudoku_deducer deducer = {.is_unique = true, .chains = chains};
    sudoku_pencil_in(&deducer.board, puzzle, NULL);
    const sudoku_step *step = &deducer.sink.step;
    sudoku_status status = SUDOKU_OK;
    for (int empty = CELLS - sudoku_count_givens(puzzle); empty > 0;
         empty -= step->placed != NONE) {
        status = sudoku_next_rated_step(&deducer, ceiling);
        if (status != SUDOKU_OK || !visit(&deducer.board, step, context))
            break;
        take_step(&deducer.board, step);
    }
    sudoku_free_chains(&deducer.chains);
    return status;
}

sudoku_status sudoku_explain(const sudoku_grid *puzzle, const sudoku_grid *solution,
                             sudoku_step_visitor *visit, void *context)
{
    const sudoku_chains chains = {.solution = solution, .wants_proofs = true};
    return solve(puzzle, chains, INT_MAX, visit, context);
}

typedef struct {
    sudoku_grade *hardest;
    int ceiling;
} grading;

static bool keep_hardest(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    const grading *so_far = context;
    if (step->rating > so_far->hardest->rating)
        *so_far->hardest = (sudoku_grade){step->rating, technique_name(step->technique)};
    return step->rating <= so_far->ceiling;
}

sudoku_status sudoku_grade_puzzle(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                  int ceiling, sudoku_grade *grade)
{
    *grade = (sudoku_grade){0, "none"};
    grading so_far = {grade, ceiling};
    return solve(puzzle, (sudoku_chains){.solution = solution}, ceiling, keep_hardest, &so_far);
}

bool sudoku_rating_exists(int rating)
{
    /* A hidden single is 1.2 or 1.5, and an easier step always comes before a direct claiming. */
    if (rating == 13 || rating == 14 || rating == sudoku_catalogue[DIRECT_CLAIMING].least)
        return false;
    for (sudoku_technique technique = LAST_CELL; technique <= NESTED_CHAIN; technique++)
        if (rating >= sudoku_catalogue[technique].least &&
            rating <= sudoku_catalogue[technique].most)
            return true;
    return false;
}
