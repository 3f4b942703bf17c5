/* read/answer.h: which grid of free text is the answer to a puzzle.
 *
 *     Puzzle:   53..7...          Puzzle:   53..7...
 *     Here it is:                 Mine:     I give up         either could be the answer,
 *     534678912...  is graded     Official: 534678912...      so the input ends here
 *
 * A grid is graded only if nothing else could be the answer: no second grid, and no idle label
 * unless the grid's own says that it is the answer. If the user names a label, the grid under that
 * is graded, and the others are passed over. */
#ifndef SUDOKU_READ_ANSWER_H
#define SUDOKU_READ_ANSWER_H

#include "read/caption.h"
#include "read/event.h"

/* Set `options`, `findings` and `captions`, and all else to zero. */
typedef struct {
    const sudoku_read_options *options;
    sudoku_findings *findings;
    sudoku_captions captions;
    bool answers_lead; /* the label asked for came before the first puzzle, so it does each time */

    /* Of the latest puzzle. */
    sudoku_caption of_puzzle, of_answer;
    int title_count;      /* of idle labels above it */
    uint64_t answer_line; /* 0 unless the answer came after it */
    bool is_stray;        /* that answer does not fit it */
    bool is_lead;         /* it is no puzzle, but an answer whose puzzle must come next */
    bool is_reply;        /* nothing but a reply to it is coming, so the last grid counts */
} sudoku_answers;

typedef enum {
    IS_PUZZLE, /* or, in a file of answers, one of those */
    IS_REPEAT, /* the puzzle once more, which is one of its own unless an answer follows */
    IS_TAKEN   /* as an answer, an echo or a key, or as the reason to stop */
} sudoku_grid_role;

/* `puzzle` is the latest, whose line is 0 if there is none. It may get its second grid. */
sudoku_grid_role sudoku_place_grid(sudoku_answers *answers, sudoku_event *puzzle,
                                   const sudoku_event *event);

/* Says that nothing more belongs to that puzzle. */
void sudoku_end_answer(sudoku_answers *answers, const sudoku_event *puzzle);

#endif
