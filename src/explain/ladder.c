#include "explain/ladder.h"

/* Each step comes from the first rung that has one, even if a later rung has a cheaper one. The
 * least rating never falls from one rung to the next. */
static const sudoku_rung rating_ladder[] = {
    {LAST_CELL, sudoku_last_cell, 0},
    {HIDDEN_SINGLE, sudoku_hidden_single, 0},
    {DIRECT_POINTING, sudoku_direct_intersection, IN_BOXES},
    {DIRECT_CLAIMING, sudoku_direct_intersection, IN_LINES},
    {DIRECT_HIDDEN_PAIR, sudoku_direct_hidden_subset, 2},
    {NAKED_SINGLE, sudoku_naked_single, 0},
    {DIRECT_HIDDEN_TRIPLE, sudoku_direct_hidden_subset, 3},
    {POINTING, sudoku_intersection, IN_BOXES},
    {CLAIMING, sudoku_intersection, IN_LINES},
    {NAKED_PAIR, sudoku_naked_subset, 2},
    {X_WING, sudoku_fish, 2},
    {HIDDEN_PAIR, sudoku_hidden_subset, 2},
    {NAKED_TRIPLE, sudoku_naked_subset, 3},
    {SWORDFISH, sudoku_fish, 3},
    {HIDDEN_TRIPLE, sudoku_hidden_subset, 3},
    {XY_WING, sudoku_wing, 2},
    {XYZ_WING, sudoku_wing, 3},
    {UNIQUE_RECTANGLE, sudoku_unique_loop, CELLS},
    {NAKED_QUAD, sudoku_naked_subset, 4},
    {JELLYFISH, sudoku_fish, 4},
    {HIDDEN_QUAD, sudoku_hidden_subset, 4},
    {BIVALUE_UNIVERSAL_GRAVE, sudoku_grave, 0},
    {ALIGNED_PAIR_EXCLUSION, sudoku_aligned_exclusion, 2},
    {X_CYCLE, NULL, SIMPLE},
    {ALIGNED_TRIPLET_EXCLUSION, sudoku_aligned_exclusion, 3},
    {NISHIO_CHAIN, NULL, NISHIO},
    {CELL_CHAIN, NULL, STATIC},
    {DYNAMIC_CHAIN, NULL, DYNAMIC},
    {DYNAMIC_PLUS_CHAIN, NULL, PLUS},
};

enum { RATING_RUNGS = sizeof rating_ladder / sizeof *rating_ladder };

sudoku_rung sudoku_rating_rung(int height)
{
    if (height < RATING_RUNGS)
        return rating_ladder[height];
    return (sudoku_rung){NESTED_CHAIN, NULL, NESTED_2 + height - RATING_RUNGS};
}

/* Each level of nesting costs half a point. */
static int least_rating(const sudoku_rung *rung)
{
    const int depth = rung->technique == NESTED_CHAIN ? rung->variant - NESTED_2 : 0;
    return sudoku_catalogue[rung->technique].least + 5 * depth;
}

bool sudoku_try_rung(sudoku_deducer *deducer, const sudoku_rung *rung)
{
    sudoku_sink *sink = &deducer->sink;
    sink->technique = rung->technique;
    if (!deducer->is_unique && sudoku_catalogue[rung->technique].family == UNIQUENESS)
        return false;
    if (rung->find != NULL)
        return rung->find(&deducer->board, rung->variant, sink);
    return sudoku_find_chain(&deducer->chains, &deducer->board, rung->variant, &sink->step) &&
           report(&deducer->board, sink);
}

sudoku_status sudoku_next_rated_step(sudoku_deducer *deducer, int ceiling)
{
    deducer->sink.visit = NULL;
    for (int height = 0; !has_failed(deducer); height++) {
        const sudoku_rung rung = sudoku_rating_rung(height);
        if (least_rating(&rung) > ceiling) {
            sudoku_step *step = start_step(&deducer->sink.step, (sudoku_pattern){0});
            step->technique = rung.technique;
            step->rating = least_rating(&rung);
            return SUDOKU_OK;
        }
        if (sudoku_try_rung(deducer, &rung))
            return SUDOKU_OK;
    }
    return SUDOKU_NO_MEMORY;
}
