/* cli/run/run.h: the way from input to output. It reads a batch, runs a job on it and prints
 * the job's report, over and over, on as many threads as help. */
#ifndef SUDOKU_CLI_RUN_RUN_H
#define SUDOKU_CLI_RUN_RUN_H

#include "cli/run/batch.h"
#include "cli/run/inputs.h"

exit_status run_command(const settings *chosen);

/* The same, with one more step for each batch when it has been read. That may wait for input. */
typedef void batch_step(void *context, inputs *from, batch *input);
exit_status run_command_with(const settings *chosen, batch_step *step, void *context);

#endif
