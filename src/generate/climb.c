#include "generate/climb.h"

#include <stdlib.h>
#include <string.h>

#include "generate/dig.h"
#include "generate/distance.h"
#include "generate/neighbours.h"
#include "generate/pattern.h"

/* The tries that a climb may use. Only long ones reach the highest ratings. */
enum { EFFORT = 3000, LONG_EFFORT = 15000, LONG_EFFORT_RATING = 106 };

/* How long a climb goes on after a puzzle that fits but has fewer clues than it aims at. */
enum { PATIENCE_FOR_CLUES = 100 };

/* How long a run holds out for a puzzle whose path shows no technique but the one ordered. */
enum { PATIENCE_FOR_TECHNIQUE = 40000 };

/* A move measures at most this many puzzles: many quick moves get further than a thorough one. */
enum { MOST_MEASURED = 12 };

/* With more clues than this, other digits in their cells seldom leave a solution. */
enum { MOST_TO_REWRITE = 26 };

static const sudoku_distance unbeatable = {.violation = NO_VIOLATION};

enum { POOL_SIZE = 64, REMEMBERED = 8192 };

typedef struct {
    sudoku_grid puzzle, solution;
    sudoku_distance distance;
    int first_cell, moves; /* where the moves from it began, and how many have been made */
} pool_entry;

/* The best puzzles that a climb has met and can still move from. */
typedef struct {
    int size;
    pool_entry entries[POOL_SIZE]; /* the nearest last; among equals, the newest */
    uint32_t hashes[REMEMBERED];
} puzzle_pool;

/* Remembers a puzzle, and returns whether it is new. It forgets some, and may rarely be wrong. */
static bool remember(puzzle_pool *pool, const sudoku_grid *puzzle)
{
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (int cell = 0; cell < CELLS; cell++)
        hash = (hash ^ puzzle->cells[cell]) * 16777619U;
    uint32_t *const slot = &pool->hashes[(hash >> 16) % REMEMBERED];
    const bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

/* Twins are puzzles that singles lead to one position. They are so many that they would crowd out
 * all others, so a second one is let in only if it is nearer. */
static bool has_twin(const puzzle_pool *pool, const sudoku_distance *distance)
{
    for (int i = 0; i < pool->size && distance->fingerprint != 0; i++) {
        const sudoku_distance *other = &pool->entries[i].distance;
        if (other->fingerprint == distance->fingerprint && !is_nearer(distance, other))
            return true;
    }
    return false;
}

/* Adds an entry, unless one as near has its fingerprint. In a full pool the farthest makes room. */
static void add_to_pool(puzzle_pool *pool, const pool_entry *entry)
{
    if (has_twin(pool, &entry->distance))
        return;
    if (pool->size == POOL_SIZE) {
        pool->size--;
        memmove(pool->entries, pool->entries + 1, (size_t)pool->size * sizeof *entry);
    }
    int place = pool->size++;
    for (; place > 0 && is_nearer(&pool->entries[place - 1].distance, &entry->distance); place--)
        pool->entries[place] = pool->entries[place - 1];
    pool->entries[place] = *entry;
}

typedef struct {
    sudoku_engine engine;
    const sudoku_order *order;
    sudoku_random random;
    int aim; /* a number of clues in the range, drawn so that the puzzles of a run vary */

    sudoku_status status;
    uint64_t tries, most_tries;
    int best_rating;
    pool_entry nearest; /* of all so far */
    puzzle_pool pool;
    sudoku_neighbours *neighbours;
} climb;

static bool goes_on(const climb *state)
{
    return state->status == SUDOKU_OK && state->nearest.distance.violation != NO_VIOLATION &&
           state->tries < state->most_tries;
}

static void end_within(climb *state, uint64_t tries)
{
    if (state->tries < state->most_tries && tries < state->most_tries - state->tries)
        state->most_tries = state->tries + tries;
}

static void dig(climb *state, sudoku_grid *puzzle)
{
    sudoku_random random = {sudoku_random_next(&state->random)};
    if (state->status == SUDOKU_OK)
        state->status = sudoku_dig(state->engine, state->order->symmetry, puzzle, &random, 1);
}

/* Measures a puzzle and adds it to the pool. */
static sudoku_distance admit(climb *state, const sudoku_grid *puzzle)
{
    pool_entry entry = {.puzzle = *puzzle,
                        .first_cell = sudoku_random_below(&state->random, CELLS)};
    uint64_t count;
    sudoku_solve_each(state->engine, puzzle, 1, &entry.solution, &count);
    if (state->status == SUDOKU_OK)
        state->status =
            sudoku_measure(state->order, state->aim, puzzle, &entry.solution, &entry.distance);
    add_to_pool(&state->pool, &entry);

    state->tries += (uint64_t)entry.distance.tries;
    if (entry.distance.rating > state->best_rating)
        state->best_rating = entry.distance.rating;
    if (is_nearer(&entry.distance, &state->nearest.distance)) {
        state->nearest = entry;
        if (entry.distance.violation == SHORT_OF_AIM)
            end_within(state, PATIENCE_FOR_CLUES);
    }
    return entry.distance;
}

/* Ends a move: admits the `most` first new neighbours, but none after one that beats `to_beat`. */
static void admit_neighbours(climb *state, const sudoku_distance *to_beat, int most)
{
    const sudoku_order *order = state->order;
    state->tries++;
    for (size_t i = 0; i < state->neighbours->size && most > 0 && goes_on(state); i++) {
        sudoku_grid *puzzle = &state->neighbours->puzzles[i];
        if (!remember(&state->pool, puzzle))
            continue;
        most--;
        const int clues = sudoku_count_givens(puzzle);
        if (!order->has_clues || clues > order->max_clues)
            dig(state, puzzle);
        if (sudoku_count_givens(puzzle) < clues && !remember(&state->pool, puzzle))
            continue;
        const sudoku_distance distance = admit(state, puzzle);
        if (is_nearer(&distance, to_beat))
            return;
    }
}

/* Gives the pool a random minimal puzzle and, for the highest ratings, scattered ones. With a
 * pattern it gives one in that shape, if it finds any. */
static void start(climb *state)
{
    const sudoku_order *order = state->order;
    sudoku_grid grid;
    if (order->pattern != NULL) {
        if (sudoku_fill_pattern(state->engine, order->pattern, &state->random, &state->tries,
                                state->most_tries, &grid))
            admit(state, &grid);
        return;
    }
    sudoku_fill_grid(&state->random, &grid);
    dig(state, &grid);
    admit(state, &grid);

    const int scatterings = order->min_rating >= 98 ? 200 : order->min_rating >= 91 ? 50 : 0;
    for (int i = 0; i < scatterings && goes_on(state); i++) {
        sudoku_fill_grid(&state->random, &grid);
        sudoku_list_scatterings(state->engine, &grid, order->symmetry, &state->random,
                                state->neighbours);
        admit_neighbours(state, &unbeatable, MOST_MEASURED);
    }
}

static void add_givens(climb *state, const pool_entry *from)
{
    const sudoku_order *order = state->order;
    if (!order->has_clues || from->distance.violation >= TOO_EASY ||
        sudoku_count_givens(&from->puzzle) >= order->max_clues)
        return;
    sudoku_list_additions(&from->puzzle, &from->solution, order->symmetry, &state->random,
                          state->neighbours);
    /* Each added given makes a hard puzzle much easier, so it pays to compare several. */
    if (is_guided_by_hardness(order))
        admit_neighbours(state, &unbeatable, MOST_MEASURED);
    else
        admit_neighbours(state, &from->distance, CELLS);
}

static void rewrite_givens(climb *state, const pool_entry *from, int cell)
{
    if (from->puzzle.cells[cell] == 0)
        return;
    sudoku_list_rewritings(state->engine, &from->puzzle, cell, state->neighbours);
    admit_neighbours(state, &from->distance, MOST_MEASURED);
}

static void replace_givens(climb *state, const pool_entry *from, int cell)
{
    const sudoku_symmetry symmetry = state->order->symmetry;
    if (from->puzzle.cells[cell] == 0 || !sudoku_leads_group(&from->puzzle, cell, symmetry))
        return;
    sudoku_grid less = from->puzzle;
    sudoku_erase_group(&less, cell, symmetry);
    sudoku_list_completions(state->engine, &less, symmetry, &state->random, state->neighbours);
    admit_neighbours(state, &from->distance, MOST_MEASURED);
}

/* Makes the next move from the nearest puzzle. After its last move, a puzzle leaves the pool.
 *
 * The first move adds a group of givens. Then the moves go round the cells, and replace the group
 * of each. But where hardness is all that a puzzle lacks, they go round rewriting digits first, and
 * replace only a third of the groups: that keeps the pattern on which its hardness rests. A pattern
 * that was ordered is only rewritten. */
static void move(climb *state)
{
    pool_entry *const nearest = &state->pool.entries[state->pool.size - 1];
    const pool_entry from = *nearest;
    const bool is_fixed = state->order->pattern != NULL;
    const bool keeps_pattern = !is_fixed && is_guided_by_hardness(state->order) &&
                               from.distance.violation != TOO_MANY_CLUES &&
                               from.distance.violation != TOO_FEW_CLUES &&
                               sudoku_count_givens(&from.puzzle) <= MOST_TO_REWRITE;
    nearest->moves++;
    if (from.moves == (keeps_pattern ? CELLS + CELLS / 3 : CELLS))
        state->pool.size--;

    const int cell = (from.first_cell + from.moves) % CELLS;
    if (from.moves == 0)
        add_givens(state, &from);
    else if ((is_fixed || keeps_pattern) && from.moves <= CELLS)
        rewrite_givens(state, &from, cell);
    else
        replace_givens(state, &from, cell);
}

/* In a search for a technique, similar puzzles often score alike. So the climb restarts from a
 * random puzzle half the time, unless a sparse pattern makes those dear. */
static bool restarts_at_random(climb *state)
{
    return state->order->technique != NO_TECHNIQUE &&
           (state->order->pattern == NULL || state->order->max_clues > MOST_TO_REWRITE) &&
           state->nearest.distance.violation != TOO_MANY_CLUES &&
           !is_guided_by_hardness(state->order) && sudoku_random_below(&state->random, 2) == 0;
}

/* A climb that hardness guides may fail without having rated any puzzle. This rates the nearest, so
 * that the run can report how far it got. */
static void rate_nearest(climb *state)
{
    const pool_entry *nearest = &state->nearest;
    sudoku_order any = {.max_rating = rating_ceiling(state->order)};
    sudoku_distance distance;
    state->status = sudoku_measure(&any, 0, &nearest->puzzle, &nearest->solution, &distance);
    state->tries += (uint64_t)distance.tries;
    state->best_rating = distance.rating;
}

static uint64_t patience_for_technique(const sudoku_order *order)
{
    const uint64_t half = tries_allowed(order) / 2;
    return half < PATIENCE_FOR_TECHNIQUE ? half : PATIENCE_FOR_TECHNIQUE;
}

static int draw_aim(const sudoku_order *order, sudoku_random *random)
{
    if (!order->has_clues)
        return 0;
    /* A range without a top is not a wish for grids that are nearly full. */
    const int near = order->min_clues + DIGITS < CELLS ? order->min_clues + DIGITS : CELLS - 1;
    const int most = order->max_clues < CELLS ? order->max_clues : near;
    int aim = order->min_clues;
    if (aim < most)
        aim += sudoku_random_below(random, most - aim + 1);
    while (!sudoku_groups_make(aim, order->symmetry))
        aim--;
    return aim;
}

static sudoku_status make_attempt(sudoku_engine engine, const sudoku_order *order,
                                  sudoku_random random, sudoku_attempt *attempt)
{
    climb state = {
        .engine = engine,
        .order = order,
        .random = random,
        .most_tries = order->min_rating >= LONG_EFFORT_RATING ? LONG_EFFORT : EFFORT,
        .nearest = {.distance = {.violation = TOO_MANY_CLUES, .amount = CELLS}},
        .neighbours = malloc(sizeof *state.neighbours),
    };
    if (state.neighbours == NULL)
        return SUDOKU_NO_MEMORY;
    state.aim = draw_aim(order, &state.random);
    end_within(&state, tries_allowed(order));
    while (goes_on(&state))
        if (state.pool.size == 0 || restarts_at_random(&state))
            start(&state);
        else
            move(&state);
    free(state.neighbours);
    if (state.status == SUDOKU_OK && state.best_rating == 0 && state.nearest.distance.hardness != 0)
        rate_nearest(&state);

    const bool settles = state.nearest.distance.violation == OTHER_TECHNIQUES;
    *attempt = (sudoku_attempt){.fits = fits_order(&state.nearest.distance),
                                .waits_for = settles ? patience_for_technique(order) : 0,
                                .puzzle = state.nearest.puzzle,
                                .solution = state.nearest.solution,
                                .rating = state.nearest.distance.rating,
                                .best_rating = state.best_rating,
                                .tries = state.tries};
    return state.status;
}

sudoku_status sudoku_climb(sudoku_engine engine, const sudoku_order *order, uint64_t number,
                           sudoku_attempt *attempt)
{
    sudoku_order possible = *order;
    if (needs_only_last_cells(order) && !order->has_clues) {
        possible.has_clues = true;
        possible.min_clues = FEWEST_CLUES_FOR_LAST_CELLS;
        possible.max_clues = FEWEST_CLUES_FOR_LAST_CELLS + DIGITS;
    }
    /* Plain backtracking would take minutes over a single move among few clues. */
    return make_attempt(engine != ENGINE_BACKTRACK ? engine : ENGINE_PORTABLE, &possible,
                        sudoku_random_stream(sudoku_seed_of(order), number), attempt);
}
