#include "solve/cover.h"

#include <string.h>

#include "solve/needs.h"

enum { MET = UINT8_MAX };

typedef struct {
    uint16_t struck[CELLS]; /* a bit for each digit that is ruled out */
    uint8_t options[NEEDS]; /* how many are left, or MET */
} cover;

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

bool sudoku_has_cover(const sudoku_marks *candidates)
{
    cover state = {{0}, {0}};
    memset(state.options, 9, sizeof state.options);
    for (int cell = 0; cell < CELLS; cell++)
        for (int digit = 0; digit < DIGITS; digit++)
            if ((candidates->cells[cell] >> digit & 1) == 0)
                strike(&state, (option){cell, digit});
    uint32_t dead_ends[NEEDS] = {0};
    return complete(&state, dead_ends);
}
