#include "explain/listing.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "explain/inference.h"
#include "explain/player/opening.h"

typedef struct {
    uint64_t hash; /* of its result */
    int size, serial;
    sudoku_step step;
} entry;

typedef struct {
    sudoku_technique technique;
    sudoku_ladder ladder;
    bool only_next;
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
    return a->hash == b->hash && a->step.placed == b->step.placed &&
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
    /* A proof does not outlast its visit. Such steps come in order, and each once. */
    if (step->proof != NULL)
        return list->visit(board, step, list->context) && !list->only_next;
    entry added = {.size = sudoku_step_size(step), .serial = (int)list->count, .step = *step};
    if (list->ladder == PLAYER_LADDER && step->pattern.argument == NAKED_SET)
        sudoku_infer(board, &added.step);
    added.hash = hash_candidates(&added.step.removed);
    add_entry(list, &added);
    return !list->failed;
}

static void visit_entries(const listing *list, const sudoku_board *board)
{
    qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    if (list->only_next && list->ladder == PLAYER_LADDER && list->entries[0].step.placed == NONE) {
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

/* The rung that has the ladder's next step, which is left in the sink. */
static sudoku_rung easiest_rung(sudoku_deducer *deducer, sudoku_ladder ladder)
{
    for (sudoku_technique technique = LAST_CELL;
         ladder == PLAYER_LADDER && technique <= LAST_PLAYER_RUNG; technique++)
        if (sudoku_try_rung(deducer, sudoku_player_rung(technique)))
            return sudoku_player_rung(technique);
    int height = 0;
    while (!sudoku_try_rung(deducer, sudoku_rating_rung(height)) && !has_failed(deducer))
        height++;
    return sudoku_rating_rung(height);
}

sudoku_status sudoku_list_steps(sudoku_deducer *deducer, sudoku_ladder ladder,
                                sudoku_technique technique, bool only_next,
                                sudoku_step_visitor *visit, void *context)
{
    if (count_empty(&deducer->board) == 0)
        return SUDOKU_OK;
    sudoku_sink *sink = &deducer->sink;
    const bool is_named = technique != NO_TECHNIQUE;
    sudoku_rung rung = is_named ? sudoku_rung_of(ladder, technique) : easiest_rung(deducer, ladder);
    if (has_failed(deducer))
        return SUDOKU_NO_MEMORY;

    listing list = {.technique = is_named ? technique : sink->step.technique,
                    .ladder = ladder,
                    .only_next = only_next,
                    .visit = visit,
                    .context = context};
    *sink = (sudoku_sink){.visit = collect, .context = &list, .any_size = true};
    deducer->only = list.technique;
    sudoku_try_rung(deducer, rung);
    /* The scale has four levels of nested chains under one name. */
    while (technique == NESTED_CHAIN && !list.has_any && rung.variant < NESTED_5) {
        rung.variant++;
        sudoku_try_rung(deducer, rung);
    }
    sink->context = NULL;
    const bool failed = list.failed || has_failed(deducer);
    if (!failed && list.count > 0)
        visit_entries(&list, &deducer->board);
    free(list.entries);
    return failed ? SUDOKU_NO_MEMORY : SUDOKU_OK;
}
