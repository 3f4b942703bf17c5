#include "cli/stats.h"

#include <inttypes.h>

#include "cli/option_table.h"
#include "cli/output.h"

void print_stats(const settings *chosen, const uint64_t tally[OUTCOMES], double seconds,
                 int threads)
{
    if (!was_given(chosen, OPTION_STATS))
        return;
    uint64_t total = 0;
    for (int i = 0; i < OUTCOMES; i++)
        total += tally[i];

    sudoku_buffer line = {0};
    sudoku_putf(&line, "sudoku: %" PRIu64 " puzzle%s", total, total == 1 ? "" : "s");
    for (int i = 0, listed = 0; i < OUTCOMES; i++)
        if (tally[i] != 0)
            sudoku_putf(&line, "%s%" PRIu64 " %s", listed++ == 0 ? " (" : ", ", tally[i],
                        outcome_names[i]);
    const double rate = seconds > 0 ? (double)total / seconds : 0;
    sudoku_putf(&line, "%s in %.3f s, %.*f a second, engine %s, %d thread%s", total != 0 ? ")" : "",
                seconds, rate < 10 ? 2 : 0, rate, sudoku_engine_names[chosen->engine], threads,
                threads == 1 ? "" : "s");
    if (takes_option(chosen->command, OPTION_SEED))
        sudoku_putf(&line, ", seed %" PRIu64, chosen->seed);
    sudoku_put(&line, "\n");
    write_errors(&line);
    sudoku_buffer_free(&line);
}
