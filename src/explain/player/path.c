#include "explain/player/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "explain/inference.h"

int sudoku_step_size(const sudoku_step *step)
{
    int size = count_cells(cells_of_pattern(&step->pattern));
    for (int i = 0; i < step->aic.length; i++)
        size += count_options(step->aic.links[i].from | step->aic.links[i].to);
    return size;
}

/* How many candidates go with a step, and with the singles that follow. */
static int gain_of(const sudoku_board *board, const sudoku_step *step)
{
    sudoku_board after = *board;
    take_step(&after, step);
    sudoku_fill_singles(&after, ALL_SINGLES);
    return count_candidates(board) - count_candidates(&after);
}

bool sudoku_weigh_step(const sudoku_board *board, const sudoku_step *step, void *context)
{
    sudoku_chooser *chooser = context;
    const size_t slot = hash_bytes(&step->removed, sizeof step->removed) % REMEMBERED_GAINS;
    if (memcmp(&chooser->known[slot].removed, &step->removed, sizeof step->removed) != 0) {
        chooser->known[slot].removed = step->removed;
        chooser->known[slot].gain = gain_of(board, step);
    }
    const int gain = chooser->known[slot].gain;
    if (!chooser->has_step || gain > chooser->gain ||
        (gain == chooser->gain && sudoku_step_size(step) < sudoku_step_size(&chooser->best))) {
        chooser->has_step = true;
        chooser->gain = gain;
        chooser->best = *step;
    }
    return true;
}

/* A step beyond singles. */
typedef struct {
    sudoku_step step;
    sudoku_proof *proof; /* the step's, which the path owns */
    sudoku_board found_on;
    bool is_kept;
    bool is_used; /* by the latest replay */
} move;

typedef struct {
    move *moves;
    size_t capacity;
    int count;
    int goal; /* the path ends once no more cells than this are empty */
} path;

/* Leaves the best step of a rung in the sink, if the rung has any. */
static bool choose_step(sudoku_deducer *deducer, sudoku_technique technique)
{
    sudoku_chooser chooser = {0};
    deducer->sink.visit = sudoku_weigh_step;
    deducer->sink.context = &chooser;
    sudoku_try_player_rungs(deducer, technique, technique);
    deducer->sink.visit = NULL;
    deducer->sink.context = NULL;
    if (chooser.has_step)
        deducer->sink.step = chooser.best;
    return chooser.has_step;
}

/* Leaves the next step in the sink, for a board without singles. */
static sudoku_status find_move(sudoku_deducer *deducer)
{
    for (sudoku_technique technique = POINTING; technique <= LAST_PLAYER_RUNG; technique++)
        if (choose_step(deducer, technique))
            return has_failed(deducer) ? SUDOKU_NO_MEMORY : SUDOKU_OK;
    return sudoku_next_rated_step(deducer, INT_MAX);
}

static sudoku_status find_moves(sudoku_deducer *deducer, path *way)
{
    sudoku_board *board = &deducer->board;
    for (sudoku_fill_singles(board, ALL_SINGLES); count_empty(board) > way->goal;
         sudoku_fill_singles(board, ALL_SINGLES)) {
        move *moves =
            sudoku_room_for(way->moves, (size_t)way->count + 1, &way->capacity, sizeof *moves);
        if (moves == NULL)
            return SUDOKU_NO_MEMORY;
        way->moves = moves;
        const sudoku_status status = find_move(deducer);
        if (status != SUDOKU_OK)
            return status;
        sudoku_step *step = &deducer->sink.step;
        sudoku_infer(board, step);
        way->moves[way->count++] = (move){*step, deducer->chains.proof, *board, true, true};
        deducer->chains.proof = NULL;
        take_step(board, step);
    }
    return SUDOKU_OK;
}

/* Gives a move's step as it is on a board with more candidates, if it holds there. */
static bool restate(const move *made, const sudoku_board *board, sudoku_step *step)
{
    if (!made->is_kept || !sudoku_step_holds(board, &made->step, &made->found_on))
        return false;
    *step = made->step;
    return sudoku_infer(board, step);
}

/* Whether the goal is reached without a move, by those later ones that still hold. All the moves
 * before it must still be kept. */
static bool can_do_without(path *way, int skipped)
{
    sudoku_board board = way->moves[skipped].found_on;
    way->moves[skipped].is_used = false;
    for (int i = skipped + 1; i < way->count; i++) {
        sudoku_step step;
        way->moves[i].is_used = restate(&way->moves[i], &board, &step);
        if (way->moves[i].is_used) {
            take_step(&board, &step);
            sudoku_fill_singles(&board, ALL_SINGLES);
        }
    }
    return count_empty(&board) <= way->goal;
}

/* Leaving out an early move only leaves more candidates, so a later one that was found to be
 * needed stays so. One pass from the end is therefore enough. */
static void prune(path *way)
{
    for (int skipped = way->count - 2; skipped >= 0; skipped--)
        if (can_do_without(way, skipped))
            for (int i = skipped; i < way->count; i++)
                way->moves[i].is_kept = way->moves[i].is_used;
}

static void tell(sudoku_deducer *deducer, const path *way, sudoku_step_visitor *visit,
                 void *context)
{
    sudoku_board *board = &deducer->board;
    sudoku_step *step = &deducer->sink.step;
    for (int next = 0; count_empty(board) > way->goal; take_step(board, step)) {
        bool has_step = sudoku_try_player_rungs(deducer, LAST_CELL, NAKED_SINGLE);
        while (!has_step && next < way->count)
            has_step = restate(&way->moves[next++], board, step);
        if (!has_step || !visit(board, step, context))
            return;
    }
}

sudoku_status sudoku_visit_path(sudoku_deducer *deducer, bool one_digit, sudoku_step_visitor *visit,
                                void *context)
{
    const sudoku_board start = deducer->board;
    path way = {.goal = one_digit && count_empty(&start) > 0 ? count_empty(&start) - 1 : 0};
    const sudoku_status status = find_moves(deducer, &way);
    if (status == SUDOKU_OK) {
        prune(&way);
        deducer->board = start;
        tell(deducer, &way, visit, context);
    }
    for (int i = 0; i < way.count; i++)
        sudoku_free_proof(way.moves[i].proof);
    free(way.moves);
    return status;
}

/* Takes any step of a rung. In whatever order the rungs before the rectangles are used, they get
 * stuck on the same board. But another step can spoil a rectangle, so from there on this takes the
 * steps that a path takes, and agrees with it. */
static bool take_any_step(sudoku_deducer *deducer, sudoku_technique technique)
{
    const bool found = technique < UNIQUE_RECTANGLE
                           ? sudoku_try_player_rungs(deducer, technique, technique)
                           : choose_step(deducer, technique);
    if (found)
        take_step(&deducer->board, &deducer->sink.step);
    return found;
}

bool sudoku_path_needs(sudoku_deducer *deducer, sudoku_technique technique)
{
    const bool of_singles = technique <= NAKED_SINGLE;
    bool is_used = false;
    for (;;) {
        if (!of_singles)
            sudoku_fill_singles(&deducer->board, ALL_SINGLES);
        if (count_empty(&deducer->board) == 0)
            return is_used;
        sudoku_technique rung = of_singles ? LAST_CELL : POINTING;
        while (rung <= technique && !take_any_step(deducer, rung))
            rung++;
        if (rung > technique)
            return false;
        is_used = is_used || rung == technique;
    }
}
