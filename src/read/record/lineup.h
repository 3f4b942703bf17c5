/* read/record/lineup.h: compares, from record to record, the names of the fields that could be the
 * answer.
 *
 *     question,answer,gpt4                     lineup
 *     53..7...,534678912...,I give up          answer
 *     53..7...,534678912...,534678912...       answer, gpt4
 *
 * Only the second record shows that `gpt4` is for answers, and so that the first may have had its
 * key graded. Lineups must therefore be the same, or share no field. */
#ifndef SUDOKU_READ_RECORD_LINEUP_H
#define SUDOKU_READ_RECORD_LINEUP_H

#include "read/finding.h"
#include "text/buffer.h"

enum { MOST_LINEUPS = 16 };

typedef struct {
    size_t from, to; /* its names in the buffer below */
    uint64_t line;   /* of the first record that had it */
} sudoku_lineup;

/* All zeros is none. */
typedef struct {
    sudoku_lineup at[MOST_LINEUPS];
    int count;
    sudoku_buffer names; /* each ending in a NUL. After the last of `at` comes the new lineup */
} sudoku_lineups;

/* Starts the new lineup afresh. */
void sudoku_start_lineup(sudoku_lineups *lineups);

/* Whether a name may still be added to it. A limit keeps the comparisons short. */
bool sudoku_lineup_has_room(const sudoku_lineups *lineups);

/* Keeps the new lineup, which is of the record on that line. If it is at odds with an earlier one,
 * the findings receive the rivals instead. */
void sudoku_end_lineup(sudoku_lineups *lineups, uint64_t line, sudoku_findings *findings);

/* Takes the new lineup as the name of the key, which the field `answer` stands beside. If an
 * earlier lineup had it, the findings receive the two as rivals. */
void sudoku_end_lineup_as_key(const sudoku_lineups *lineups, sudoku_findings *findings);

#endif
