/* bench/library.h: a driver like the peers', which gives the library one puzzle at a time. */
#ifndef SUDOKU_BENCH_LIBRARY_H
#define SUDOKU_BENCH_LIBRARY_H

/* Prints the solution of each line of the file if the command is "solve", and else its count up
 * to 2. Returns the exit status. */
int answer_one_by_one(const char *command, const char *path);

#endif
