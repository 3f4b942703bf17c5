#include "cli/run/progress.h"

#include <inttypes.h>
#include <time.h>

double now(void)
{
    struct timespec time = {0};
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void *tick(void *argument)
{
    progress *shown = argument;
    os_lock(shown->monitor);
    while (!shown->ended) {
        const double seconds = now() - shown->started;
        if (seconds >= 1) {
            int width = fprintf(stderr, "\rsudoku: %.0f s, %" PRIu64 " puzzles done", seconds,
                                shown->puzzles);
            if (shown->tries != 0)
                width += fprintf(stderr, ", %" PRIu64 " tried", shown->tries);
            if (shown->placements != 0)
                width += fprintf(stderr, ", %" PRIu64 " placements", shown->placements);
            if (shown->best_rating != 0)
                width += fprintf(stderr, ", best rating %d.%d", shown->best_rating / 10,
                                 shown->best_rating % 10);
            shown->width = width;
        }
        os_wait_a_second(shown->monitor);
    }
    os_unlock(shown->monitor);
    return NULL;
}

void start_progress(progress *shown)
{
    if (!os_is_terminal(stderr))
        return;
    shown->started = now();
    shown->shares_terminal = os_is_terminal(stdout);
    shown->monitor = os_new_monitor();
    if (shown->monitor != NULL)
        shown->thread = os_start_thread(tick, shown);
}

void pause_progress(progress *shown, bool has_results, bool has_notes)
{
    if (shown->monitor == NULL)
        return;
    os_lock(shown->monitor);
    if (shown->width > 0 && (has_notes || (has_results && shown->shares_terminal))) {
        fprintf(stderr, "\r%*s\r", shown->width, ""); /* any terminal can do that */
        shown->width = 0;
    }
}

void resume_progress(progress *shown)
{
    if (shown->monitor != NULL)
        os_unlock(shown->monitor);
}

void end_progress(progress *shown)
{
    if (shown->monitor == NULL)
        return;
    pause_progress(shown, true, true);
    shown->ended = true;
    os_wake_all(shown->monitor);
    os_unlock(shown->monitor);
    if (shown->thread != NULL)
        os_join_thread(shown->thread);
    os_free_monitor(shown->monitor);
}
