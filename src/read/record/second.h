/* read/record/second.h: which field of a record is the answer to its puzzle, or the state of its
 * game.
 *
 * Two fields that could be the answer must agree in every record, or the key might be graded. */
#ifndef SUDOKU_READ_RECORD_SECOND_H
#define SUDOKU_READ_RECORD_SECOND_H

#include "read/record/extras.h"
#include "read/record/lineup.h"

/* What the records so far have shown. All zeros is nothing. */
typedef struct {
    sudoku_buffer
        graded; /* the name of the first field that a second grid came from, ending in a NUL */
    sudoku_lineups lineups;
    bool has_key; /* a field `solution` has stood beside a field `answer` */
    uint32_t key; /* its path */
} sudoku_seconds;

void sudoku_seconds_free(sudoku_seconds *seconds);

/* Gives the event of the puzzle in that field its second grid. Returns the field that holds that,
 * or should, or else -1. If the choice would be a guess, the findings say so. */
int sudoku_choose_second(sudoku_seconds *seconds, sudoku_findings *findings,
                         const sudoku_choice *choice, const sudoku_record *record, int puzzle,
                         sudoku_event *event);

#endif
