/* read/second.h: which field of a record is the answer to its puzzle, or the state of its game.
 *
 *     question,answer,gpt4
 *     53..7...,534678912...,I give up          `answer` alone could be the answer
 *     53..7...,534678912...,534678912...       `answer` and `gpt4` could
 *
 * Two fields that could be the answer must agree in every record, or else the key might be graded.
 * Here only the second record shows that `gpt4` is such a field, and that the first was at odds. */
#ifndef SUDOKU_READ_SECOND_H
#define SUDOKU_READ_SECOND_H

#include "read/extras.h"

enum { MOST_LINEUPS = 16 };

/* The fields of one record that could be its answer. */
typedef struct {
    sudoku_span names; /* in a buffer, each ending in a NUL */
    uint64_t line;     /* of the first record that had just these */
} sudoku_lineup;

/* What the records so far have shown. All zeros is nothing. */
typedef struct {
    sudoku_graded graded;
    sudoku_lineup lineups[MOST_LINEUPS]; /* no two share a field */
    int lineup_count;
    sudoku_buffer names;
    bool has_key; /* a field `solution` has stood beside a field `answer` */
    uint32_t key; /* its path */
} sudoku_seconds;

void sudoku_seconds_free(sudoku_seconds *seconds);

/* Gives the event of the puzzle in that field its second grid. Returns the field that holds that,
 * or should, or else -1. If the choice would be a guess, `seconds->graded` says so. */
int sudoku_choose_second(sudoku_seconds *seconds, const sudoku_choice *choice,
                         const sudoku_record *record, int puzzle, sudoku_event *event);

#endif
