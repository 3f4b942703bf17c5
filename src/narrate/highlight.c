#include "narrate/highlight.h"

/* The roles that are not listed have the first shade, as part of the "pattern". */
static const struct {
    int shade;
    const char *meaning;
} looks[SECOND_RESTRICTED + 1] = {
    [FINS] = {1, "fin"},
    [PIVOT] = {1, "pivot"},
    [ROOF] = {1, "has extra digits"},
    [EXCLUDERS] = {1, "must keep a candidate"},
    [FIRST_COLOUR] = {0, "first colour"},
    [SECOND_COLOUR] = {1, "second colour"},
    [FIRST_SET] = {0, "first set"},
    [SECOND_SET] = {2, "second set"},
};

static void add_shade(sudoku_highlight *marks, cell_mask cells, int shade, const char *meaning)
{
    if (!any_cell(cells))
        return;
    for (int other = 0; other < SHADES; other++)
        marks->shaded[other] = cells_except(marks->shaded[other], cells);
    marks->shaded[shade] = cells_in_either(marks->shaded[shade], cells);
    marks->meanings[shade] = meaning;
}

static void mark_pattern(sudoku_highlight *marks, const sudoku_board *board,
                         const sudoku_pattern *pattern)
{
    uint32_t digits = 0;
    for (int i = 0; i < MOST_PARTS; i++) {
        const sudoku_part *part = &pattern->parts[i];
        /* The digit that a direct step places is its result, not a part of it. */
        digits |= part->role == LEFTOVER ? 0 : part->digits;
        if (part->role == FIRST_RESTRICTED || part->role == SECOND_RESTRICTED)
            continue;
        const char *meaning = looks[part->role].meaning;
        if (part->role == BASE && pattern->argument == DISJOINT_SETS)
            add_shade(marks, part->cells, 1, "crossing");
        else
            add_shade(marks, part->cells, looks[part->role].shade,
                      meaning != NULL ? meaning : "pattern");
    }
    add_open(&marks->on, board, cells_of_pattern(pattern), digits);
}

static void mark_chain(sudoku_highlight *marks, const sudoku_step *step)
{
    for (int i = 0; i < step->aic.length; i++) {
        add_options(&marks->off, step->aic.links[i].constraint, step->aic.links[i].from);
        add_options(&marks->on, step->aic.links[i].constraint, step->aic.links[i].to);
    }
    for (int i = 0; step->proof != NULL && i < step->proof->count; i++) {
        const sudoku_link *link = &step->proof->links[i];
        add_candidate(is_true(link->node) ? &marks->on : &marks->off, candidate_of(link->node));
        if (link->reason == ASSUMED)
            add_candidate(&marks->supposed, candidate_of(link->node));
    }
    candidate_set nodes = marks->on;
    include_candidates(&nodes, &marks->off);
    FOR_EACH_CANDIDATE (node, &nodes)
        add_shade(marks, only_cell(cell_of(node)), 0, "chain");
}

sudoku_highlight sudoku_highlight_of(const sudoku_board *board, const sudoku_step *step)
{
    sudoku_highlight marks = {0};
    if (step->pattern.argument == ALTERNATING || step->pattern.argument == CHAIN)
        mark_chain(&marks, step);
    else
        mark_pattern(&marks, board, &step->pattern);
    remove_candidates(&marks.on, &step->removed);
    remove_candidates(&marks.off, &step->removed);
    return marks;
}
