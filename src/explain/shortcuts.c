#include "explain/shortcuts.h"

#include "explain/finder.h"
#include "explain/vectors.h"

/* The choices of cells come first, then those of lines, and those of boxes last. So the singles
 * within a rating are those from some choice on. */
static int first_choice_within(int rating)
{
    if (rating >= sudoku_catalogue[NAKED_SINGLE].least)
        return 0;
    if (rating >= sudoku_catalogue[HIDDEN_SINGLE].most)
        return house_choice(FIRST_ROW, 0);
    return rating >= sudoku_catalogue[HIDDEN_SINGLE].least ? house_choice(FIRST_BOX, 0) : CHOICES;
}

/* Sweeps the choices from `first` on, eight at a time. Returns whether it placed any digit. */
static bool place_singles(sudoku_board *board, int first)
{
    bool placed_any = false;
    for (int start = CHOICES - 8; start >= first; start -= 8) {
        const eight_masks found = have_bits(load_masks(&board->options[start]), 1, 1);
        if (!any_mask(found))
            continue;
        placed_any = true;
        for (uint32_t singles = which_masks(found); singles != 0;) {
            const int choice = start + take_bit(&singles);
            if (board->options[choice] != 0)
                sudoku_place(board, sudoku_members[choice][lowest_bit(board->options[choice])]);
        }
    }
    return placed_any;
}

static bool collect_removals(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    include_candidates(context, &step->removed);
    return true;
}

/* Returns whether it removed anything. */
static bool use_intersections(sudoku_board *board, int rating)
{
    if (rating < sudoku_catalogue[POINTING].least || count_empty(board) == 0)
        return false;
    candidate_set removed = {{0}};
    sudoku_sink sink = {.technique = POINTING, .visit = collect_removals, .context = &removed};
    sudoku_intersection(board, IN_BOXES, &sink);
    sink.technique = CLAIMING;
    if (rating >= sudoku_catalogue[CLAIMING].least)
        sudoku_intersection(board, IN_LINES, &sink);
    FOR_EACH_CANDIDATE (gone, &removed)
        strike(board, gone);
    return any_candidate(&removed);
}

void sudoku_take_shortcuts(sudoku_board *board, int rating)
{
    const int first = first_choice_within(rating);
    while (place_singles(board, first) || use_intersections(board, rating))
        continue;
}
