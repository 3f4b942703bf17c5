#include "explain/explain.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "explain/ladder.h"
#include "explain/player/path.h"
#include "solve/engine.h"

/* The caller frees the deducer's chains. */
static void start(sudoku_deducer *deducer, const sudoku_grid *placed, const sudoku_marks *marks,
                  const sudoku_grid *solution)
{
    *deducer = (sudoku_deducer){.chains.solution = solution};
    sudoku_pencil_in(&deducer->board, placed, marks);
    deducer->is_unique =
        marks == NULL || sudoku_count_position(ENGINE_PORTABLE, placed, NULL, 2) == 1;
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

/* A step in the list of all that a technique has. */
typedef struct {
    int size, serial;
    sudoku_step step;
} entry;

typedef struct {
    sudoku_technique technique;
    bool is_players, only_next;
    sudoku_step_visitor *visit;
    void *context;

    entry *entries;
    size_t count, capacity;
    bool has_any, failed;
} listing;

static int compare_entries(const void *first, const void *second)
{
    const entry *a = first, *b = second;
    if (a->step.rating != b->step.rating)
        return a->step.rating - b->step.rating;
    return a->size != b->size ? a->size - b->size : a->serial - b->serial;
}

static bool have_same_result(const entry *a, const entry *b)
{
    return a->step.placed == b->step.placed &&
           memcmp(&a->step.removed, &b->step.removed, sizeof a->step.removed) == 0;
}

static void add_entry(listing *list, const entry *added)
{
    for (size_t i = 0; i < list->count; i++) {
        if (!have_same_result(&list->entries[i], added))
            continue;
        if (compare_entries(added, &list->entries[i]) < 0)
            list->entries[i] = *added;
        return;
    }
    entry *entries =
        sudoku_room_for(list->entries, list->count + 1, &list->capacity, sizeof *entries);
    list->failed = entries == NULL;
    if (list->failed)
        return;
    list->entries = entries;
    list->entries[list->count++] = *added;
}

static bool collect(const sudoku_board *board, const sudoku_step *step, void *context)
{
    listing *list = context;
    if (step->technique != list->technique)
        return true;
    list->has_any = true;
    /* A proof is freed after its visit, so it is passed on now. Chains come sorted and unique. */
    if (step->proof != NULL)
        return list->visit(board, step, list->context) && !list->only_next;
    entry added = {.size = sudoku_step_size(step), .serial = (int)list->count, .step = *step};
    if (list->is_players && step->pattern.argument == NAKED_SET)
        sudoku_infer(board, &added.step);
    add_entry(list, &added);
    return !list->failed;
}

static void visit_entries(const listing *list, const sudoku_board *board)
{
    qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    if (list->only_next && list->is_players && list->entries[0].step.placed == NONE) {
        sudoku_chooser chooser = {0};
        for (size_t i = 0; i < list->count; i++)
            sudoku_weigh_step(board, &list->entries[i].step, &chooser);
        list->visit(board, &chooser.best, list->context);
        return;
    }
    for (size_t i = 0; i < (list->only_next ? 1 : list->count); i++)
        if (!list->visit(board, &list->entries[i].step, list->context))
            return;
}

static void collect_steps(sudoku_deducer *deducer, sudoku_rung rung, listing *list)
{
    deducer->sink = (sudoku_sink){.visit = collect, .context = list, .any_size = true};
    deducer->only = list->technique;
    sudoku_try_rung(deducer, rung);
    /* The scale has four levels of nested chains under one name. */
    while (list->technique == NESTED_CHAIN && !list->has_any && rung.variant < NESTED_5) {
        rung.variant++;
        sudoku_try_rung(deducer, rung);
    }
    deducer->sink.context = NULL;
}

/* Visits the steps that one technique has on the board, the easiest first, or only the one that the
 * ladder prefers. Of those with the same result, only the simplest counts. */
static sudoku_status list_steps(sudoku_deducer *deducer, const sudoku_question *question,
                                sudoku_step_visitor *visit, void *context)
{
    if (count_empty(&deducer->board) == 0)
        return SUDOKU_OK;
    const sudoku_ladder ladder = question->ladder;
    const sudoku_technique technique = question->technique;
    const bool is_named = technique != NO_TECHNIQUE;
    /* Without a name, the technique is that of the ladder's next step. */
    if (!is_named &&
        (ladder == RATING_LADDER || !sudoku_try_player_rungs(deducer, LAST_CELL, LAST_PLAYER_RUNG)))
        sudoku_next_rated_step(deducer, INT_MAX);
    if (has_failed(deducer))
        return SUDOKU_NO_MEMORY;

    listing list = {.technique = is_named ? technique : deducer->sink.step.technique,
                    .is_players = ladder == PLAYER_LADDER,
                    .only_next = question->want == WANT_NEXT_STEP,
                    .visit = visit,
                    .context = context};
    collect_steps(deducer, is_named ? sudoku_rung_of(ladder, technique) : deducer->rung, &list);
    /* The two ladders may mean more or less by one name. */
    if (!list.has_any && !has_failed(deducer) && is_on_player_ladder(technique)) {
        list.is_players = !list.is_players;
        collect_steps(deducer,
                      sudoku_rung_of(list.is_players ? PLAYER_LADDER : RATING_LADDER, technique),
                      &list);
    }
    const bool failed = list.failed || has_failed(deducer);
    if (!failed && list.count > 0)
        visit_entries(&list, &deducer->board);
    free(list.entries);
    return failed ? SUDOKU_NO_MEMORY : SUDOKU_OK;
}

sudoku_status sudoku_find_steps(const sudoku_question *question, sudoku_step_visitor *visit,
                                void *context)
{
    sudoku_deducer deducer;
    start(&deducer, question->placed, question->marks, question->solution);
    deducer.chains.wants_proofs = true;
    const bool is_hint = question->want == WANT_HINT;
    const int empty = count_empty(&deducer.board);
    sudoku_status status;
    if (question->want == WANT_NEXT_STEP || question->want == WANT_EVERY_STEP)
        status = list_steps(&deducer, question, visit, context);
    else if (question->ladder == PLAYER_LADDER)
        status = sudoku_visit_path(&deducer, is_hint, visit, context);
    else
        status = visit_rated_steps(&deducer, is_hint && empty > 0 ? 1 : empty, visit, context);
    sudoku_free_chains(&deducer.chains);
    return status;
}

/* The constraints of cells come first, then those of lines, and those of boxes last. So the singles
 * within a rating are those from some constraint on. */
static int first_constraint_within(int rating)
{
    if (rating >= sudoku_catalogue[NAKED_SINGLE].least)
        return ALL_SINGLES;
    if (rating >= sudoku_catalogue[HIDDEN_SINGLE].most)
        return house_constraint(FIRST_ROW, 0);
    return rating >= sudoku_catalogue[HIDDEN_SINGLE].least ? house_constraint(FIRST_BOX, 0)
                                                           : CONSTRAINTS;
}

static bool collect_removals(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    include_candidates(context, &step->removed);
    return true;
}

/* Returns whether it removed anything. */
static bool use_intersections(sudoku_board *board, int rating)
{
    if (rating < sudoku_catalogue[POINTING].least || count_empty(board) == 0)
        return false;
    candidate_set removed = {{0}};
    sudoku_sink sink = {.technique = POINTING, .visit = collect_removals, .context = &removed};
    sudoku_intersection(board, IN_BOXES, &sink);
    sink.technique = CLAIMING;
    if (rating >= sudoku_catalogue[CLAIMING].least)
        sudoku_intersection(board, IN_LINES, &sink);
    FOR_EACH_CANDIDATE (gone, &removed)
        strike(board, gone);
    return any_candidate(&removed);
}

/* Takes the easy steps that are rated no higher than `rating`, without describing them.
 *
 * Singles, pointing and claiming never spoil each other or a direct step: whatever one of them
 * would have done still gets done. So they lead to the same board in any order, and the harder
 * rungs of the rating ladder see only that board. Once a puzzle has earned their rating, it does
 * not matter which come first. */
static void take_shortcuts(sudoku_board *board, int rating)
{
    const int first = first_constraint_within(rating);
    do
        sudoku_fill_singles(board, first);
    while (use_intersections(board, rating));
}

/* Takes the rating ladder's steps until the grade is known. */
static sudoku_status find_grade(sudoku_deducer *deducer, int ceiling, sudoku_grade *grade)
{
    sudoku_board *board = &deducer->board;
    const sudoku_step *step = &deducer->sink.step;
    const int blanks = count_empty(board);
    while ((grade->left = count_empty(board)) > 0) {
        const sudoku_status status = sudoku_next_rated_step(deducer, ceiling);
        if (status != SUDOKU_OK)
            return status;
        grade->within = grade->rating;
        if (step->rating > grade->rating) {
            grade->rating = step->rating;
            grade->technique = technique_name(step->technique);
        }
        grade->diamond = grade->diamond != 0 ? grade->diamond : grade->rating;
        grade->pearl = grade->left == blanks ? grade->rating : grade->pearl;
        if (grade->rating > ceiling)
            break;
        take_step(board, step);
        take_shortcuts(board, grade->rating);
        /* This test is as slow as a dynamic chain, and after a nested one it seldom passes. */
        if ((step->technique == DYNAMIC_CHAIN || step->technique == DYNAMIC_PLUS_CHAIN) &&
            sudoku_is_surely_within(board, deducer->chains.solution, grade->rating))
            break;
    }
    return SUDOKU_OK;
}

sudoku_status sudoku_grade_position(const sudoku_grid *placed, const sudoku_marks *marks,
                                    const sudoku_grid *solution, int ceiling, sudoku_grade *grade)
{
    *grade = (sudoku_grade){.technique = technique_name(NO_TECHNIQUE)};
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
