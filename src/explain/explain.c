#include "explain/explain.h"

#include <limits.h>

#include "explain/chains/chains.h"
#include "explain/techniques.h"

typedef struct {
    const char *name;
    int least, most;        /* its ratings; `least` never falls down the ladder */
    sudoku_technique *find; /* NULL for chains */
    int variant;
} rung;

enum { HARDEST_KNOWN = 119 };

/* Each step comes from the first rung that has one, even if a later rung has a cheaper one. */
static const rung ladder[] = {
    {"last cell", 10, 10, sudoku_last_cell, 0},
    {"hidden single", 12, 12, sudoku_hidden_single, IN_BOXES},
    {"hidden single", 15, 15, sudoku_hidden_single, IN_LINES},
    {"direct pointing", 17, 17, sudoku_direct_intersection, IN_BOXES},
    /* No puzzle gets this rating: a rung above always places the same digit first. */
    {"direct claiming", 19, 0, sudoku_direct_intersection, IN_LINES},
    {"direct hidden pair", 20, 20, sudoku_direct_hidden_subset, 2},
    {"naked single", 23, 23, sudoku_naked_single, 0},
    {"direct hidden triple", 25, 25, sudoku_direct_hidden_subset, 3},
    {"pointing", 26, 26, sudoku_intersection, IN_BOXES},
    {"claiming", 28, 28, sudoku_intersection, IN_LINES},
    {"naked pair", 30, 30, sudoku_naked_subset, 2},
    {"x-wing", 32, 32, sudoku_fish, 2},
    {"hidden pair", 34, 34, sudoku_hidden_subset, 2},
    {"naked triple", 36, 36, sudoku_naked_subset, 3},
    {"swordfish", 38, 38, sudoku_fish, 3},
    {"hidden triple", 40, 40, sudoku_hidden_subset, 3},
    {"xy-wing", 42, 42, sudoku_wing, 2},
    {"xyz-wing", 44, 44, sudoku_wing, 3},
    {"unique rectangle", 45, 53, sudoku_unique_loop, 0},
    {"naked quad", 50, 50, sudoku_naked_subset, 4},
    {"jellyfish", 52, 52, sudoku_fish, 4},
    {"hidden quad", 54, 54, sudoku_hidden_subset, 4},
    {"bivalue universal grave", 56, 62, sudoku_grave, 0},
    {"aligned pair exclusion", 62, 62, sudoku_aligned_exclusion, 2},
    {"forcing chain", 65, HARDEST_KNOWN, NULL, SIMPLE},
    {"aligned triplet exclusion", 75, 75, sudoku_aligned_exclusion, 3},
    {"nishio", 75, HARDEST_KNOWN, NULL, NISHIO},
    {"cell chain", 80, HARDEST_KNOWN, NULL, STATIC},
    {"dynamic chain", 85, HARDEST_KNOWN, NULL, DYNAMIC},
    {"dynamic plus chain", 90, HARDEST_KNOWN, NULL, PLUS},
    {"nested chain", 95, HARDEST_KNOWN, NULL, NESTED_2},
    {"nested chain", 100, HARDEST_KNOWN, NULL, NESTED_3},
    {"nested chain", 105, HARDEST_KNOWN, NULL, NESTED_4},
    {"nested chain", 110, HARDEST_KNOWN, NULL, NESTED_5},
};

enum { RUNGS = sizeof ladder / sizeof *ladder };

/* The ladder has no end. Past the table chains nest ever deeper, and enough nested assumptions
 * refute any wrong candidate, so there is always a step. */
static rung rung_at(int height)
{
    if (height < RUNGS)
        return ladder[height];
    rung deeper = ladder[RUNGS - 1];
    deeper.least += 5 * (height - (RUNGS - 1));
    deeper.variant += height - (RUNGS - 1);
    return deeper;
}

typedef struct {
    sudoku_board board;
    sudoku_hunt hunt;
    sudoku_chains chains;
} climber;

static bool try_rung(climber *climb, const rung *at)
{
    if (at->find != NULL)
        return at->find(&climb->board, at->variant, &climb->hunt);
    return sudoku_find_chain(&climb->chains, &climb->board, at->variant, &climb->hunt.step);
}

/* Finds the next step. If it would be rated above the ceiling, it may get only a name and rating.
 */
static sudoku_status find_step(climber *climb, int ceiling)
{
    sudoku_step *step = &climb->hunt.step;
    for (int height = 0; !climb->chains.failed; height++) {
        const rung at = rung_at(height);
        if (at.least > ceiling)
            start_step(step, (sudoku_pattern){0});
        else if (!try_rung(climb, &at))
            continue;
        step->technique = step->technique != NULL ? step->technique : at.name;
        step->rating = step->rating != 0 ? step->rating : at.least;
        return SUDOKU_OK;
    }
    return SUDOKU_NO_MEMORY;
}

static void take_step(sudoku_board *board, const sudoku_step *step)
{
    if (step->placed != NONE)
        sudoku_place(board, step->placed);
    else
        for (int gone = NONE; (gone = next_candidate(&step->removed, gone)) != NONE;)
            strike(board, gone);
}

/* The visitor must stop at a step above the ceiling. */
static sudoku_status solve(const sudoku_grid *puzzle, sudoku_chains chains, int ceiling,
                           sudoku_step_visitor *visit, void *context)
{
    climber climb = {.chains = chains};
    sudoku_pencil_in(&climb.board, puzzle);
    const sudoku_step *step = &climb.hunt.step;
    sudoku_status status = SUDOKU_OK;
    for (int empty = CELLS - sudoku_count_givens(puzzle); empty > 0;
         empty -= step->placed != NONE) {
        status = find_step(&climb, ceiling);
        if (status != SUDOKU_OK || !visit(&climb.board, step, context))
            break;
        take_step(&climb.board, step);
    }
    sudoku_free_chains(&climb.chains);
    return status;
}

sudoku_status sudoku_explain(const sudoku_grid *puzzle, const sudoku_grid *solution,
                             sudoku_step_visitor *visit, void *context)
{
    const sudoku_chains chains = {.solution = solution, .wants_proofs = true};
    return solve(puzzle, chains, INT_MAX, visit, context);
}

typedef struct {
    sudoku_grade *hardest;
    int ceiling;
} grading;

static bool keep_hardest(const sudoku_board *board, const sudoku_step *step, void *context)
{
    (void)board;
    const grading *so_far = context;
    if (step->rating > so_far->hardest->rating)
        *so_far->hardest = (sudoku_grade){step->rating, step->technique};
    return step->rating <= so_far->ceiling;
}

sudoku_status sudoku_grade_puzzle(const sudoku_grid *puzzle, const sudoku_grid *solution,
                                  int ceiling, sudoku_grade *grade)
{
    *grade = (sudoku_grade){0, "none"};
    grading so_far = {grade, ceiling};
    return solve(puzzle, (sudoku_chains){.solution = solution}, ceiling, keep_hardest, &so_far);
}

bool sudoku_rating_exists(int rating)
{
    for (int height = 0; height < RUNGS; height++)
        if (rating >= ladder[height].least && rating <= ladder[height].most)
            return true;
    return false;
}
