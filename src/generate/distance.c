#include "generate/distance.h"

#include "explain/explain.h"
#include "explain/ladder.h"
#include "generate/hardness.h"

enum { MOST_ROOM = 3 };

/* What the rungs up to a technique make of a puzzle, when the lowest that has a step goes first.
 *
 * For some techniques, only one puzzle in a million needs them. These figures show a search how
 * near it has come: first there is room for the technique's pattern, then it appears, then it
 * outlasts ever more of the easier rungs, and then its step leads ever further. */
typedef struct {
    sudoku_technique reached; /* the highest rung that was tried */
    /* The highest rung that had to be used while the technique had a step too, or NO_TECHNIQUE.
     * This is the technique itself if it had to be used. */
    sudoku_technique seen_at;
    int cells_left;       /* empty, when none of the rungs has a step */
    int room;             /* up to MOST_ROOM: how well that board suits a quad, or a large fish */
    uint32_t fingerprint; /* of the board that singles lead to; 0 for a full one */
} ladder_trial;

/* Takes a step of the lowest rung up to the technique that has one. Returns false if none has. */
static bool advance(sudoku_deducer *deducer, sudoku_technique lowest, sudoku_technique technique,
                    ladder_trial *trial)
{
    for (sudoku_technique rung = lowest; rung <= technique; rung++) {
        const bool is_new = rung > trial->reached;
        if (is_new)
            trial->reached = rung;
        if (!sudoku_try_player_rungs(deducer, rung, rung))
            continue;
        const sudoku_step step = deducer->sink.step;
        if (rung == technique || (is_new && sudoku_try_player_rungs(deducer, technique, technique)))
            trial->seen_at = rung;
        take_step(&deducer->board, &step);
        return true;
    }
    return false;
}

/* A quad needs a nearly empty house, and a large fish a digit that is hardly placed. */
static int room_for(sudoku_technique technique, const sudoku_board *board)
{
    int room = 0;
    if (technique == NAKED_QUAD || technique == HIDDEN_QUAD)
        for (int house = 0; house < HOUSES; house++)
            room += board->vacancies[house] == 9;
    if (technique == SWORDFISH || technique == JELLYFISH || technique == FINNED_JELLYFISH) {
        int placed[DIGITS + 1] = {0};
        for (int cell = 0; cell < CELLS; cell++)
            placed[board->grid.cells[cell]]++;
        for (int digit = 1; digit <= DIGITS; digit++)
            room += placed[digit] < 2 ? 2 - placed[digit] : 0;
    }
    return room < MOST_ROOM ? room : MOST_ROOM;
}

static uint32_t fingerprint_of(const sudoku_board *board)
{
    uint32_t sum = 0;
    for (int cell = 0; cell < CELLS; cell++)
        sum = 31 * sum + board->options[cell];
    return sum;
}

static sudoku_status try_ladder(const sudoku_grid *puzzle, sudoku_technique technique,
                                ladder_trial *trial)
{
    sudoku_deducer deducer = {.is_unique = true};
    sudoku_board *board = &deducer.board;
    sudoku_pencil_in(board, puzzle, NULL);
    *trial = (ladder_trial){.reached = NO_TECHNIQUE, .seen_at = NO_TECHNIQUE};
    if (sudoku_catalogue[technique].family == SINGLE) {
        while (count_empty(board) > 0 && advance(&deducer, LAST_CELL, technique, trial))
            continue;
    } else {
        sudoku_fill_singles(board, ALL_SINGLES);
        trial->fingerprint = fingerprint_of(board);
        while (count_empty(board) > 0 && advance(&deducer, POINTING, technique, trial))
            sudoku_fill_singles(board, ALL_SINGLES);
    }
    trial->cells_left = count_empty(board);
    trial->room = room_for(technique, board);
    return has_failed(&deducer) ? SUDOKU_NO_MEMORY : SUDOKU_OK;
}

typedef struct {
    const sudoku_order *order;
    const sudoku_grid *puzzle, *solution;
    sudoku_distance *distance;
    ladder_trial trial;
    int other_steps; /* on its path: those beyond the basics that are not of the technique */
    sudoku_status status;
} measurement;

/* Notes a violation unless its amount is 0 or less, and returns whether it did. */
static bool violates(const measurement *taken, sudoku_violation violation, int amount)
{
    if (amount > 0) {
        taken->distance->violation = violation;
        taken->distance->amount = amount;
    }
    return amount > 0;
}

/* The same, but of two puzzles that miss by one amount, the harder counts as nearer. */
static bool falls_short(const measurement *taken, sudoku_violation violation, int amount)
{
    return violates(taken, violation, amount * (MAX_HARDNESS + 1) - taken->distance->hardness);
}

/* A slow measurement counts as several tries, so that a limit on tries also limits the time. */
static int tries_to_rate(int rating)
{
    return rating < 65 ? 0 : rating < 80 ? 2 : rating < 95 ? 20 : rating < 105 ? 100 : 400;
}

static int tries_to_reach(sudoku_technique rung)
{
    return rung < XY_CHAIN ? 0 : rung < ALS_XZ ? 1 : 3;
}

/* The rating, or some rating above the ceiling. */
static sudoku_grade rate(measurement *taken, int ceiling)
{
    sudoku_grade grade = {0};
    if (taken->status == SUDOKU_OK)
        taken->status =
            sudoku_grade_position(taken->puzzle, NULL, taken->solution, ceiling, &grade);
    taken->distance->tries += tries_to_rate(grade.rating < ceiling ? grade.rating : ceiling);
    taken->distance->rating = grade.rating <= ceiling ? grade.rating : 0;
    return grade;
}

static bool is_too_easy(measurement *taken)
{
    const int floor = taken->order->min_rating;
    if (!is_guided_by_hardness(taken->order))
        return floor > 0 && violates(taken, TOO_EASY, floor - rate(taken, floor - 1).rating);
    taken->distance->hardness = sudoku_hardness(taken->puzzle, taken->solution);
    taken->distance->fingerprint = (uint32_t)taken->distance->hardness;
    return violates(taken, TOO_EASY, sudoku_usual_hardness(floor) - taken->distance->hardness);
}

static bool misses_rating(measurement *taken)
{
    if (!has_rating_range(taken->order))
        return false;
    const int floor = taken->order->min_rating, ceiling = rating_ceiling(taken->order);
    const sudoku_grade grade = rate(taken, ceiling);
    if (grade.rating <= ceiling)
        return falls_short(taken, WRONG_RATING, floor - grade.rating);
    if (is_guided_by_hardness(taken->order))
        return violates(taken, WRONG_RATING, 1 + taken->distance->hardness);
    /* A puzzle that is too hard is near if it has a step of the range, and then if it gets far with
     * such steps. Until it has one, more empty cells leave more room for it. */
    const int lack = floor - grade.within;
    taken->distance->fingerprint = (uint32_t)(grade.within * CELLS + grade.left);
    return violates(taken, WRONG_RATING, lack > 0 ? CELLS * (lack + 1) - grade.left : grade.left);
}

static bool lacks_technique(measurement *taken)
{
    const sudoku_technique technique = taken->order->technique;
    if (technique == NO_TECHNIQUE)
        return false;
    const ladder_trial *trial = &taken->trial;
    taken->status = try_ladder(taken->puzzle, technique, &taken->trial);
    taken->distance->fingerprint = trial->fingerprint;
    taken->distance->tries += tries_to_reach(trial->reached);
    if (technique == LAST_CELL) /* more clues bring it about */
        return false;
    if (trial->seen_at != NO_TECHNIQUE)
        return violates(taken, TECHNIQUE_UNUSED, (int)technique - (int)trial->seen_at);
    return violates(taken, TECHNIQUE_UNUSED,
                    2 * (int)technique - (int)trial->reached + MOST_ROOM - trial->room);
}

static bool is_unfinished(measurement *taken)
{
    const sudoku_technique technique = taken->order->technique;
    if (technique == NO_TECHNIQUE)
        return false;
    if (violates(taken, UNFINISHED, taken->trial.cells_left))
        return true;
    /* The trial takes any step of a rung and a path takes the best, so their ends can differ. */
    bool needs = false;
    if (taken->status == SUDOKU_OK)
        taken->status = sudoku_needs(taken->puzzle, NULL, technique, &needs);
    return violates(taken, UNFINISHED, !needs);
}

static bool count_if_other(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    measurement *taken = context;
    taken->other_steps += step->technique != taken->order->technique &&
                          sudoku_catalogue[step->technique].family > BASIC;
    return true;
}

static bool shows_others(measurement *taken)
{
    const sudoku_technique technique = taken->order->technique;
    const sudoku_question path = {
        .placed = taken->puzzle, .solution = taken->solution, .ladder = PLAYER_LADDER};
    if (sudoku_catalogue[technique].family <= BASIC)
        return false;
    taken->distance->tries += 1 + tries_to_reach(technique);
    if (taken->status == SUDOKU_OK)
        taken->status = sudoku_find_steps(&path, count_if_other, taken);
    return violates(taken, OTHER_TECHNIQUES, taken->other_steps);
}

sudoku_status sudoku_measure(const sudoku_order *order, int aim, const sudoku_grid *puzzle,
                             const sudoku_grid *solution, sudoku_distance *distance)
{
    *distance = (sudoku_distance){.tries = 1};
    measurement taken = {order, puzzle, solution, distance, .status = SUDOKU_OK};
    const int clues = sudoku_count_givens(puzzle);
    const int fewest = order->has_clues ? order->min_clues : 0;
    const int most = order->has_clues ? order->max_clues : CELLS;
    const bool has_worse_violation =
        violates(&taken, TOO_MANY_CLUES, clues - most) || lacks_technique(&taken) ||
        is_too_easy(&taken) || falls_short(&taken, TOO_FEW_CLUES, fewest - clues) ||
        is_unfinished(&taken) || misses_rating(&taken) || shows_others(&taken);
    if (!has_worse_violation)
        violates(&taken, SHORT_OF_AIM, aim - clues);
    return taken.status;
}
