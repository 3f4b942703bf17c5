#include "solve/cover.h"

#include <string.h>

#include "core/grid.h"

/* Need 9 * house + digit is a digit in a house; the needs of the cells come after those. */
enum { FIRST_CELL_NEED = HOUSES * DIGITS, NEEDS = FIRST_CELL_NEED + CELLS };
enum { MET = UINT8_MAX };

typedef struct {
    int cell, digit; /* the digit counts from 0 */
} option;

typedef struct {
    uint16_t struck[CELLS]; /* a bit for each digit that is ruled out */
    uint8_t options[NEEDS]; /* how many are left, or MET */
} cover;

static option option_for(int need, int i)
{
    return need < FIRST_CELL_NEED ? (option){sudoku_house_cells[need / 9][i], need % 9}
                                  : (option){need - FIRST_CELL_NEED, i};
}

static void needs_met_by(option choice, int needs[4])
{
    needs[0] = 9 * (FIRST_ROW + row_of(choice.cell)) + choice.digit;
    needs[1] = 9 * (FIRST_COLUMN + column_of(choice.cell)) + choice.digit;
    needs[2] = 9 * (FIRST_BOX + box_of(choice.cell)) + choice.digit;
    needs[3] = FIRST_CELL_NEED + choice.cell;
}

static bool is_struck(const cover *state, option choice)
{
    return (state->struck[choice.cell] >> choice.digit & 1) != 0;
}

static void strike(cover *state, option choice)
{
    if (is_struck(state, choice))
        return;
    state->struck[choice.cell] |= (uint16_t)(1U << choice.digit);
    int needs[4];
    needs_met_by(choice, needs);
    for (int n = 0; n < 4; n++)
        state->options[needs[n]]--;
}

static void place(cover *state, option choice)
{
    int needs[4];
    needs_met_by(choice, needs);
    for (int n = 0; n < 4; n++) {
        for (int i = 0; i < 9; i++)
            strike(state, option_for(needs[n], i));
        state->options[needs[n]] = MET;
    }
}

/* A need that leaves no choice comes first. Returns NEEDS if all are met. */
static int most_pressing(const cover *state, const uint32_t dead_ends[NEEDS])
{
    int best = NEEDS;
    uint64_t best_options = MET, best_weight = 1;
    for (int need = 0; need < NEEDS; need++) {
        const uint64_t options = state->options[need], weight = dead_ends[need] + UINT64_C(1);
        if (options <= 1)
            return need;
        if (options != MET && options * best_weight < best_options * weight) {
            best = need;
            best_options = options;
            best_weight = weight;
        }
    }
    return best;
}

static bool complete(const cover *state, uint32_t dead_ends[NEEDS])
{
    const int need = most_pressing(state, dead_ends);
    if (need == NEEDS)
        return true;
    dead_ends[need] += state->options[need] == 0;

    for (int i = 0; i < 9; i++) {
        const option choice = option_for(need, i);
        if (is_struck(state, choice))
            continue;
        cover next = *state;
        place(&next, choice);
        if (complete(&next, dead_ends))
            return true;
    }
    return false;
}

bool sudoku_has_cover(const sudoku_grid *puzzle)
{
    cover state = {{0}, {0}};
    memset(state.options, 9, sizeof state.options);
    for (int cell = 0; cell < CELLS; cell++) {
        const option given = {cell, puzzle->cells[cell] - 1};
        if (given.digit < 0)
            continue;
        if (is_struck(&state, given))
            return false;
        place(&state, given);
    }
    uint32_t dead_ends[NEEDS] = {0};
    return complete(&state, dead_ends);
}
