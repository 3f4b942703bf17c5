/* bench/run.h: runs and times whole commands, file in and file out. */
#ifndef SUDOKU_BENCH_RUN_H
#define SUDOKU_BENCH_RUN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { COMMAND_SIZE = 4096 };

/* Prints "bench: " and the message, and exits with status 1. */
_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Scratch files, in $TMPDIR or /tmp, that last until the program exits. */
typedef enum { INPUT, SHAPED, OUTPUT, SPARE, SCRATCH_FILES } scratch;

const char *scratch_path(scratch file);

/* These two die rather than fail. */
FILE *open_file(const char *path, const char *mode);
void close_file(FILE *file);

/* Replaces every `mark` in a command with `text`. */
void fill_in(char command[COMMAND_SIZE], const char *mark, const char *text);

typedef struct {
    bool finished;  /* it exited with status 0 or 1, as `sudoku` does when it has answered */
    bool succeeded; /* with status 0 */
    double cpu_seconds, wall_seconds;
} timing;

/* Runs a command with its standard output in a scratch file. A command of plain words starts
 * without a shell, whose own time would drown a short run. */
timing run(const char *command, scratch output);

#endif
