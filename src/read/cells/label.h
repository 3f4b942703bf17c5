/* read/cells/label.h: what the name of a field, or the title of a grid, says that the grid is. */
#ifndef SUDOKU_READ_CELLS_LABEL_H
#define SUDOKU_READ_CELLS_LABEL_H

#include "read/cells/text.h"

typedef enum {
    LABEL_NONE,
    LABEL_GRID,          /* likely a puzzle: `board`, `initial_grid`, `Puzzle 3` */
    LABEL_PUZZLE,        /* just that: `puzzle`, `quizzes` */
    LABEL_PROGRESS,      /* a second grid if it fits: `Progress`, `saved state` */
    LABEL_SOLVED,        /* the same, but a full one is no player's: `# solved` */
    LABEL_SOME_SOLUTION, /* a solution, perhaps of another puzzle: `Solution 3`, `model_answer` */
    LABEL_SOLUTION,      /* just a solution, which may be the key: `The solution is` */
    LABEL_ANSWER         /* just an answer: `My answer:` */
} sudoku_label;

sudoku_label sudoku_read_label(sudoku_text text);

/* For grading, from the likeliest key to the likeliest answer. */
typedef enum {
    FOR_ANYTHING,
    FOR_KEY,      /* `expected_output`, `Answer key` */
    FOR_SOLUTION, /* as LABEL_SOLUTION */
    FOR_ANSWER,   /* as LABEL_ANSWER */
    FOR_REPLY     /* `prediction`, `Model Answer`, `responseText`; but not `output_tokens` */
} sudoku_purpose;

sudoku_purpose sudoku_read_purpose(sudoku_text name);

/* Whether the name says no more than that: `My answer` and `model_output` do, `Ideal answer` not.
 */
bool sudoku_names_only_the_answer(sudoku_text name);

#endif
