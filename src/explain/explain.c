#include "explain/explain.h"

#include <limits.h>

#include "explain/ladder.h"
#include "explain/listing.h"
#include "explain/player/path.h"
#include "explain/shortcuts.h"
#include "solve/engine.h"

/* The caller frees the deducer's chains. */
static void start(sudoku_deducer *deducer, const sudoku_grid *placed, const sudoku_marks *marks,
                  const sudoku_grid *solution)
{
    *deducer = (sudoku_deducer){.chains.solution = solution};
    sudoku_pencil_in(&deducer->board, placed, marks);
    deducer->is_unique =
        marks == NULL || sudoku_count_position(ENGINE_SEARCH, placed, NULL, 2) == 1;
}

/* Visits the rating ladder's steps, up to the one that places the last of so many digits. */
static sudoku_status visit_rated_steps(sudoku_deducer *deducer, int digits,
                                       sudoku_step_visitor *visit, void *context)
{
    const sudoku_step *step = &deducer->sink.step;
    for (; digits > 0; digits -= step->placed != NONE) {
        const sudoku_status status = sudoku_next_rated_step(deducer, INT_MAX);
        if (status != SUDOKU_OK || !visit(&deducer->board, step, context))
            return status;
        take_step(&deducer->board, step);
    }
    return SUDOKU_OK;
}

sudoku_status sudoku_answer(const sudoku_question *question, sudoku_step_visitor *visit,
                            void *context)
{
    sudoku_deducer deducer;
    start(&deducer, question->placed, question->marks, question->solution);
    deducer.chains.wants_proofs = true;
    const bool is_hint = question->want == WANT_HINT;
    const int empty = count_empty(&deducer.board);
    sudoku_status status;
    if (question->want == WANT_NEXT_STEP || question->want == WANT_EVERY_STEP)
        status = sudoku_list_steps(&deducer, question->ladder, question->technique,
                                   question->want == WANT_NEXT_STEP, visit, context);
    else if (question->ladder == PLAYER_LADDER)
        status = sudoku_visit_path(&deducer, is_hint, visit, context);
    else
        status = visit_rated_steps(&deducer, is_hint && empty > 0 ? 1 : empty, visit, context);
    sudoku_free_chains(&deducer.chains);
    return status;
}

/* Takes the rating ladder's steps until the grade is known. */
static sudoku_status find_grade(sudoku_deducer *deducer, int ceiling, sudoku_grade *grade)
{
    sudoku_board *board = &deducer->board;
    const sudoku_step *step = &deducer->sink.step;
    while (count_empty(board) > 0) {
        const sudoku_status status = sudoku_next_rated_step(deducer, ceiling);
        if (status != SUDOKU_OK)
            return status;
        if (step->rating > grade->rating)
            *grade = (sudoku_grade){step->rating, technique_name(step->technique)};
        if (grade->rating > ceiling)
            break;
        take_step(board, step);
        sudoku_take_shortcuts(board, grade->rating);
        /* The test costs as much as such a step, and while chains are nested it seldom passes. */
        if ((step->technique == DYNAMIC_CHAIN || step->technique == DYNAMIC_PLUS_CHAIN) &&
            sudoku_is_surely_within(board, deducer->chains.solution, grade->rating))
            break;
    }
    return SUDOKU_OK;
}

sudoku_status sudoku_grade_position(const sudoku_grid *placed, const sudoku_marks *marks,
                                    const sudoku_grid *solution, int ceiling, sudoku_grade *grade)
{
    *grade = (sudoku_grade){0, technique_name(NO_TECHNIQUE)};
    sudoku_deducer deducer;
    start(&deducer, placed, marks, solution);
    const sudoku_status status = find_grade(&deducer, ceiling, grade);
    sudoku_free_chains(&deducer.chains);
    return status;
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

sudoku_status sudoku_needs(const sudoku_grid *placed, const sudoku_marks *marks,
                           sudoku_technique technique, bool *needs)
{
    sudoku_deducer deducer;
    start(&deducer, placed, marks, NULL);
    *needs = is_on_player_ladder(technique) && sudoku_path_needs(&deducer, technique);
    return has_failed(&deducer) ? SUDOKU_NO_MEMORY : SUDOKU_OK;
}
