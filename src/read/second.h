/* read/second.h: which field of a record is the answer to its puzzle, or the state of its game. */
#ifndef SUDOKU_READ_SECOND_H
#define SUDOKU_READ_SECOND_H

#include "read/extras.h"

/* The fields that hold a puzzle's second grid, or should; -1 for none. */
typedef struct {
    int chosen;
    int rival; /* it could as well be the one, and differs */
} sudoku_seconds;

/* Gives the event of the puzzle in that field its second grid. */
sudoku_seconds sudoku_choose_second(const sudoku_choice *choice, const sudoku_record *record,
                                    int puzzle, sudoku_event *event);

#endif
