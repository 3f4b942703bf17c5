#include "explain/ladder.h"

/* Each step comes from the first rung that has one, even if a later rung has a cheaper one. The
 * least rating never falls from one rung to the next. */
static const sudoku_rung rating_ladder[] = {
    {LAST_CELL, sudoku_last_cell, 0},
    {HIDDEN_SINGLE, sudoku_hidden_single, 0},
    {DIRECT_POINTING, sudoku_intersection, IN_BOXES},
    {DIRECT_CLAIMING, sudoku_intersection, IN_LINES},
    {DIRECT_HIDDEN_PAIR, sudoku_hidden_subset, 2},
    {NAKED_SINGLE, sudoku_naked_single, 0},
    {DIRECT_HIDDEN_TRIPLE, sudoku_hidden_subset, 3},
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

/* A rung for each technique, in the order of their enum. */
static const sudoku_rung player_ladder[LAST_PLAYER_RUNG] = {
    {LAST_CELL, sudoku_last_cell, 0},
    {HIDDEN_SINGLE, sudoku_hidden_single, 0},
    {NAKED_SINGLE, sudoku_naked_single, 0},
    {POINTING, sudoku_intersection, IN_BOXES},
    {CLAIMING, sudoku_intersection, IN_LINES},
    {NAKED_PAIR, sudoku_naked_subset, 2},
    {HIDDEN_PAIR, sudoku_hidden_subset, 2},
    {NAKED_TRIPLE, sudoku_naked_subset, 3},
    {HIDDEN_TRIPLE, sudoku_hidden_subset, 3},
    {NAKED_QUAD, sudoku_naked_subset, 4},
    {HIDDEN_QUAD, sudoku_hidden_subset, 4},
    {X_WING, sudoku_fish, 2},
    {SKYSCRAPER, sudoku_alternating_chain, SKYSCRAPER},
    {TWO_STRING_KITE, sudoku_alternating_chain, TWO_STRING_KITE},
    {TURBOT_FISH, sudoku_alternating_chain, TURBOT_FISH},
    {EMPTY_RECTANGLE, sudoku_alternating_chain, EMPTY_RECTANGLE},
    {XY_WING, sudoku_alternating_chain, XY_WING},
    {W_WING, sudoku_alternating_chain, W_WING},
    {XYZ_WING, sudoku_wing, 3},
    {SWORDFISH, sudoku_fish, 3},
    {REMOTE_PAIR, sudoku_alternating_chain, REMOTE_PAIR},
    {UNIQUE_RECTANGLE, sudoku_rectangle, UNIQUE_RECTANGLE},
    {HIDDEN_RECTANGLE, sudoku_rectangle, HIDDEN_RECTANGLE},
    {BIVALUE_UNIVERSAL_GRAVE, sudoku_grave, 0},
    {FINNED_X_WING, sudoku_finned_fish, 2},
    {JELLYFISH, sudoku_fish, 4},
    {FINNED_SWORDFISH, sudoku_finned_fish, 3},
    {FINNED_JELLYFISH, sudoku_finned_fish, 4},
    {SIMPLE_COLOURING, sudoku_simple_colouring, 0},
    {X_CHAIN, sudoku_alternating_chain, X_CHAIN},
    {XY_CHAIN, sudoku_alternating_chain, XY_CHAIN},
    {SUE_DE_COQ, sudoku_sue_de_coq, 0},
    {AIC, sudoku_alternating_chain, AIC},
    {ALS_XZ, sudoku_almost_locked_sets, ALS_XZ},
    {ALS_XY_WING, sudoku_almost_locked_sets, ALS_XY_WING},
};

enum { RATING_RUNGS = sizeof rating_ladder / sizeof *rating_ladder };

/* The rungs of the rating ladder, from 0 up. It has no end: chains nest ever deeper, and enough
 * nested assumptions refute any wrong candidate, so there is always a step. */
static sudoku_rung rating_rung(int height)
{
    if (height < RATING_RUNGS)
        return rating_ladder[height];
    return (sudoku_rung){NESTED_CHAIN, NULL, NESTED_2 + height - RATING_RUNGS};
}

/* The technique that names the rung on which another is found. */
static sudoku_technique head_of(sudoku_technique technique)
{
    switch (technique) {
    case UNIQUE_LOOP:
        return UNIQUE_RECTANGLE;
    case Y_CYCLE:
    case MIXED_CYCLE:
    case X_CHAIN:
    case FORCING_CHAIN:
        return X_CYCLE;
    case REGION_CHAIN:
        return CELL_CHAIN;
    default:
        return technique;
    }
}

sudoku_rung sudoku_rung_of(sudoku_ladder ladder, sudoku_technique technique)
{
    if (ladder == RATING_LADDER || !is_on_player_ladder(technique))
        for (int height = 0; height <= RATING_RUNGS; height++)
            if (rating_rung(height).technique == head_of(technique))
                return rating_rung(height);
    return player_ladder[technique - LAST_CELL];
}

/* Each level of nesting costs half a point. */
static int least_rating(sudoku_rung rung)
{
    const int depth = rung.technique == NESTED_CHAIN ? rung.variant - NESTED_2 : 0;
    return sudoku_catalogue[rung.technique].least + 5 * depth;
}

bool sudoku_try_rung(sudoku_deducer *deducer, sudoku_rung rung)
{
    sudoku_sink *sink = &deducer->sink;
    deducer->rung = rung;
    sink->technique = rung.technique;
    if (!deducer->is_unique && sudoku_catalogue[rung.technique].family == UNIQUENESS)
        return false;
    if (rung.find != NULL)
        return rung.find(&deducer->board, rung.variant, sink);
    if (sink->visit != NULL)
        return sudoku_visit_chains(&deducer->chains, &deducer->board, rung.variant, deducer->only,
                                   sink);
    return sudoku_find_chain(&deducer->chains, &deducer->board, rung.variant, &sink->step) &&
           report_step(&deducer->board, sink);
}

bool sudoku_try_player_rungs(sudoku_deducer *deducer, sudoku_technique first, sudoku_technique last)
{
    for (sudoku_technique technique = first; technique <= last; technique++)
        if (sudoku_try_rung(deducer, player_ladder[technique - LAST_CELL]))
            return true;
    return false;
}

sudoku_status sudoku_next_rated_step(sudoku_deducer *deducer, int ceiling)
{
    deducer->sink.visit = NULL;
    for (int height = 0; !has_failed(deducer); height++) {
        const sudoku_rung rung = rating_rung(height);
        if (least_rating(rung) > ceiling) {
            sudoku_step *step = start_step(&deducer->sink.step, (sudoku_pattern){0});
            step->technique = rung.technique;
            step->rating = least_rating(rung);
            return SUDOKU_OK;
        }
        if (sudoku_try_rung(deducer, rung))
            return SUDOKU_OK;
    }
    return SUDOKU_NO_MEMORY;
}
