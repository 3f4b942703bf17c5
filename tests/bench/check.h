/* bench/check.h: judges what a command wrote. */
#ifndef SUDOKU_BENCH_CHECK_H
#define SUDOKU_BENCH_CHECK_H

#include "set.h"

/* Whether `answer` is right for the line that was asked, whose set expects `expected`. */
typedef bool judge(const char *asked, const char *expected, const char *answer);

judge same_text;

/* Takes the expected count, a solution by the rules, or `No Solution` where the count is 0. */
judge solution_or_count;

size_t count_lines(scratch answers);

/* The same for equal contents of OUTPUT, and all but surely not for others. */
uint64_t digest_output(void);

/* How many lines are no right answer to their line of INPUT. */
size_t count_wrong_answers(const puzzle_set *set, judge *is_right, scratch answers);

/* How many lines of OUTPUT are no minimal puzzle, according to the program at the path `sudoku`.
 * Overwrites INPUT and SPARE. */
size_t count_wrong_puzzles(const char *sudoku);

#endif
