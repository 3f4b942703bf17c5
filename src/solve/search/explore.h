/* solve/search/explore.h: the loop of the search: settle, then guess or go back. */
#ifndef SUDOKU_SOLVE_SEARCH_EXPLORE_H
#define SUDOKU_SOLVE_SEARCH_EXPLORE_H

#include "solve/search/probe.h"

/* How many dead ends it accepts from quick guesses. Even hard puzzles rarely have so many. After
 * that it starts again with careful guesses or, in reading order, enters only branches with a
 * solution. */
enum { PATIENCE = 600, PATIENCE_WITH_MARKS = 40, PATIENCE_A_SOLUTION = 16, PATIENCE_IN_ORDER = 24 };

static void explore_from(sudoku_search_task *task, const board *start);

/* Takes a solved board, and returns whether to look for another. */
static bool record(sudoku_search_task *task, const board *b)
{
    sudoku_grid solution;
    if (task->found++ == 0 && task->solution != NULL)
        write_digits(b, task->solution);
    if (task->visit != NULL)
        write_digits(b, &solution);
    return task->found < task->limit &&
           (task->visit == NULL || task->visit(&solution, task->context));
}

static bool has_solution(const sudoku_search_task *outer, const board *b)
{
    sudoku_search_task task = {.marks = outer->marks, .limit = 1, .boards_left = UINT64_MAX};
    explore_from(&task, b);
    return task.found > 0;
}

static void explore_from(sudoku_search_task *task, const board *start)
{
    board stack[CELLS + 1], *top = stack; /* each guess fills a cell */
    blame blamed;                         /* cleared only when it is needed */
    bool has_blame = false;
    blamed.total = 0;
    int64_t patience = task->in_reading_order ? PATIENCE_IN_ORDER
                       : task->marks != NULL  ? PATIENCE_WITH_MARKS
                                              : PATIENCE;
    copy(top, start);
    while (task->boards_left > 0) {
        task->boards_left--;
        board *next = NULL;
        boxes cost[9];
        const board_state found = settle_stored(top);
        if (found == OPEN && task->in_reading_order) {
            cost_in_order(top, cost);
            const guess choice = cheapest(top, cost);
            next = patience > 0 || has_solution(task, top) ? push(top, choice) : NULL;
        } else if (found == OPEN && patience > 0) {
            cost_by_impact(top, cost);
            const bool never_wrong = patience == PATIENCE && top >= stack + 2;
            next = never_wrong ? push_three(top, cost) : push(top, cheapest(top, cost));
        } else if (found == OPEN && has_blame) {
            next = push_carefully(task, &blamed, top);
        } else if (found == OPEN) {
            blamed = (blame){0};
            has_blame = true;
            next = task->found == 0 ? stack : top; /* the first guesses matter most */
            copy(next, task->found == 0 ? start : top);
        } else if (found == SOLVED) {
            patience = task->in_reading_order ? PATIENCE_IN_ORDER : patience + PATIENCE_A_SOLUTION;
        }

        if (next == NULL) {
            patience--;
            if ((found == SOLVED && !record(task, top)) || top == stack)
                return;
            next = top - 1;
        }
        top = next;
    }
}

/* The including file gives it its name. */
void SEARCH(sudoku_search_task *task)
{
    board start;
    if (task->marks == NULL)
        load(&start, task->placed);
    else
        load_candidates(&start, (sudoku_marks[]){sudoku_candidates(task->placed, task->marks)});
    explore_from(task, &start);
}

#endif
