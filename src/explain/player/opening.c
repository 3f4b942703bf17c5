#include "explain/player/opening.h"

#include <string.h>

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
    const size_t slot = hash_candidates(&step->removed) % REMEMBERED_GAINS;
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
