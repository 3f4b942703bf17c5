#include "explain/explain.h"

#include <limits.h>

#include "explain/ladder.h"
#include "explain/listing.h"
#include "explain/player/path.h"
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

/* Visits the rating ladder's steps, up to the one that places the last of so many digits. The
 * visitor must stop at a step above the ceiling. */
static sudoku_status visit_rated_steps(sudoku_deducer *deducer, int digits, int ceiling,
                                       sudoku_step_visitor *visit, void *context)
{
    const sudoku_step *step = &deducer->sink.step;
    for (; digits > 0; digits -= step->placed != NONE) {
        const sudoku_status status = sudoku_next_rated_step(deducer, ceiling);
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
        status =
            visit_rated_steps(&deducer, is_hint && empty > 0 ? 1 : empty, INT_MAX, visit, context);
    sudoku_free_chains(&deducer.chains);
    return status;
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

sudoku_status sudoku_grade_position(const sudoku_grid *placed, const sudoku_marks *marks,
                                    const sudoku_grid *solution, int ceiling, sudoku_grade *grade)
{
    *grade = (sudoku_grade){0, technique_name(NO_TECHNIQUE)};
    grading so_far = {grade, ceiling};
    sudoku_deducer deducer;
    start(&deducer, placed, marks, solution);
    const sudoku_status status =
        visit_rated_steps(&deducer, count_empty(&deducer.board), ceiling, keep_hardest, &so_far);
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

bool sudoku_is_on_ladder(sudoku_ladder ladder, sudoku_technique technique)
{
    if (ladder == PLAYER_LADDER)
        return technique != NO_TECHNIQUE && technique <= LAST_PLAYER_RUNG;
    return sudoku_height_of(technique) != NONE;
}

sudoku_status sudoku_needs(const sudoku_grid *placed, const sudoku_marks *marks,
                           sudoku_technique technique, bool *needs)
{
    sudoku_deducer deducer;
    start(&deducer, placed, marks, NULL);
    *needs =
        sudoku_is_on_ladder(PLAYER_LADDER, technique) && sudoku_path_needs(&deducer, technique);
    return has_failed(&deducer) ? SUDOKU_NO_MEMORY : SUDOKU_OK;
}

typedef struct {
    sudoku_technique technique;
    bool is_alone;
} watch;

static bool watch_for_others(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    watch *over = context;
    over->is_alone =
        step->technique == over->technique || sudoku_catalogue[step->technique].family <= BASIC;
    return over->is_alone;
}

sudoku_status sudoku_shows_only(const sudoku_grid *placed, const sudoku_marks *marks,
                                const sudoku_grid *solution, sudoku_technique technique, bool *only)
{
    const sudoku_question question = {
        .placed = placed, .marks = marks, .solution = solution, .ladder = PLAYER_LADDER};
    watch over = {technique, true};
    const sudoku_status status = sudoku_answer(&question, watch_for_others, &over);
    *only = over.is_alone;
    return status;
}
