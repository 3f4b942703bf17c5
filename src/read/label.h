/* read/label.h: what the name of a field, or the title of a grid, says that the grid is. */
#ifndef SUDOKU_READ_LABEL_H
#define SUDOKU_READ_LABEL_H

#include "read/text.h"

typedef enum {
    LABEL_NONE,
    LABEL_GRID,        /* likely a puzzle: `board`, `initial_grid` */
    LABEL_PUZZLE,      /* just that: `puzzle`, `quizzes` */
    LABEL_SECOND,      /* just a solution, an answer, progress or a saved state: `My answer:` */
    LABEL_SOME_SECOND, /* that, but perhaps of another puzzle: `Solution 3`, `Answers` */
    LABEL_REMARK       /* starts so and goes on: `Solution found in 2 ms` */
} sudoku_label;

sudoku_label sudoku_read_label(sudoku_text text);

/* Whether it starts with `solution` or `answer`. */
bool sudoku_starts_as_solution(sudoku_text text);

static inline bool names_second(sudoku_label label)
{
    return label == LABEL_SECOND || label == LABEL_SOME_SECOND;
}

#endif
