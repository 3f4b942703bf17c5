/* cli/run/progress.h: a line on standard error, renewed each second, while a long run lasts.
 *
 * A thread of its own draws it, so that it ticks during one slow puzzle too. A zeroed `progress`
 * shows nothing, and the calls on it do nothing. */
#ifndef SUDOKU_CLI_RUN_PROGRESS_H
#define SUDOKU_CLI_RUN_PROGRESS_H

#include <stdint.h>

#include "os/os.h"

typedef struct {
    os_monitor *monitor;
    os_thread *thread;
    double started;
    int width; /* of the line on show, or 0 */
    bool ended;
    bool shares_terminal; /* with standard output */

    /* What it shows, to be changed only during a pause. All but the first are left out if 0. */
    uint64_t puzzles, tries, placements;
    int best_rating;
} progress;

/* Seconds from some fixed time. */
double now(void);

/* Does nothing unless standard error is a terminal. */
void start_progress(progress *shown);

/* Holds the line still, so that the caller can write. Clears it if that text would run into it. */
void pause_progress(progress *shown, bool has_results, bool has_notes);

void resume_progress(progress *shown);

void end_progress(progress *shown);

#endif
