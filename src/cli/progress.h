/* cli/progress.h: a line on standard error, renewed each second, while a long run lasts.
 *
 * A thread of its own draws it, so that it ticks during one slow puzzle too. A zeroed `progress`
 * shows nothing, and the calls on it do nothing. */
#ifndef SUDOKU_CLI_PROGRESS_H
#define SUDOKU_CLI_PROGRESS_H

#include <stdint.h>

#include "os/os.h"

typedef struct {
    os_monitor *monitor;
    os_thread *thread;
    double started;
    uint64_t puzzles, candidates;
    bool visible, ended;
} progress;

/* Seconds from some fixed time. */
double now(void);

/* Does nothing unless standard error is a terminal. */
void start_progress(progress *shown);

/* Clears the line and keeps it away, so that the caller can write to the terminal. */
void hide_progress(progress *shown);

/* Lets it come back, with new figures. `candidates` is not shown if it is 0. */
void resume_progress(progress *shown, uint64_t puzzles, uint64_t candidates);

void end_progress(progress *shown);

#endif
