/* Asks a question about a position, and checks each step of the answer. */
#ifndef SUDOKU_TESTS_PLAYER_AUDIT_H
#define SUDOKU_TESTS_PLAYER_AUDIT_H

#include "explain/explain.h"
#include "support/proofs_replay.h"

typedef struct {
    sudoku_grid placed, solution;
    sudoku_marks marks;
    bool has_marks;
} position;

/* Fills in the solution, and fails the test unless there is exactly one. */
void solve_position(position *at);

/* A puzzle with its solution, and with all the marks that its givens allow. */
position position_of(sudoku_grid puzzle);

/* What the steps of an answer did. The audit follows them on marks of its own. */
typedef struct {
    const position *start;
    bool takes_steps;
    mark_set marks;
    candidate_set removed;
    int steps, placed;
    int uses[TECHNIQUES];
    sudoku_technique hardest;
} audit;

/* Fails the test unless each step follows from the marks. The question needs no position. */
audit ask(const position *at, sudoku_question question);

/* Asks for the path, which must fill the grid. */
audit check_path(const position *at, sudoku_ladder ladder);

/* Asks for every step of a technique, which must all have its name. */
audit check_all(const position *at, sudoku_ladder ladder, sudoku_technique technique);

#endif
