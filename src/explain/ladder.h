/* explain/ladder.h: the orders in which techniques are tried, and the search for the next step. */
#ifndef SUDOKU_EXPLAIN_LADDER_H
#define SUDOKU_EXPLAIN_LADDER_H

#include "explain/chains/chains.h"
#include "explain/finder.h"

/* A technique, and how to look for it. */
typedef struct {
    sudoku_technique technique; /* the easiest, if the search finds several */
    sudoku_finder *find;        /* NULL for the chains of chains/ */
    int variant;                /* for the finder; or the method of those chains */
} sudoku_rung;

/* A position on its way to the solution. */
typedef struct {
    sudoku_board board;
    bool is_unique;        /* the placed digits alone have one solution */
    sudoku_technique only; /* if any, the one of a rung's several that the sink's visitor wants */
    sudoku_rung rung;      /* the one that was tried last */
    sudoku_sink sink;
    sudoku_chains chains;
} sudoku_deducer;

/* The rung that gives a technique's steps: on this ladder if it has one, and else on the other. */
sudoku_rung sudoku_rung_of(sudoku_ladder ladder, sudoku_technique technique);

/* Runs a rung's search into the deducer's sink, and returns whether it stopped at a step. */
bool sudoku_try_rung(sudoku_deducer *deducer, sudoku_rung rung);

/* The same for some rungs of the players' ladder, up to the first that stops at a step. */
bool sudoku_try_player_rungs(sudoku_deducer *deducer, sudoku_technique first,
                             sudoku_technique last);

static inline bool has_failed(const sudoku_deducer *deducer)
{
    return deducer->sink.failed || deducer->chains.failed;
}

/* Leaves the rating ladder's next step in the sink, for a board with an empty cell. A step that
 * would be rated above the ceiling may get only a technique and a rating. */
sudoku_status sudoku_next_rated_step(sudoku_deducer *deducer, int ceiling);

#endif
