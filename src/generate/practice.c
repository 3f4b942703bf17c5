#include "generate/practice.h"

#include "explain/explain.h"
#include "explain/ladder.h"

/* Leaves a step of the rung in the sink, if it has one. */
static bool has_step(sudoku_deducer *deducer, sudoku_technique rung)
{
    return sudoku_try_rung(deducer, sudoku_player_rung(rung));
}

/* Takes a step of the lowest rung up to the technique that has one. Returns false if none has. */
static bool advance(sudoku_deducer *deducer, sudoku_technique lowest, sudoku_technique technique,
                    sudoku_practice *practice)
{
    for (sudoku_technique rung = lowest; rung <= technique; rung++) {
        const bool is_new = rung > practice->reached;
        if (is_new)
            practice->reached = rung;
        if (!has_step(deducer, rung))
            continue;
        const sudoku_step step = deducer->sink.step;
        if (rung == technique || (is_new && has_step(deducer, technique)))
            practice->seen_at = rung;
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

sudoku_status sudoku_practise(const sudoku_grid *puzzle, sudoku_technique technique,
                              sudoku_practice *practice)
{
    sudoku_deducer deducer = {.is_unique = true};
    sudoku_board *board = &deducer.board;
    sudoku_pencil_in(board, puzzle, NULL);
    *practice = (sudoku_practice){.reached = NO_TECHNIQUE, .seen_at = NO_TECHNIQUE};
    if (sudoku_catalogue[technique].family == SINGLE) {
        while (count_empty(board) > 0 && advance(&deducer, LAST_CELL, technique, practice))
            continue;
    } else {
        sudoku_fill_singles(board, ALL_SINGLES);
        practice->fingerprint = fingerprint_of(board);
        while (count_empty(board) > 0 && advance(&deducer, POINTING, technique, practice))
            sudoku_fill_singles(board, ALL_SINGLES);
    }
    practice->cells_left = count_empty(board);
    practice->room = room_for(technique, board);
    return has_failed(&deducer) ? SUDOKU_NO_MEMORY : SUDOKU_OK;
}

typedef struct {
    sudoku_technique technique;
    int count;
} other_steps;

static bool count_if_other(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    other_steps *others = context;
    others->count +=
        step->technique != others->technique && sudoku_catalogue[step->technique].family > BASIC;
    return true;
}

sudoku_status sudoku_count_other_steps(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                       sudoku_technique technique, int *count)
{
    const sudoku_question path = {.placed = puzzle, .solution = solution, .ladder = PLAYER_LADDER};
    other_steps others = {technique, 0};
    const sudoku_status status = sudoku_answer(&path, count_if_other, &others);
    *count = others.count;
    return status;
}
