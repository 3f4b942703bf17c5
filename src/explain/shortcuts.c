#include "explain/shortcuts.h"

#include "explain/finder.h"

/* The choices of cells come first, then those of lines, and those of boxes last. So the singles
 * within a rating are those from some choice on. */
static int first_choice_within(int rating)
{
    if (rating >= sudoku_catalogue[NAKED_SINGLE].least)
        return ALL_SINGLES;
    if (rating >= sudoku_catalogue[HIDDEN_SINGLE].most)
        return house_choice(FIRST_ROW, 0);
    return rating >= sudoku_catalogue[HIDDEN_SINGLE].least ? house_choice(FIRST_BOX, 0) : CHOICES;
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
    do
        sudoku_fill_singles(board, first);
    while (use_intersections(board, rating));
}
